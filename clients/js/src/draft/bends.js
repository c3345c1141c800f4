import { leaving } from "./cursor.js";

/** @import { Cursor } from "./cursor.js" */
/** @import { Position } from "./position.js" */

/** Steers the cursor round pivots. The board alone may not show which way a word came into one. */
export class Bends {
  /** @type {Map<string, number>} For each pivot laid at the cursor, the direction into it. */
  #waysIn = new Map();

  /**
   * The cursor after a pivot that is about to be laid at this one.
   * @param {Position} position
   * @param {Cursor} at
   */
  enter(position, at) {
    const wayIn = position.directionInto(at);
    this.#waysIn.set(at.cell, wayIn);
    return leaving(position.rules, at.cell, wayIn, wayIn);
  }

  /**
   * The cursor pointing the next way. Just after a pivot, it swings round the pivot.
   * @param {Position} position
   * @param {Cursor} cursor
   * @returns {Cursor}
   */
  turned(position, cursor) {
    const { rules } = position;
    const pivot = position.pivotBehind(cursor);
    return pivot
      ? leaving(rules, pivot, this.directionAt(position, pivot, -1), cursor.direction)
      : { ...cursor, direction: (cursor.direction + 1) % rules.directions.length };
  }

  /**
   * The direction in which the word reaches a laid pivot. For any other cell it is `otherwise`.
   * @param {Position} position
   * @param {string} cell
   * @param {number} otherwise
   */
  directionAt(position, cell, otherwise) {
    if (position.laidOn(cell)?.tile !== "pivot") return otherwise;
    return this.#waysIn.get(cell) ?? position.directionInto({ cell, direction: otherwise });
  }

  /** @param {readonly { cell: string }[]} placements Pivots that are not among them are forgotten. */
  keep(placements) {
    for (const cell of this.#waysIn.keys()) {
      if (!placements.some((laid) => laid.cell === cell)) this.#waysIn.delete(cell);
    }
  }
}
