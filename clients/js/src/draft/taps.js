/** @import { Draft } from "./draft.js" */
/** @import { Position } from "./position.js" */

/**
 * Works out what a tap on a cell means. Players tap a tile and then its cell, a cell and then its
 * tile, or a cell and then a whole word, and no mode tells these apart.
 * @param {Draft<unknown>} draft
 * @param {Position} position
 * @param {string} cell
 * @param {number[]} tapped The tiles that taps on the rack have laid since the cursor was set.
 */
export function tapCell(draft, position, cell, tapped) {
  const { cursor, selected, rack } = draft.getSnapshot();
  const only = tapped.length === 1 ? rack.find(({ id }) => id === tapped[0]) : undefined;
  if (selected !== null) return draft.place(cell, selected);
  if (position.laidOn(cell)) return draft.takeBack(cell);
  if (cursor?.cell === cell) {
    const isLastWay = cursor.direction + 1 === position.rules.directions.length;
    const isDone = isLastWay && !only && !position.pivotBehind(cursor);
    return isDone ? draft.setCursor(null) : draft.turnCursor();
  }
  // One tile and then a cell that its word cannot reach means "put it there". The cursor was left
  // by a tap that was only meant to zoom.
  if (only?.cell && !position.isTaken(cell) && !position.adjoins(only.cell, cell)) {
    return draft.place(cell, only.id);
  }
  return draft.setCursor(cell, 0);
}
