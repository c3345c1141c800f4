/** The card that takes the rack's place when there is nothing to play with. */

import { joinLink, reviewLink } from "../links.js";
import { cancellation, result } from "../text/moves.js";
import { identified, languageName, signed, tileName, who } from "../text/names.js";
import { conditions, sender } from "../text/terms.js";
import { h } from "../ui/dom.js";
import { buttonRow, copyField, noticeCard as card } from "../ui/widgets.js";

/** @import { Game, GameEvent, Outcome } from "../../types.js" */
/** @import { Translator } from "../text/translator.js" */
/** @import { Newsreader } from "./news.js" */
/** @import { Sitting } from "./screen.js" */

/**
 * @param {Sitting} sitting
 * @param {Newsreader} newsreader
 */
export function notice(sitting, newsreader) {
  const element = cardFor(sitting, newsreader);
  element?.append(h("slot", { name: "notice" }));
  if (sitting.now().connection === "reconnecting") {
    element?.append(
      h("p", { class: "problem", role: "alert" }, sitting.table.t("net.reconnecting")),
    );
  }
  return element;
}

/**
 * @param {Game} game
 * @param {readonly GameEvent[]} events
 */
export function canRematch({ status, you, seats, tournament_id }, events) {
  // It would run beside the tournament's next round.
  if (tournament_id) return false;
  if (seats.some(({ deleted }) => deleted)) return false;
  return you !== null && (status === "finished" || events.at(-1)?.reason === "first_turn_timeout");
}

/**
 * @param {Sitting} sitting
 * @param {Newsreader} newsreader
 */
function cardFor(sitting, newsreader) {
  const [{ t }, { game, events, connection }] = [sitting.table, sitting.now()];
  if (game.outcome) return finished(sitting, game.outcome, newsreader);
  if (game.status === "cancelled") {
    return card(t("cancelled"), h("p", {}, cancellation(t, game, events.at(-1))), onwards(sitting));
  }
  if (game.status === "waiting") return waiting(sitting);
  const latest = h("p", {}, newsreader.recap);
  if (game.you === null) return card(t("notice.watching"), latest);
  if (game.seats[game.you].resigned) return card(t("notice.out"), latest);
  if (game.rack) return null;
  // Without a connection there is no telling whether another window has started the clock.
  const waits = game.clock.state === "waiting" && connection !== "reconnecting";
  const resume = button(sitting, t("notice.continue"), () => sitting.store.refresh(), "primary");
  return card(t(waits ? "notice.clock" : "notice.hidden"), latest, buttonRow(resume));
}

/** @param {Sitting} sitting */
function waiting(sitting) {
  const { table, store, now, emit } = sitting;
  const [{ t }, { game }] = [table, now()];
  if (game.you === null) return card(t("wait.players"));
  const missing = game.seats.filter(({ ready }) => !ready);
  if (missing.some(({ seat }) => seat === game.you)) return offer(sitting);
  const cancels =
    game.you === 0 || game.rematch_of || game.options.opponents[game.you - 1]?.type === "player";
  const leave = buttonRow(
    button(sitting, t(cancels ? "wait.cancel" : "wait.leave"), async () => {
      await store.client.leaveGame(game.id);
      emit("leave", {});
    }),
  );
  if (missing.every(({ kind }) => kind !== "empty")) {
    const names = t.list(missing.map(({ seat }) => who(t, game, seat)));
    return card(t("wait.named", { names }), h("p", {}, t("wait.accept")), leave);
  }
  const types = missing.map(({ seat }) => game.options.opponents[seat - 1]?.type);
  const start = h("p", {}, t("wait.seats"));
  // A player who came through the lobby is not told the invitation's code.
  const invite = types.includes("invite") ? game.invite : null;
  if (!invite && !types.includes("open")) return card(t("wait.invited"), start, leave);
  const link = copyField(t, t("wait.link"), `${store.client.url}/${joinLink(game.id, invite)}`);
  return card(t(invite ? "wait.send" : "wait.lobby"), link, start, leave);
}

