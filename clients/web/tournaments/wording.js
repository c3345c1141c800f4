/** A tournament's facts, as its players read them. */

import { listName } from "../languages.js";
import {
  counted,
  houseRules,
  identified,
  isolated,
  listed,
  mark,
  rulesName,
  timeAllowed,
} from "../wording.js";

/** @import { Lexicon, Rules, Standing, Tournament, TournamentSummary } from "../../client/index.js" */

export const FORMATS = { swiss: "Swiss", round_robin: "Round robin" };

const MOST_WINNERS_NAMED = 4;
const LOOKS = new Intl.Collator("en", { sensitivity: "base", ignorePunctuation: true });
const CANCELLED = {
  by_organiser: "The organiser cancelled it.",
  too_few_entrants: "It was cancelled, as fewer than two players had entered.",
  never_started: "It was cancelled, as nobody started it in time.",
  organiser_gone: "It was cancelled, as its organiser is no longer here to start it.",
};

/** @param {TournamentSummary} tournament */
export function stage({ status, round, rounds }) {
  if (status === "active") return `Round ${round} of ${rounds}`;
  return { waiting: "Not started", finished: "Finished", cancelled: "Cancelled" }[status];
}

/**
 * How it stands, as a sentence: what comes next, or how it ended.
 * @param {Tournament} tournament
 */
export function progress(tournament) {
  const { status, round, starts_at, next_round_at, cancel_reason } = tournament;
  if (status === "waiting") {
    return starts_at ? `It starts ${when(starts_at)}.` : "The organiser has yet to start it.";
  }
  if (status === "cancelled")
    return (cancel_reason && CANCELLED[cancel_reason]) ?? "It was cancelled.";
  if (status === "finished") return victory(tournament);
  return next_round_at
    ? `Round ${round + 1} starts ${when(next_round_at)}.`
    : `${stage(tournament)}.`;
}

/** @param {Tournament} tournament */
function victory(tournament) {
  if (!hasResults(tournament)) return "It ended with no game played, so nobody won.";
  const names = tournament.standings
    .filter(({ rank, removed }) => rank === 1 && !removed)
    .map((standing) => entrantName(standing, tournament));
  if (!names.length) return "It ended with no winner.";
  if (names.length > MOST_WINNERS_NAMED) return `${names.length} players share first place.`;
  return `${listed(names)} ${names.length > 1 ? "share first place" : "won the tournament"}.`;
}

/**
 * Until a game has been played, everyone is level, and ranks say nothing.
 * @param {Tournament} tournament
 */
export function hasResults({ standings }) {
  return standings.some(({ played }) => played > 0);
}

/**
 * An entrant's mark, if another's name looks like theirs.
 * @param {Standing} standing
 * @param {Tournament} tournament
 */
export function neededMark(standing, { standings }) {
  const isAlike = (/** @type {Standing} */ other) =>
    other.player_id !== standing.player_id && LOOKS.compare(other.name, standing.name) === 0;
  return standings.some(isAlike) ? mark(standing) : null;
}

/**
 * A name to put in a sentence.
 * @param {Standing} standing
 * @param {Tournament} tournament
 */
export function entrantName(standing, tournament) {
  return neededMark(standing, tournament) ? identified(standing) : isolated(standing.name);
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
    Organiser: identified({ ...organiser, player_id: organiser.id }),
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
