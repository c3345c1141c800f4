/** Draws the board of either game as SVG, using only what `/v1/rules` says about it. */

import { tileName } from "../text/names.js";
import { fill, rootOf, svg } from "../ui/dom.js";
import { glyph } from "../ui/icons.js";
import { COORDINATES_MARGIN, coordinates } from "./coordinates.js";
import { UNIT, colourOf, drawTile, outline, tileShape } from "./tile.js";

/** @import { Cursor } from "../../draft/cursor.js" */
/** @import { Cell, Placement, Word } from "../../types.js" */
/** @import { Translator } from "../text/translator.js" */
/** @import { TileRules } from "./tile.js" */

/**
 * @typedef {object} Position
 * @property {readonly Placement[]} tiles
 * @property {readonly Placement[]} [draft] With the seat of whoever is laying them.
 * @property {readonly string[]} [recent] The cells of the play to point out.
 * @property {readonly string[]} [faults]
 * @property {readonly string[]} [hinted] Cells that a good play would use.
 * @property {readonly Pick<Word, "cells" | "path">[]} [words] A line is drawn through each that bends.
 * @property {number | null} [score] What the draft is worth, or else the recent play.
 * @property {Cursor | null} [cursor]
 * @property {string | null} [visited] A cell that the arrow keys have reached, apart from the cursor.
 */

const MARGIN = 16;

export class Board {
  #t;
  #rules;
  #cells;
  /** @type {Map<string, SVGElement>} */
  #spaces = new Map();
  /** @type {Map<string, SVGElement>} Tiles kept between drawings, so only new ones animate. */
  #drawn = new Map();
  #threads = svg("g", { "aria-hidden": "true", class: "overlay" });
  #tiles = svg("g", { "aria-hidden": "true", class: "overlay" });
  #marks = svg("g", { "aria-hidden": "true", class: "overlay" });

