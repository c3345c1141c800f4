/** Two players, and how each of their games stands or ended. */

import { h } from "../dom.js";
import { gameLink } from "../links.js";
import { nameTag } from "./standings.js";
import { entrantName } from "./wording.js";

/** @import { Pairing, Tournament } from "../../client/index.js" */

/** @type {Record<string, [label: string, deed: string] | undefined>} */
const RESIGNATIONS = {
  chosen: ["Resigned", "resigned"],
  no_show: ["Absent", "did not come"],
  timeouts: ["Forfeit", "missed too many turns"],
  out_of_time: ["Timed out", "ran out of time"],
  removed: ["Removed", "was removed"],
};

/**
 * @param {Pairing} pairing
 * @param {Tournament} tournament
 * @param {import("./standings.js").Look} look
 */
export function pairingRow({ players, games }, tournament, { you, mostRows }) {
  const pair = players.flatMap((id) => tournament.standings.filter((s) => s.player_id === id));
  const names = pair.map((standing) => entrantName(standing, tournament));
  const own = players.some((id) => id === you?.id);
  const links = games.map((game) => {
    const { text, sentence } = summary(game, names);
    const attributes = {
      class: `pill ${game.status === "active" ? "lit" : ""}`,
      href: gameLink(game.id, own ? null : game.watch_key),
      "data-key": game.id,
      "aria-label": `${text}, ${sentence}`,
      title: sentence,
    };
    return h("a", attributes, text);
  });
  const wins = [0, 1].map(
    (side) => games.filter(({ outcome }) => String(outcome?.winners) === String(side)).length,
  );
  const isOver = games.every(({ status }) => status !== "active");
  const [first, second] = pair.map((standing, side) => {
    const won = isOver && wins[side] > wins[1 - side];
    return h("span", { class: `side ${won ? "winner" : ""}` }, nameTag(standing, tournament));
  });
  const isBrief = games.length > 1 && linesPerPairing(tournament, mostRows) === 1;
  const tally = h("span", { class: "pill" }, `Games ${wins.join(" – ")}`);
  const shown = isBrief ? [isOver ? tally : links.at(-1)] : links;
  const unplayed = h("span", { class: "pill" }, players.length > 1 ? "Not played" : "Bye");
  return h(
    "li",
    { class: own && "own" },
    h("div", {}, first, h("span", { class: "scores" }, shown.length ? shown : unplayed), second),
  );
}

/**
 * A line for each game, or where they would not fit, one for the running game or the tally.
 * @param {Tournament} tournament
 */
export function linesPerPairing({ entrants, games_per_pairing: games }, mostRows = Infinity) {
  return Math.ceil(entrants / 2) * games > mostRows ? 1 : games;
}

/**
 * @param {Pairing["games"][number]} game
 * @param {string[]} names
 */
function summary({ status, scores, outcome, resignation }, names) {
  const [score, match] = [scores.join(" – "), names.join(" against ")];
  if (status === "cancelled") return { text: "Cancelled", sentence: match };
  if (!outcome) return { text: score, sentence: `watch ${match}` };
  if (outcome.winners.length > 1) {
    return { text: `Draw, ${score}`, sentence: `${names.join(" and ")} drew` };
  }
  const [winner] = outcome.winners;
  const loser = names[1 - winner];
  if (outcome.reason !== "resigned")
    return { text: score, sentence: `${names[winner]} beat ${loser}` };
  // The scores did not decide it, and the loser's may be the higher.
  const [label, deed] = RESIGNATIONS[resignation ?? ""] ?? ["Lost", "lost"];
  return {
    text: winner ? `${label} – Won` : `Won – ${label}`,
    sentence: `${names[winner]} won at ${score}, as ${loser} ${deed}`,
  };
}
