/** Magnifies the board where its cells are too small for a finger. Panning is plain scrolling. */

import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @import { Translator } from "../text/translator.js" */
/** @import { Board } from "./board.js" */

const FINGER_PIXELS = 40;

export class Viewport {
  #t;
  #board;
  #scroller;
  /** Its padding lets the board be scrolled past its own edge. */
  #mat;
  #zoomed = false;
  /** Someone who zooms out by hand is not zoomed in again. */
  #automatic = true;
  /** It belongs somewhere off the board, where it covers no cell. */
  button = h("button", { class: "round zoom", onclick: () => this.#toggle() });

  /**
   * @param {Translator} t
   * @param {Board} board
   */
  constructor(t, board) {
    this.#t = t;
    this.#board = board;
    this.#mat = h("div", { class: "mat" }, board.element);
    this.#scroller = h("div", { class: "scroller", tabindex: -1 }, this.#mat);
    this.element = h("div", { class: "viewport" }, this.#scroller);
    this.#zoom(false);
  }

  /**
   * After a finger has chosen a cell, zoom in if cells are small. The cell stays under the finger,
   * so that a second tap lands on it too.
   * @param {string} cell
   */
  closeIn(cell) {
    const space = this.#board.space(cell);
    const { width } = space.getBoundingClientRect();
    if (this.#zoomed || !this.#automatic || width >= FINGER_PIXELS) return;
    const spot = centreOf(space);
    this.#zoom(true);
    this.#scroll(space, spot, "instant");
    const { x, y } = centreOf(space);
    this.#mat.style.padding = `${Math.abs(y - spot.y)}px ${Math.abs(x - spot.x)}px`;
    this.#scroll(space, spot, "instant");
  }

  /**
   * Keep a cell in view, with room around it.
   * @param {string} cell
   */
  follow(cell) {
    if (!this.#zoomed) return;
    const space = this.#board.space(cell);
    const box = space.getBoundingClientRect();
    const frame = this.#scroller.getBoundingClientRect();
    const room = Math.min(
      box.left - frame.left,
      frame.right - box.right,
      box.top - frame.top,
      frame.bottom - box.bottom,
    );
    if (room < box.width / 2) this.#scroll(space, centreOf(this.#scroller), "auto");
  }

  /**
   * Bring all these cells into view, zooming out if nothing less will do.
   * @param {readonly string[]} cells
   */
  reveal(cells) {
    const spaces = cells.flatMap((cell) => this.#board.space(cell) ?? []);
    if (!this.#zoomed || !spaces.length) return;
    const frame = this.#scroller.getBoundingClientRect();
    this.#scroll(spaces[spaces.length >> 1], centreOf(this.#scroller), "instant");
    const isInside = spaces.every((space) => {
      const { left, right, top, bottom } = space.getBoundingClientRect();
      return (
        left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom
      );
    });
    if (!isInside) this.showAll();
  }

  showAll() {
    this.#zoom(false);
  }

  #toggle() {
    this.#automatic = !this.#zoomed;
    this.#zoom(!this.#zoomed);
    const { element } = this.#board;
    const target = element.querySelector(".draft, .cursor, .recent") ?? element;
    this.#scroll(target, centreOf(this.#scroller), "instant");
  }

  /** @param {boolean} zoomed */
  #zoom(zoomed) {
    this.#zoomed = zoomed;
    this.#mat.style.padding = "";
    this.element.classList.toggle("zoomed", zoomed);
    this.button.setAttribute("aria-label", this.#t(zoomed ? "zoom.out" : "zoom.in"));
    fill(this.button, icon(zoomed ? "zoomOut" : "zoomIn"));
  }

  /**
   * Bring the target's centre as near as it can come to a point on the screen.
   * @param {Element} target
   * @param {{ x: number, y: number }} to
   * @param {ScrollBehavior} behavior
   */
  #scroll(target, to, behavior) {
    const { x, y } = centreOf(target);
    this.#scroller.scrollBy({ left: x - to.x, top: y - to.y, behavior });
  }
}

/** @param {Element} element */
function centreOf(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}
