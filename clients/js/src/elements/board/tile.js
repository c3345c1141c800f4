/** Tiles, drawn the same on the board and in the rack. A cell is 100 units wide. */

import { isSpecial } from "../../draft/rack.js";
import { SANS } from "../styles/theme.js";
import { tileName } from "../text/names.js";
import { h, svg } from "../ui/dom.js";
import { glyph } from "../ui/icons.js";

/** @import { Placement, Rules } from "../../types.js" */
/** @import { Translator } from "../text/translator.js" */
/** @import { Attributes } from "../ui/dom.js" */

/** @typedef {Rules & { language?: string }} TileRules With the language of the tiles' letters. */

export const UNIT = 100;

// The size that `.tile .letter` has, and the widest that it may be drawn.
const LETTER_SIZE = 54;
const LETTER_ROOM = 60;
/** @type {Map<string, number>} */
const widths = new Map();

/**
 * A cell's outline, shrunk. A stroke with round joins then gives it soft corners.
 * @param {Rules} rules
 * @param {number} scale
 * @param {Attributes} [attributes]
 */
export function outline(rules, scale, attributes) {
  const points = rules.outline.map(({ x, y }) => `${x * UNIT * scale},${y * UNIT * scale}`);
  return svg("polygon", { points: points.join(" "), ...attributes });
}

/**
 * The seat's colour, in a game where it matters whose a tile is.
 * @param {Rules} rules
 * @param {number | null | undefined} seat
 */
export function colourOf(rules, seat) {
  return rules.starts.find((start) => start.seat === seat)?.colour ?? null;
}

/**
 * In Bridge the second side's tiles are round, so the sides differ in more than colour.
 * @param {Rules} rules
 * @param {number | null | undefined} seat
 * @param {number} scale
 * @param {Attributes} attributes
 */
export function tileShape(rules, seat, scale, attributes) {
  return seat === 1 && colourOf(rules, seat)
    ? svg("circle", { r: (scale * UNIT) / 2 + 1, ...attributes })
    : outline(rules, scale, attributes);
}

/**
 * @param {Rules} rules
 * @param {string} tile
 */
function valueOf(rules, tile) {
  return rules.tiles.find((kind) => kind.tile === tile)?.value;
}

/**
 * What a screen reader says for a tile off the board.
 * @param {Translator} t
 * @param {Rules} rules
 * @param {string} tile
 */
export function tileLabel(t, rules, tile) {
  return `${tileName(t, { tile })}, ${t("points", { count: valueOf(rules, tile) ?? 0 })}`;
}

/** @param {string} letter */
function widthOf(letter) {
  if (!widths.has(letter)) {
    const pen = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
    pen.font = `700 ${LETTER_SIZE}px ${SANS}`;
    widths.set(letter, pen.measureText(letter).width);
  }
  return widths.get(letter) ?? 0;
}

/**
 * A wide letter, such as CH or Щ, is made narrower, a little smaller, and clear of the value.
 * @param {string} letter
 * @param {string | undefined} lang
 */
function drawLetter(letter, lang) {
  const squeeze = Math.min(1, LETTER_ROOM / widthOf(letter));
  const rise = letter.length > 1 || squeeze < 1 ? 7 : 2;
  const transform = `translate(-4 ${-rise}) scale(${squeeze} ${Math.sqrt(squeeze)})`;
  return svg("text", { class: "letter", lang, transform }, letter);
}

/**
 * @param {TileRules} rules
 * @param {Omit<Placement, "cell">} placement
 * @param {string} [look] `loose` in the rack, `draft` before it is submitted.
 */
export function drawTile(rules, { tile, letter, seat }, look = "") {
  const side = colourOf(rules, seat) ? `sided seat-${seat}` : "";
  const special = isSpecial(tile) ? tile : null;
  const [x, y] = rules.shape === "square" && seat !== 1 ? [30, 27] : [27, 17];
  // The front page spells English words, which the default list may have no tiles for.
  const value = valueOf(rules, tile);
  const face = letter ?? (special ? null : tile);
  return svg(
    "g",
    { class: `tile ${side} ${special ?? ""} ${look}`, part: "tile" },
    tileShape(rules, seat, 0.68, { class: "edge", transform: "translate(0 3)" }),
    tileShape(rules, seat, 0.68, { class: "face", transform: "translate(0 -2)" }),
    face && drawLetter(face, rules.language),
    // As text it reads "P 3", and not "P3".
    " ",
    !special &&
      value !== undefined &&
      svg("text", { class: value > 9 ? "value long" : "value", x, y }, value),
    special && (face ? glyph(special, 22, x - 1, y - 2) : glyph(special, 54, 0, -2)),
  );
}

/**
 * A tile in an SVG element of its own, for use off the board.
 * @param {TileRules} rules
 * @param {string} tile
 * @param {number | null} seat
 */
export function looseTile(rules, tile, seat) {
  const attributes = { viewBox: "-49 -49 98 98", "aria-hidden": "true" };
  return svg("svg", attributes, drawTile(rules, { tile, seat }, "loose"));
}

/**
 * Tiles with how many there are of each.
 * @param {Translator} t
 * @param {TileRules} rules
 * @param {readonly { tile: string, count: number }[]} kinds
 * @param {number | null} seat
 */
export function tileCounts(t, rules, kinds, seat) {
  const items = kinds.map(({ tile, count }) =>
    h(
      "li",
      {},
      looseTile(rules, tile, seat),
      h("span", { class: "spoken" }, `${tileLabel(t, rules, tile)}: `),
      count,
    ),
  );
  return h("ul", { class: "unseen" }, items);
}
