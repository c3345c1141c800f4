/** What has happened in a game, as the sentences that players read. */

import { directionName, dotted, tileName, who, wordList } from "./names.js";

/** @import { GameEvent, GameSummary, Outcome, Play, Rules, ScoreItem } from "../../types.js" */
/** @import { Leaf } from "../ui/dom.js" */
/** @import { Party } from "./names.js" */
/** @import { Translator } from "./translator.js" */

/**
 * @typedef {Pick<GameEvent, "type" | "seat" | "score" | "count" | "upheld" | "forfeit" | "out_of_time"
 *   | "no_show" | "removed">
 *   & { words?: readonly { text: string }[] | null }} Move
 */

/**
 * @typedef {"play" | "pass" | "timeout" | "exchange" | "challenge" | "upheld" | "resign" | "forfeit"
 *   | "out_of_time" | "no_show" | "removed"} Deed
 */

/**
 * The last part of the keys under which the catalogues tell of a move. Null for other events.
 * @param {Move} move
 * @returns {Deed | null}
 */
export function deed({ type, upheld, forfeit, out_of_time, no_show, removed }) {
  if (type === "challenge") return upheld ? "upheld" : "challenge";
  if (removed || no_show) return removed ? "removed" : "no_show";
  if (type === "resign") return out_of_time ? "out_of_time" : forfeit ? "forfeit" : "resign";
  return type === "play" || type === "pass" || type === "timeout" || type === "exchange"
    ? type
    : null;
}

/**
 * A move as a sentence, in pieces. It is empty for any other event.
 * @param {Translator} t
 * @param {Party} party
 * @param {Move} move
 * @param {Leaf | Leaf[]} [words] To stand for a play's words.
 */
export function told(t, party, move, words = wordList(move.words ?? [])) {
  const [what, { seat, score, count }] = [deed(move), move];
  if (!what || typeof seat !== "number") return [];
  const values = { name: who(t, party, seat), words, score, count };
  return t.rich(`${seat === party.you ? "you" : "they"}.${what}`, values);
}

/**
 * Where a play's main word lies, such as "I9 down, then up-right".
 * @param {Translator} t
 * @param {Rules} rules
 * @param {Pick<Play, "words" | "tiles">} play
 */
export function whereabouts(t, rules, { words: [{ path }], tiles }) {
  const steps = path.slice(1).map((name, index) => {
    const from = rules.cells.find((cell) => cell.name === path[index]);
    return directionName(t, rules.directions[from?.next.indexOf(name) ?? 0].name);
  });
  const ways = steps.filter((way, index) => way !== steps[index - 1]);
  const standIns = tiles
    .filter(({ letter }) => letter)
    .map(({ tile, cell }) => t("tile.on", { tile: tileName(t, { tile }), cell }));
  const route = ways.reduce((first, then) => t("direction.then", { first, then }));
  return dotted([`${path[0]} ${route}`, ...standIns]);
}

/**
 * @param {Translator} t
 * @param {ScoreItem} item
 * @param {number} count Of the tiles in the play.
 */
export function scoreLabel(t, { kind, label }, count) {
  return t.maybe(`score.${kind}`, { count }) || label;
}

/**
 * The play that a challenge was about.
 * @param {GameEvent} challenge
 * @param {readonly GameEvent[]} events
 */
export function playBefore(challenge, events) {
  return events.findLast(({ type, seq }) => type === "play" && seq < challenge.seq);
}

/**
 * @param {Translator} t
 * @param {Party} party
 * @param {Outcome} outcome
 */
export function result(t, party, { winners }) {
  const names = t.list(winners.map((seat) => who(t, party, seat)));
  if (winners.length > 1) return t("result.draw", { names });
  return winners[0] === party.you ? t("result.you") : t("result.they", { name: names });
}

/**
 * @param {Translator} t
 * @param {GameSummary} game
 * @param {GameEvent | undefined} event
 */
export function cancellation(t, game, event) {
  const seat = event?.reason === "left" ? event.seat : null;
  if (typeof seat === "number" && !game.seats[seat].ready) {
    if (seat === game.you) return t("declined.you");
    const reason = t.maybe(`decline.${event?.decline_reason}`);
    return t(reason ? "declined.because" : "declined", { name: who(t, game, seat), reason });
  }
  const wasOffer =
    event?.reason === "unanswered" && game.seats.every(({ kind }) => kind !== "empty");
  return t.maybe(`cancelled.${wasOffer ? "offer" : event?.reason}`);
}
