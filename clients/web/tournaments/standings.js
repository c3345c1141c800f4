/** A tournament's entrants, as a table. */

import { h } from "../dom.js";
import { figureTable } from "../lists.js";
import { counted, signed } from "../wording.js";
import { hasResults, neededMark, withHalves } from "./wording.js";

/** @import { Standing, Tournament } from "../../client/index.js" */
/** @import { Child } from "../dom.js" */

/**
 * @typedef {object} Look
 * @property {{ id: string }} [you] The player who is looking.
 * @property {(standing: Standing, tournament: Tournament) => Child} [beside] Follows a name.
 * @property {number} [mostRows] How many lines there is room for. More entrants get two tables.
 */

/**
 * @param {Tournament} tournament
 * @param {Look} look
 */
export function standingTables(tournament, { you, beside, mostRows = Infinity }) {
  const { standings, round } = tournament;
  if (!standings.length) return h("p", { class: "none" }, "Nobody has entered yet.");
  const isSplit = standings.length > mostRows;
  const rows = standings.map((standing, index) => {
    const { rank, player_id, points, spread, wins, draws, losses } = standing;
    const label = h("span", {}, nameTag(standing, tournament), remarks(standing));
    const entrant = h("span", { class: "entrant" }, label, beside?.(standing, tournament));
    const cells = round
      ? [
          hasResults(tournament) ? rank : "–",
          entrant,
          h("strong", {}, withHalves(points)),
          spread && signed(spread),
          ...(isSplit ? [] : [`${wins}–${draws}–${losses}`]),
        ]
      : [index + 1, entrant];
    return { own: player_id === you?.id, cells };
  });
  const headings = round
    ? ["Rank", "Player", "Points", "Spread", ...(isSplit ? [] : ["W–D–L"])]
    : ["No.", isSplit ? "Player" : `${counted(rows.length, "player")} so far`];
  const half = Math.ceil(rows.length / 2);
  const parts = isSplit ? [rows.slice(0, half), rows.slice(half)] : [rows];
  return parts.map((part) => figureTable(headings, part, 1));
}

/**
 * @param {Standing} standing
 * @param {Tournament} tournament
 */
export function nameTag(standing, tournament) {
  const mark = neededMark(standing, tournament);
  return h(
    "span",
    { class: "tag" },
    h("bdi", {}, standing.name),
    mark && h("span", { class: "quiet" }, ` ${mark}`),
  );
}

/**
 * Whether they have gone, and the points that did not come from playing.
 * @param {Standing} standing
 */
function remarks({ withdrawn, removed, byes, walkovers, forfeits }) {
  const unplayed = Object.entries({ bye: byes, walkover: walkovers, forfeit: forfeits })
    .filter(([, count]) => count)
    .map(([noun, count]) => counted(count, noun));
  return [
    withdrawn && h("span", { class: "quiet" }, removed ? " (removed)" : " (withdrew)"),
    unplayed.length > 0 && h("span", { class: "quiet unplayed" }, ` ${unplayed.join(", ")}`),
  ];
}
