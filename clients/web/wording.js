/** The API's facts, as the sentences that players read. */

import { ApiError } from "../client/index.js";

/** @import { GameEvent, GameSummary, Outcome, Placement, Play, Rules, Word } from "../client/index.js" */

export const SIGNED_OUT = "Your session has ended. Sign in again to see your games.";

const lists = new Intl.ListFormat("en");

/** @type {Record<string, string>} */
const ENDINGS = {
  target: "The target was reached.",
  board_full: "The board is full.",
  passes: "Six passes in a row ended the game.",
  rounds: "The last round has been played.",
  out: "The last tile has been laid.",
  no_moves: "Nobody has a play left.",
  stalled: "Too many turns went by without a play.",
  resigned: "The game ended by resignation.",
};

/** @type {Record<string, string>} */
const CANCELLATIONS = {
  left: "A player left before it began.",
  unanswered: "Nobody took the empty seat.",
  first_turn_timeout: "A player missed their first turn.",
  offline: "The player who asked for it had gone before an opponent was found.",
  no_show: "Neither player came, so neither gets a point.",
  tournament_cancelled: "Its tournament was cancelled.",
};

/** @type {Record<string, string>} What a player says in declining an offer. */
export const DECLINES = {
  later: "Not just now",
  too_fast: "The clock is too fast for me",
  too_slow: "The clock is too slow for me",
  rules: "I would prefer other rules",
  rated: "I would prefer a rated game",
  casual: "I would prefer a game that is not rated",
};

/** @type {Record<string, string | undefined>} */
const REFUSALS = {
  unauthenticated: SIGNED_OUT,
  suspended: "This player has been suspended. Ask whoever runs this server about it.",
  account_required: "This needs an account, for everyone who takes part. Sign in or register.",
  not_accepting:
    "You can’t meet them here: one of you has blocked the other, or it is only for people or only for bots.",
};

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string[]} items */
export function listed(items) {
  return lists.format(items);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {number} points */
export function signed(points) {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** @param {unknown} error */
export function explain(error) {
  const refusal = error instanceof ApiError && REFUSALS[error.code];
  if (refusal) return refusal;
  if (error instanceof ApiError && error.errors.length) {
    const label = (/** @type {string} */ field) =>
      field.replace(/.*\.(?=\D)/, "").replaceAll("_", " ");
    return error.errors
      .map(({ field, message }) => `${capitalised(label(field))}: ${message}.`)
      .join(" ");
  }
  return error instanceof Error ? error.message : String(error);
}

/**
 * "Hex", or "Hex classic 1.0" for a version that is not the game's usual one.
 * @param {string} id
 * @param {Rules[]} all
 */
export function rulesName(id, all) {
  const rules = all.find((rules) => rules.id === id);
  if (!rules) return id;
  const usual = all.find(({ game }) => game === rules.game) === rules;
  return usual ? rules.title : capitalised(id.replaceAll("-", " "));
}

/**
 * The usual version of each game.
 * @param {Rules[]} all
 */
export function usualRules(all) {
  return all.filter((rules) => all.find(({ game }) => game === rules.game) === rules);
}

/**
 * What a player would want to know before sitting down.
 * @param {Pick<GameSummary, "options">} game
 * @param {string | null | undefined} list The name of its word list.
 */
export function conditions({ options }, list) {
  const { opponents, turn_seconds, word_check, rated, hints } = options;
  const notes = [
    rated && "Rated",
    opponents.length > 1 && counted(opponents.length + 1, "player"),
    `${duration(turn_seconds)} a turn`,
    word_check === "challenge" && "challenges",
    hints && "hints",
    list,
  ];
  return notes.filter(Boolean).join(" · ");
}

/** @param {string} time */
export function day(time) {
  const text = new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return text.replaceAll(" ", "\u00a0");
}

/**
 * Unicode isolates around a name stop a right-to-left one from reordering its sentence.
 * @param {string} name
 */
export function isolated(name) {
  return `\u2068${name}\u2069`;
}

/**
 * Seats with the same name, such as two computers, are numbered.
 * @param {GameSummary} game
 * @param {number} seat
 */
export function seatName({ seats }, seat) {
  const { name } = seats[seat];
  if (name === null) return "Empty seat";
  const namesakes = seats.filter((other) => other.name === name);
  return namesakes.length > 1 ? `${name} ${namesakes.indexOf(seats[seat]) + 1}` : name;
}

/**
 * A name as the subject of a sentence.
 * @param {GameSummary} game
 * @param {number} seat
 */
export function who(game, seat) {
  return seat === game.you ? "You" : isolated(seatName(game, seat));
}

/** @param {Pick<Placement, "tile" | "letter">} placement */
export function tileName({ tile, letter }) {
  return letter ? `${tile} as ${letter}` : tile;
}

/** @param {readonly Word[]} words */
export function wordList(words) {
  return words.map(({ text }) => text).join(", ");
}

/**
 * Where a play's main word lies, such as "I9 down, then up-right".
 * @param {Rules} rules
 * @param {Pick<Play, "words" | "tiles">} play
 */
export function whereabouts(rules, { words: [{ path }], tiles }) {
  const steps = path.slice(1).map((name, index) => {
    const from = rules.cells.find((cell) => cell.name === path[index]);
    return rules.directions[from?.next.indexOf(name) ?? 0].name;
  });
  const ways = steps.filter((way, index) => way !== steps[index - 1]);
  const standIns = tiles
    .filter(({ letter }) => letter)
    .map(({ tile, cell }) => `${tile} on ${cell}`);
  return [`${path[0]} ${ways.join(", then ")}`, ...standIns].join(" · ");
}

/**
 * The play that a challenge was about.
 * @param {GameEvent} challenge
 * @param {readonly GameEvent[]} events
 */
export function playBefore(challenge, events) {
  return events.findLast(({ type, seq }) => type === "play" && seq < challenge.seq);
}

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds && seconds % 86400 === 0) return counted(seconds / 86400, "day");
  if (seconds && seconds % 3600 === 0) return counted(seconds / 3600, "hour");
  return seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute");
}

