/** The card that takes the rack's place when there is nothing to play with. */

import { h } from "../dom.js";
import { absolute, gameLink, go, joinLink, reviewLink } from "../links.js";
import { client } from "../session.js";
import { attempt, copyField } from "../widgets.js";
import { cancellation, ending, listed, news, result, signed, who } from "../wording.js";

/** @import { Game, GameEvent, Outcome } from "/client/index.js" */
/** @import { Table } from "./screen.js" */

/**
 * @param {Table} table
 * @param {Game} game
 * @param {readonly GameEvent[]} events
 */
export function notice({ store, key }, game, events) {
  const last = events.at(-1);
  const latest = h("p", {}, last && news(game, last));
  if (game.outcome) return finished(game, game.outcome, key);
  if (game.status === "cancelled") {
    return card("This game was cancelled", h("p", {}, cancellation(last)), buttons(newGame()));
  }
  if (game.status === "waiting") return waiting(game);
  if (game.you === null) return card("You are watching", latest);
  if (game.seats[game.you].resigned) return card("You have resigned", latest);
  if (game.rack) return null;
  const resume = button("Continue", () => store.refresh(), "primary");
  return card("The clock is waiting for you", latest, buttons(resume));
}

/** @param {Game} game */
function waiting(game) {
  if (game.you === null) return card("Waiting for the players");
  const cancels = game.you === 0 || game.rematch_of;
  const leave = button(cancels ? "Cancel game" : "Leave game", async () => {
    await client.leaveGame(game.id);
    go("#/");
  });
  const missing = game.seats.filter(({ ready }) => !ready);
  if (game.rematch_of) {
    if (missing.some(({ seat }) => seat === game.you)) {
      const id = game.rematch_of;
      return card(
        "A rematch is on offer",
        buttons(
          button("Accept rematch", () => client.requestRematch(id), "primary"),
          leave,
        ),
      );
    }
    return card(
      `Waiting for ${listed(missing.map(({ seat }) => who(game, seat)))}`,
      buttons(leave),
    );
  }
  const invited = missing.some(({ seat }) => game.options.opponents[seat - 1]?.type === "invite");
  return card(
    invited ? "Send this link to invite someone" : "Your game is in the lobby",
    copyField("Invitation link", absolute(joinLink(game.id, invited ? game.invite : null))),
    h("p", {}, "Play starts as soon as every seat is taken."),
    buttons(leave),
  );
}

/**
 * @param {Game} game
 * @param {Outcome} outcome
 * @param {string | undefined} key
 */
function finished(game, outcome, key) {
  const won = outcome.winners.some((seat) => seat === game.you);
  const changes = outcome.adjustments.map(
    ({ seat, points }) => `${who(game, seat)} ${signed(points)}`,
  );
  const rematch = async () => go(gameLink((await client.requestRematch(game.id)).id));
  const element = card(
    `${result(game, outcome)}${won ? "!" : ""}`,
    h("p", {}, ending(outcome), changes.length > 0 && ` Leftover tiles: ${changes.join(", ")}.`),
    buttons(
      game.you !== null &&
        button(game.rematch_id ? "Join the rematch" : "Rematch", rematch, "primary"),
      h("a", { class: "button", href: reviewLink(game.id, key), "data-key": "review" }, "Review"),
      newGame(),
    ),
  );
  element.classList.toggle("won", won);
  return element;
}

/** @type {(title: string, ...contents: import("../dom.js").Child[]) => HTMLElement} */
const card = (title, ...contents) =>
  h("section", { class: "notice" }, h("h2", {}, title), ...contents);

/** @type {(...contents: import("../dom.js").Child[]) => HTMLElement} */
const buttons = (...contents) => h("p", { class: "buttons" }, ...contents);

/** @type {(label: string, task: () => Promise<unknown>, look?: string) => HTMLElement} */
const button = (label, task, look) =>
  h("button", { class: look, "data-key": look ?? label, onclick: attempt(task) }, label);

const newGame = () => h("a", { class: "button", href: "#/", "data-key": "new" }, "New game");
