/** Magnifies the board where its cells are too small for a finger. Panning is plain scrolling. */

import { fill, h } from "../dom.js";
import { icon } from "../icons.js";

/** @import { Board } from "./board.js" */

const FINGER_PIXELS = 40;

export class Viewport {
  #board;
  #scroller;
  #button = h("button", { class: "round zoom", onclick: () => this.#toggle() });
  #zoomed = false;
  /** Someone who zooms out by hand is not zoomed in again. */
  #automatic = true;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    this.#scroller = h("div", { class: "scroller", tabindex: -1 }, board.element);
    this.element = h("div", { class: "viewport" }, this.#scroller, this.#button);
    this.#zoom(false);
  }

  /**
   * After a finger has chosen a cell, close in on it if cells are small.
   * @param {string} cell
   */
  closeIn(cell) {
    const { width } = this.#board.space(cell).getBoundingClientRect();
    if (this.#zoomed || !this.#automatic || width >= FINGER_PIXELS) return;
    this.#zoom(true);
    this.#centre(this.#board.space(cell), "instant");
  }

  /**
   * Keep a cell in view, with room around it.
   * @param {string} cell
   */
  follow(cell) {
    if (!this.#zoomed) return;
    const box = this.#board.space(cell).getBoundingClientRect();
    const frame = this.#scroller.getBoundingClientRect();
    const room = Math.min(
      box.left - frame.left,
      frame.right - box.right,
      box.top - frame.top,
      frame.bottom - box.bottom,
    );
    if (room < box.width / 2) this.#centre(this.#board.space(cell), "auto");
  }

  showAll() {
    this.#zoom(false);
  }

  #toggle() {
    this.#automatic = !this.#zoomed;
    this.#zoom(!this.#zoomed);
    this.#centre(
      this.#board.element.querySelector(".draft, .cursor, .recent") ?? this.#board.element,
      "instant",
    );
  }

  /** @param {boolean} zoomed */
  #zoom(zoomed) {
    this.#zoomed = zoomed;
    this.element.classList.toggle("zoomed", zoomed);
    this.#button.setAttribute("aria-label", zoomed ? "Zoom out" : "Zoom in");
    fill(this.#button, icon(zoomed ? "zoomOut" : "zoomIn"));
  }

  /**
   * @param {Element} target
   * @param {ScrollBehavior} behavior
   */
  #centre(target, behavior) {
    const [box, frame] = [target, this.#scroller].map((element) => element.getBoundingClientRect());
    this.#scroller.scrollBy({
      left: (box.left + box.right - frame.left - frame.right) / 2,
      top: (box.top + box.bottom - frame.top - frame.bottom) / 2,
      behavior,
    });
  }
}