/** @param {number} seconds */
export function countdown(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours ? `${hours}h ${minutes}m` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {GameSummary} game
 * @param {Outcome} outcome
 */
export function result(game, { winners }) {
  if (winners.length > 1) return `${listed(winners.map((seat) => who(game, seat)))} drew`;
  return `${who(game, winners[0])} won`;
}

/** @param {Outcome} outcome */
export function ending({ reason }) {
  return ENDINGS[reason] ?? "";
}

/**
 * @param {GameSummary} game
 * @param {GameEvent | undefined} event
 */
export function cancellation(game, event) {
  const seat = event?.reason === "left" ? event.seat : null;
  if (typeof seat === "number" && !game.seats[seat].ready) {
    const why = DECLINES[event?.decline_reason ?? ""];
    return `${who(game, seat)} declined${why ? `: “${why}.”` : "."}`;
  }
  if (event?.reason === "unanswered" && game.seats.every(({ kind }) => kind !== "empty")) {
    return "The offer was not answered in time.";
  }
  return CANCELLATIONS[event?.reason ?? ""] ?? "";
}

/**
 * What a player did, as words to put after their name. Null if the event is not a move.
 * @param {Pick<GameEvent, "type" | "words" | "score" | "count" | "upheld" | "forfeit">} move
 */
export function deed({ type, words, score, count, upheld, forfeit }) {
  switch (type) {
    case "play":
      return `played ${wordList(words ?? [])} for ${score}`;
    case "pass":
      return "passed";
    case "timeout":
      return "ran out of time";
    case "exchange":
      return `exchanged ${counted(count ?? 0, "tile")}`;
    case "challenge":
      return upheld ? "challenged the play off the board" : "challenged, but the play stands";
    case "resign":
      return forfeit ? "forfeited by running out of time too often" : "resigned";
    default:
      return null;
  }
}

/**
 * @param {GameSummary} game
 * @param {GameEvent} event
 */
export function news(game, event) {
  if (event.outcome) return `${result(game, event.outcome)}.`;
  if (event.type === "clock") return "The server was down, so the clock was put back.";
  const text = deed(event);
  return text && typeof event.seat === "number" ? `${who(game, event.seat)} ${text}.` : null;
}