/** @param {Sitting} sitting */
function offer(sitting) {
  const { table, store, now, emit } = sitting;
  const [{ t, lexicon }, { game }] = [table, now()];
  const accept = async () => {
    await store.client.joinGame(game.id);
    await store.refresh();
  };
  const decline = async () => emit("decline", { game }) && store.client.leaveGame(game.id);
  return card(
    t(game.rematch_of ? "offer.rematch" : "offer.game", { name: identified(sender(game)) }),
    h("p", {}, conditions(t, game, `${languageName(t, lexicon.language)} (${lexicon.id})`)),
    buttonRow(
      button(sitting, t("offer.accept"), accept, "primary"),
      button(sitting, t("offer.decline"), decline),
    ),
  );
}

/**
 * @param {Sitting} sitting
 * @param {Outcome} outcome
 * @param {Newsreader} newsreader
 */
function finished(sitting, outcome, newsreader) {
  const [{ t }, { game, events }] = [sitting.table, sitting.now()];
  const won = outcome.winners.length === 1 && outcome.winners[0] === game.you;
  const resignation =
    outcome.reason === "resigned" && events.findLast(({ type }) => type === "resign");
  const element = card(
    won ? t("result.cheer") : result(t, game, outcome),
    h(
      "p",
      {},
      resignation
        ? newsreader.sentence(resignation)
        : t.maybe(`ending.${outcome.reason}`, sitting.table.rules.numbers),
    ),
    ratingChange(t, game),
    outcome.adjustments.length > 0 && leftovers(t, game, outcome),
    onwards(sitting),
  );
  element.classList.toggle("won", won);
  return element;
}

/**
 * @param {Translator} t
 * @param {Game} game
 */
function ratingChange(t, { seats, you }) {
  const { rating, rating_change: change } = you === null ? {} : seats[you];
  if (typeof rating !== "number" || typeof change !== "number") return null;
  return h(
    "p",
    {},
    t.rich("rating.now", { rating: h("strong", {}, `${rating + change} (${signed(change)})`) }),
  );
}

/**
 * The points won and lost at the end, and the tiles behind them.
 * @param {Translator} t
 * @param {Game} game
 * @param {Outcome} outcome
 */
function leftovers(t, game, { adjustments }) {
  const parts = adjustments.map(({ seat, points }, index) => {
    const tiles = game.leftovers?.[seat].map((tile) => tileName(t, { tile })).join(" ");
    const text = `${who(t, game, seat)} ${signed(points)} (${tiles || t("leftovers.none")})`;
    return [
      " ",
      h("span", { class: "adjustment" }, text, index + 1 < adjustments.length ? "," : "."),
    ];
  });
  return h("p", {}, t("leftovers"), parts);
}

/**
 * What can be done once a game is over. The page may add its own.
 * @param {Sitting} sitting
 */
function onwards(sitting) {
  const { table, store, now, host, emit, open } = sitting;
  const [{ t }, { game, events }, { client }] = [table, now(), store];
  const rematch = async () => {
    const { id } = await client.requestRematch(game.id, { background: true });
    if (emit("rematch", { id })) open(id);
  };
  // On any page but the server's own, the review opens in a tab that does not know this player.
  const isHome = location.origin + location.pathname === `${client.url}/`;
  const href = `${client.url}/${reviewLink(game.id, host.watchKey || (isHome ? null : game.watch_key))}`;
  const review = { class: "button", href, target: !isHome && "_blank", "data-key": "review" };
  return buttonRow(
    canRematch(game, events) &&
      button(sitting, t(sitting.hasRematch() ? "rematch.join" : "rematch"), rematch, "primary"),
    game.outcome && h("a", review, t("review")),
    h("slot", { name: "actions" }),
  );
}

/** @type {(sitting: Sitting, label: string, task: () => Promise<unknown>, look?: string) => HTMLElement} */
const button = ({ table }, label, task, look) =>
  h(
    "button",
    { class: look, "data-key": look ?? label, onclick: table.surface.attempt(task) },
    label,
  );
