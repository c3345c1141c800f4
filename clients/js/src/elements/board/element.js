/** `<wordnet-board>`: a position in, and the cells that someone chooses out. */

import { neighbour } from "../../draft/cursor.js";
import { withHouseRules } from "../../house-rules.js";
import { elementClass } from "../element.js";
import { BOARD } from "../styles/board.js";
import { ARROWS, onKeys } from "../ui/keys.js";
import { Board } from "./board.js";
import { UNIT } from "./tile.js";

/** @import { Cursor } from "../../draft/cursor.js" */
/** @import { Placement, Rules, Word } from "../../types.js" */
/** @import { Showing } from "../element.js" */
/** @import { BonusCells } from "../../house-rules.js" */

const POSITION = {
  tiles: /** @type {readonly Placement[]} */ ([]),
  /** Tiles that have not been submitted. */
  draft: /** @type {readonly Placement[]} */ ([]),
  /** The cells of the last play. */
  recent: /** @type {readonly string[]} */ ([]),
  /** Cells to ring as wrong. */
  faults: /** @type {readonly string[]} */ ([]),
  /** A line is drawn through each that bends. */
  words: /** @type {readonly Word[]} */ ([]),
  /** What the draft is worth, or else the last play. */
  score: /** @type {number | null} */ (null),
  cursor: /** @type {Cursor | null} */ (null),
};

const PROPERTIES = {
  /** The reply of `getRules`. Nothing is drawn without it. */
  rules: /** @type {Rules | null} */ (null),
  /** A game's own, in place of the usual ones. */
  bonusCells: /** @type {BonusCells | null} */ (null),
  /** The language of the tiles' letters. */
  tileLang: "",
  /** The part to show, in cells: left, top, width and height. */
  area: "",
  /** Makes it only a picture, which takes no focus and emits nothing. */
  readonly: false,
  ...POSITION,
};

/** @typedef {typeof PROPERTIES} BoardProperties */
/** @typedef {{ cell: { cell: string } }} BoardEvents */

export class WordNetBoard extends elementClass({
  properties: PROPERTIES,
  events: /** @type {BoardEvents} */ ({}),
  styles: [BOARD],
  start,
}) {}

/**
 * @param {HTMLElement & BoardProperties} host
 * @param {Showing} showing
 */
function start(host, { surface: { t }, signal, show, follow, emit }) {
  const { rules, readonly, area } = host;
  if (!rules) return;
  const drawn = { ...withHouseRules(rules, host.bonusCells), language: host.tileLang || undefined };
  const board = new Board(t, drawn, {
    role: readonly ? "group" : "application",
    tabindex: !readonly && 0,
    "aria-label": t(readonly ? "board" : "board.choose", { game: rules.title }),
    ...(area && {
      viewBox: area
        .split(/ +/)
        .map((cells) => Number(cells) * UNIT)
        .join(" "),
    }),
  });
  board.element.classList.add("alone", ...(area ? ["cropped"] : []));
  /** @type {string | null} Where the arrow keys have got to. */
  let visited = null;
  const draw = () => {
    const { tiles, draft, recent, faults, words, score, cursor } = host;
    board.show({ tiles, draft, recent, faults, words, score, cursor, visited });
  };
  draw();
  follow(Object.keys(POSITION), () => {
    if (host.cursor) visited = null;
    draw();
  });
  show(board.element);
  if (readonly) return;

  board.element.addEventListener("click", (event) => {
    const cell = board.cellAt(event);
    if (cell) emit("cell", { cell });
  });
  /** @param {KeyboardEvent} event */
  const taskFor = ({ key, altKey, ctrlKey, metaKey }) => {
    const [arrow, cell] = [ARROWS[key], visited ?? host.cursor?.cell];
    if (altKey || ctrlKey || metaKey) return null;
    if (cell && (key === "Enter" || key === " ")) return () => emit("cell", { cell });
    if (!arrow) return null;
    return () => {
      visited = cell ? neighbour(rules, cell, arrow) : rules.starts[0].cell;
      draw();
    };
  };
  onKeys(host, false, signal, taskFor);
}
