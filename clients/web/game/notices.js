/** The card that takes the rack's place when there is nothing to play with. */

import { answerButtons, sender } from "../community/offers.js";
import { fill, h } from "../dom.js";
import { listName } from "../languages.js";
import { absolute, gameLink, go, joinLink, reviewLink, tournamentLink } from "../links.js";
import { client } from "../session.js";
import { attempt, copyField } from "../widgets.js";
import { cancellation, conditions, ending, listed, news, result, signed, who } from "../wording.js";
import { leftovers } from "./ending.js";

/** @import { Game, GameEvent, Outcome } from "../../client/index.js" */
/** @import { Table } from "./screen.js" */

/**
 * @param {Table} table
 * @param {Game} game
 * @param {readonly GameEvent[]} events
 * @param {string} recap What happened last.
 * @param {boolean} offline
 * @param {string | undefined} nextGame The id of the player's next game in the same tournament.
 */
export function notice(table, game, events, recap, offline, nextGame) {
  const element = cardFor(table, game, events, recap);
  if (nextGame) {
    const link = h(
      "a",
      { class: "button primary", href: gameLink(nextGame), "data-key": "next" },
      "Your next game has begun",
    );
    element?.append(h("p", { class: "buttons", role: "alert" }, link));
  }
  if (offline) element?.append(h("p", { class: "problem", role: "alert" }, "Reconnecting…"));
  return element;
}

/**
 * @param {Game} game
 * @param {readonly GameEvent[]} events
 */
export function canRematch({ status, you, tournament_id }, events) {
  // It would run beside the tournament's next round.
  if (tournament_id) return false;
  return you !== null && (status === "finished" || events.at(-1)?.reason === "first_turn_timeout");
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {readonly GameEvent[]} events
 * @param {string} recap
 */
function cardFor(table, game, events, recap) {
  const latest = h("p", {}, recap);
  if (game.outcome) return finished(table, game, game.outcome, events);
  if (game.status === "cancelled") {
    const next = buttons(canRematch(game, events) && rematch(game), onwards(game));
    return card("This game was cancelled", h("p", {}, cancellation(game, events.at(-1))), next);
  }
  if (game.status === "waiting") return waiting(table, game);
  if (game.you === null) return card("You are watching", latest);
  if (game.seats[game.you].resigned) return card("You are out of this game", latest);
  if (game.rack) return null;
  const resume = button("Continue", () => table.store.refresh(), "primary");
  return card("The clock is waiting for you", latest, buttons(resume));
}

/**
 * @param {Table} table
 * @param {Game} game
 */
function waiting({ lexicons }, game) {
  if (game.you === null) return card("Waiting for the players");
  const cancels =
    game.you === 0 || game.rematch_of || game.options.opponents[game.you - 1]?.type === "player";
  const leave = button(cancels ? "Cancel game" : "Leave game", async () => {
    await client.leaveGame(game.id);
    go("#/");
  });
  const missing = game.seats.filter(({ ready }) => !ready);
  if (missing.some(({ seat }) => seat === game.you)) {
    return card(
      `${who(game, sender(game).seat)} offers you a ${game.rematch_of ? "rematch" : "game"}`,
      h("p", {}, conditions(game, listName(game.lexicon, lexicons))),
      answerButtons(game, async () => go("#/")),
    );
  }
  if (missing.every(({ kind }) => kind !== "empty")) {
    return card(
      `Waiting for ${listed(missing.map(({ seat }) => who(game, seat)))}`,
      h("p", {}, "Play starts as soon as they accept."),
      buttons(leave),
    );
  }
  const types = missing.map(({ seat }) => game.options.opponents[seat - 1]?.type);
  const start = h("p", {}, "Play starts as soon as every seat is taken.");
  // A player who came through the lobby is not told the invitation's code.
  const invite = types.includes("invite") ? game.invite : null;
  if (!invite && !types.includes("open")) {
    return card("Waiting for an invited player", start, buttons(leave));
  }
  return card(
    invite ? "Send this link to invite someone" : "Your game is in the lobby",
    copyField("Invitation link", absolute(joinLink(game.id, invite))),
    start,
    buttons(leave),
  );
}

/**
 * @param {Table} table
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {readonly GameEvent[]} events
 */
function finished(table, game, outcome, events) {
  const won = outcome.winners.some((seat) => seat === game.you);
  const resignation = events.findLast(({ type }) => type === "resign");
  const why =
    outcome.reason === "resigned" && resignation ? news(game, resignation) : ending(outcome);
  const review = reviewLink(game.id, table.key);
  const element = card(
    `${result(game, outcome)}${won ? "!" : ""}`,
    h("p", {}, why),
    ratingChange(game),
    outcome.adjustments.length > 0 && adjustments(table, game, outcome),
    buttons(
      canRematch(game, events) && rematch(game),
      h("a", { class: "button", href: review, "data-key": "review" }, "Review"),
      onwards(game),
    ),
  );
  element.classList.toggle("won", won);
  return element;
}

/** @param {Game} game */
function ratingChange({ seats, you }) {
  const { rating, rating_change: change } = you === null ? {} : seats[you];
  if (typeof rating !== "number" || typeof change !== "number") return null;
  return h(
    "p",
    {},
    "Your rating is now ",
    h("strong", {}, `${rating + change} (${signed(change)})`),
    ".",
  );
}

/**
 * The points won and lost at the end. The tiles behind them follow once the record has been read.
 * @param {Table} table
 * @param {Game} game
 * @param {Outcome} outcome
 */
function adjustments({ rules, key }, game, outcome) {
  const line = h("p");
  /** @param {(string[] | null)[]} racks */
  const show = (racks) => {
    const parts = outcome.adjustments.map(({ seat, points }, index, { length }) => {
      const tiles = game.seats[seat].rack_size ? racks[seat]?.join(" ") : "went out";
      const text = `${who(game, seat)} ${signed(points)}${tiles ? ` (${tiles})` : ""}`;
      return [" ", h("span", { class: "adjustment" }, text, index + 1 < length ? "," : ".")];
    });
    fill(line, "Leftover tiles:", parts);
  };
  show([]);
  client.getRecord(game.id, { key }).then(
    (record) => show(leftovers(rules, game, record)),
    () => {},
  );
  return line;
}

/** @param {Game} game */
function rematch({ id, rematch_id }) {
  const ask = async () => go(gameLink((await client.requestRematch(id, { background: true })).id));
  return button(rematch_id ? "Join the rematch" : "Rematch", ask, "primary");
}

/** @type {(title: string, ...contents: import("../dom.js").Child[]) => HTMLElement} */
const card = (title, ...contents) =>
  h("section", { class: "notice" }, h("h2", {}, title), ...contents);

/** @type {(...contents: import("../dom.js").Child[]) => HTMLElement} */
const buttons = (...contents) => h("p", { class: "buttons" }, ...contents);

/** @type {(label: string, task: () => Promise<unknown>, look?: string) => HTMLElement} */
const button = (label, task, look) =>
  h("button", { class: look, "data-key": look ?? label, onclick: attempt(task) }, label);

/** @param {Game} game */
function onwards({ tournament_id, you }) {
  return tournament_id && you !== null
    ? h(
        "a",
        { class: "button", href: tournamentLink(tournament_id), "data-key": "new" },
        "Back to the tournament",
      )
    : h("a", { class: "button", href: "#/", "data-key": "new" }, "New game");
}