  /**
   * @param {Translator} t
   * @param {TileRules} rules
   * @param {import("../ui/dom.js").Attributes} attributes
   */
  constructor(t, rules, attributes) {
    this.#t = t;
    this.#rules = rules;
    this.#cells = new Map(rules.cells.map((cell) => [cell.name, cell]));
    const size = [rules.width, rules.height].map(
      (length) => length * UNIT + COORDINATES_MARGIN + MARGIN,
    );
    const viewBox = [-COORDINATES_MARGIN, -COORDINATES_MARGIN, ...size].join(" ");
    this.element = svg(
      "svg",
      { class: `board ${rules.shape}`, part: "board", viewBox, ...attributes },
      svg(
        "g",
        { class: "backing", "aria-hidden": "true" },
        rules.cells.map((cell) => outline(rules, 1, { transform: this.#at(cell.name) })),
      ),
      coordinates(rules),
      rules.cells.map((cell) => this.#space(cell)),
      this.#threads,
      this.#tiles,
      this.#marks,
    );
  }

  /** @param {Position} position */
  show(position) {
    const { tiles, draft = [], recent = [], faults = [], hinted = [], words = [] } = position;
    const { score = null, cursor, visited } = position;
    const t = this.#t;
    const all = new Map([...tiles, ...draft].map((tile) => [tile.cell, tile]));
    this.#showTiles(tiles, draft);
    fill(
      this.#threads,
      this.#links(all),
      words.map(({ path, cells }) => path.length > cells.length && this.#line(path, "thread")),
    );
    /** @type {(name: string, look: string) => SVGElement} */
    const ring = (name, look) =>
      tileShape(this.#rules, all.get(name)?.seat, 0.9, { class: look, transform: this.#at(name) });
    const scored = draft.length ? draft.map(({ cell }) => cell) : recent;
    const marked = faults.filter((name) => this.#cells.has(name));
    fill(
      this.#marks,
      recent.map((name) => ring(name, "recent")),
      hinted.map((name) => ring(name, "hinted")),
      marked.map((name) => ring(name, "fault")),
      visited && ring(visited, "visited"),
      cursor && this.#cursor(cursor, all.has(cursor.cell)),
      marked.length > 0 && this.#badge(marked, "!", "wrong", all.keys()),
      score !== null && scored.length > 0 && this.#badge(scored, score, "right", all.keys()),
    );
    for (const cell of this.#rules.cells) {
      const tile = all.get(cell.name);
      const notes = [
        cell.name,
        tile ? tileName(t, tile) : this.#describe(cell),
        tile && t.maybe(`colour.${colourOf(this.#rules, tile.seat)}`),
        tile && draft.includes(tile) && t("cell.draft"),
        recent.includes(cell.name) && t("cell.recent"),
        hinted.includes(cell.name) && t("cell.hinted"),
        faults.includes(cell.name) && t("cell.fault"),
      ];
      const [space, label] = [this.space(cell.name), notes.filter(Boolean).join(", ")];
      if (space.getAttribute("aria-label") === label) continue;
      space.setAttribute("aria-label", label);
      space.classList.toggle("covered", Boolean(tile));
    }
    const active = visited ?? cursor?.cell;
    if (active) {
      const id = (this.space(active).id = `cell-${active}`);
      this.element.setAttribute("aria-activedescendant", id);
    } else this.element.removeAttribute("aria-activedescendant");
  }

  /** @param {string} name */
  space(name) {
    return /** @type {SVGElement} */ (this.#spaces.get(name));
  }

  /**
   * The cell nearest to a point on the screen, so that the gaps between cells count too.
   * @param {{ clientX: number, clientY: number }} point
   */
  cellAt({ clientX, clientY }) {
    if (!this.element.contains(rootOf(this.element).elementFromPoint(clientX, clientY)))
      return null;
    const point = new DOMPoint(clientX, clientY).matrixTransform(
      this.element.getScreenCTM()?.inverse(),
    );
    /** @param {Cell} cell */
    const distance = ({ x, y }) => Math.hypot(x * UNIT - point.x, y * UNIT - point.y);
    const nearest = this.#rules.cells.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    return distance(nearest) < UNIT * 0.8 ? nearest.name : null;
  }

  /** @param {Cell} cell */
  #space(cell) {
    const start = this.#start(cell);
    const picture = start ? "star" : cell.kind === "key_space" ? "key" : null;
    const look = start?.colour ? `start seat-${start.seat}` : cell.kind;
    const label = this.#t.maybe(`label.${cell.kind}`) || cell.label;
    const space = svg(
      "g",
      {
        class: `space ${look} ${cell.bonus >= 50 ? "rich" : ""}`,
        part: "cell",
        role: "img",
        "data-cell": cell.name,
        transform: this.#at(cell.name),
      },
      tileShape(this.#rules, start?.seat, 0.73, {}),
      picture ? glyph(picture, 50) : svg("text", { class: !label && "name" }, label || cell.name),
    );
    this.#spaces.set(cell.name, space);
    return space;
  }

  /** @param {Cell} cell */
  #start(cell) {
    return this.#rules.starts.find((start) => start.cell === cell.name);
  }

  /** @param {Cell} cell */
  #describe(cell) {
    const start = this.#start(cell);
    const kind = start ? `start.${start.colour ?? "centre"}` : cell.kind;
    return this.#t.maybe(`cell.${kind}`, { points: cell.bonus }) || cell.label;
  }

  /**
   * @param {readonly Placement[]} tiles
   * @param {readonly Placement[]} draft
   */
  #showTiles(tiles, draft) {
    const stale = this.#drawn;
    this.#drawn = new Map();
    for (const tile of [...tiles, ...draft]) {
      const look = draft.includes(tile) ? "draft" : "";
      const key = [tile.cell, tile.tile, tile.letter, tile.seat, look].join();
      const node =
        stale.get(key) ??
        this.#tiles.appendChild(
          svg("g", { transform: this.#at(tile.cell) }, drawTile(this.#rules, tile, look)),
        );
      stale.delete(key);
      this.#drawn.set(key, node);
    }
    for (const node of stale.values()) node.remove();
  }

  /**
   * Lines between neighbouring tiles in Bridge: in their side's colour, or gold between sides.
   * @param {Map<string, Placement>} tiles
   */
  #links(tiles) {
    return [...tiles.values()].flatMap(({ cell, seat }) => {
      if (!colourOf(this.#rules, seat)) return [];
      return (this.#cells.get(cell)?.next ?? []).flatMap((name) => {
        const other = tiles.get(name ?? "");
        const look = other?.seat === seat ? `link seat-${seat}` : "link joined";
        return other ? this.#line([cell, other.cell], look) : [];
      });
    });
  }

  /**
   * @param {readonly string[]} names
   * @param {string} look
   */
  #line(names, look) {
    return svg("polyline", {
      class: look,
      points: names.map((name) => this.#centre(name)).join(" "),
    });
  }

  /**
   * @param {Cursor} cursor
   * @param {boolean} covered
   */
  #cursor({ cell, direction }, covered) {
    const sample = /** @type {Cell} */ (this.#rules.cells.find(({ next }) => next[direction]));
    const [[x0, y0], [x1, y1]] = [sample.name, sample.next[direction] ?? ""].map((name) =>
      this.#centre(name),
    );
    const degrees = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
    return svg(
      "g",
      { class: `cursor ${covered ? "covered" : ""}`, transform: this.#at(cell) },
      outline(this.#rules, 0.88),
      svg(
        "g",
        { transform: `rotate(${degrees})` },
        covered ? glyph("next", 40, 58) : glyph("arrow", 60),
      ),
    );
  }

  /**
   * A label beside those cells, at the corner where it covers the fewest tiles.
   * @param {readonly string[]} names
   * @param {string | number} text
   * @param {string} look
   * @param {Iterable<string>} taken
   */
  #badge(names, text, look, taken) {
    const [width, height] = [26 + 22 * String(text).length, 50];
    const { width: columns, height: rows } = this.#rules;
    const tiles = [...taken].map((name) => this.#centre(name));
    /** @param {number[]} corner */
    const hides = ([x, y]) => {
      const fits =
        x > width / 2 &&
        x < columns * UNIT - width / 2 &&
        y > height / 2 &&
        y < rows * UNIT - height / 2;
      return fits ? tiles.filter(([u, v]) => Math.hypot(x - u, y - v) < UNIT).length : Infinity;
    };
    const corners = names.flatMap((name) => {
      const [x, y] = this.#centre(name);
      const reach = 24 + width / 2;
      return [
        [x - reach, y + 46],
        [x - reach, y - 46],
        [x + reach, y + 46],
        [x + reach, y - 46],
      ];
    });
    const [x, y] = corners.reduce((best, corner) => (hides(corner) <= hides(best) ? corner : best));
    return svg(
      "g",
      { class: `badge ${look}`, transform: `translate(${x} ${y})` },
      svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: height / 2 }),
      svg("text", {}, text),
    );
  }

  /** @param {string} name */
  #centre(name) {
    const { x, y } = /** @type {Cell} */ (this.#cells.get(name));
    return [x * UNIT, y * UNIT];
  }

  /** @param {string} name */
  #at(name) {
    return `translate(${this.#centre(name).join(" ")})`;
  }
}
