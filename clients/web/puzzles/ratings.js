/** A player's puzzle ratings. */

import { poolName } from "../languages.js";
import { figureTable } from "../lists.js";
import { card } from "../widgets.js";

/** @import { Schemas } from "../../client/index.js" */

const PREFIX = "puzzles-";

/**
 * @param {Schemas["Stats"]} stats
 * @param {string} game
 */
export function puzzleRating({ puzzles }, game) {
  const own = puzzles.find(({ pool }) => pool === PREFIX + game);
  return own ? `Your puzzle rating is ${own.rating}.` : "Solve one to get a puzzle rating.";
}

/** @param {Schemas["Stats"]} stats */
export function puzzleStatistics({ puzzles }) {
  const rows = puzzles.map(({ pool, rating, played, won }) => ({
    cells: [poolName(pool.replace(PREFIX, "")), rating, played, won],
  }));
  return rows.length
    ? [card("Puzzles", figureTable(["Game", "Rating", "Tried", "Won"], rows, 0))]
    : [];
}
