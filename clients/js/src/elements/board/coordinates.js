/** The letters and numbers round the board, by which messages name its cells. */

import { svg } from "../ui/dom.js";
import { UNIT } from "./tile.js";

/** @import { Cell, Rules } from "../../types.js" */

/** How much room they need above the board and to its left. */
export const COORDINATES_MARGIN = 66;

/**
 * A letter above each column, and a number at the start of each row. In Hex every column counts
 * from its own top, so a row is a roof shape, and the last rows start along the bottom edge.
 * @param {Rules} rules
 */
export function coordinates({ cells, shape }) {
  const tops = firstOfEach(cells, /[A-Z]+/, ({ y }) => y);
  const lefts = firstOfEach(cells, /\d+/, ({ x }) => x);
  const [across, down] = shape === "square" ? [-0.92, 0] : [-0.84, 0.3];
  /** @type {(text: string, x: number, y: number) => SVGElement} */
  const label = (text, x, y) => svg("text", { x: x * UNIT, y: y * UNIT }, text);
  return svg(
    "g",
    { class: "coordinates", "aria-hidden": "true" },
    [...tops].map(([letter, { x, y }]) => label(letter, x, y - 0.88)),
    [...lefts].map(([number, { x, y }]) => label(number, x + across, y + down)),
  );
}

/**
 * Groups the cells by a part of their names, and keeps the least of each group by some measure.
 * @param {readonly Cell[]} cells
 * @param {RegExp} part
 * @param {(cell: Cell) => number} measure
 */
function firstOfEach(cells, part, measure) {
  const leastLast = [...cells].sort((a, b) => measure(b) - measure(a));
  return new Map(leastLast.map((cell) => [String(cell.name.match(part)), cell]));
}
