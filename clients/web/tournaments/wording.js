/** A tournament's facts, as its players read them. */

import { listName } from "../languages.js";
import { counted, houseRules, rulesName, timeAllowed } from "../wording.js";

/** @import { Lexicon, Rules, TournamentSummary } from "../../client/index.js" */

export const FORMATS = { swiss: "Swiss", round_robin: "Round robin" };

/** @param {TournamentSummary} tournament */
export function stage({ status, round, rounds }) {
  if (status === "active") return `Round ${round} of ${rounds}`;
  return { waiting: "Not started", finished: "Finished", cancelled: "Cancelled" }[status];
}

/**
 * The stage, and when the next one comes.
 * @param {TournamentSummary} tournament
 */
export function progress(tournament) {
  const { status, round, starts_at, next_round_at } = tournament;
  if (status === "waiting") {
    return starts_at ? `It starts ${when(starts_at)}` : "The organiser has yet to start it";
  }
  return next_round_at ? `Round ${round + 1} starts ${when(next_round_at)}` : stage(tournament);
}

/**
 * @param {TournamentSummary} tournament
 * @param {Rules[]} all
 * @param {Lexicon[]} lexicons
 */
export function terms(
  { game, format, rounds, games_per_pairing, against, organiser },
  all,
  lexicons,
) {
  return {
    Organiser: organiser.name,
    Game: rulesName(game.rules ?? "", all),
    Clock: timeAllowed(game),
    "House rules": houseRules(game.house_rules, { seats: [], you: null }).join(" · "),
    Format: FORMATS[format] + (rounds ? `, ${counted(rounds, "round")}` : ""),
    "Each round": counted(games_per_pairing, "game"),
    "Word list": listName(game.lexicon, lexicons),
    Words: game.word_check === "challenge" && "Stand unless challenged",
    Rating: game.rated && "Rated, so it needs an account",
    "Open to": against !== "anyone" && `Only ${against}`,
  };
}

/** @param {number} points */
export function withHalves(points) {
  return points % 1 ? `${Math.floor(points) || ""}½` : String(points);
}

/** @param {string} time */
function when(time) {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString()
    ? `at ${date.toLocaleTimeString(undefined, { timeStyle: date.getSeconds() ? "medium" : "short" })}`
    : `on ${date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`;
}
