/** Tapping the board, and dragging tiles to it, across it and along the rack. */

import { looseTile } from "../board/tile.js";
import { h, rootOf } from "../ui/dom.js";

/** @import { RackTile } from "../../draft/rack.js" */

// A finger that moves less than this has tapped.
const DRAG_PIXELS = 10;

/**
 * @param {import("./table.js").Table} table
 * @param {HTMLElement} screen
 */
export function enablePointer(table, screen) {
  const { board, draft, viewport, rules } = table;
  let finger = false;
  let dragged = false;
  /** @type {RackTile | undefined} */
  let held;

  board.element.addEventListener("click", (event) => {
    const cell = board.cellAt(event);
    if (!cell || !table.canLay) return;
    draft.tapCell(cell);
    settle(cell);
  });

  screen.addEventListener("pointerdown", (event) => {
    finger = event.pointerType === "touch";
    const [cell, slot] = [board.cellAt(event), slotAt(event)];
    const { rack } = draft.getSnapshot();
    held = cell ? rack.find((tile) => tile.cell === cell) : rack[slot];
    if (held && event.isPrimary && event.button === 0 && table.canLay) drag(held, event);
  });
  // A finger on a tile drags it. Anywhere else, it scrolls.
  screen.addEventListener("touchmove", (event) => held && event.preventDefault(), {
    passive: false,
  });
  screen.addEventListener("click", (event) => dragged && event.stopPropagation(), {
    capture: true,
  });

  // A clicked button or list would keep the focus, and take Enter or Space for itself.
  /** @param {MouseEvent} event */
  const focusBoard = ({ detail: clicks, target }) => {
    if (clicks && target instanceof Element && target.closest("button, .moves")) table.focus();
  };
  screen.addEventListener("click", focusBoard, { capture: true });

  /** @param {string} cell */
  function settle(cell) {
    if (finger) viewport.closeIn(cell);
    // The board must not move under a finger that may tap the same cell again.
    const { cursor } = draft.getSnapshot();
    if (cursor && cursor.cell !== cell) viewport.follow(cursor.cell);
    table.declare();
  }

  /** @param {PointerEvent} event */
  function slotAt({ clientX, clientY }) {
    const target = rootOf(screen).elementFromPoint(clientX, clientY);
    return [...screen.querySelectorAll(".rack button")].findIndex((slot) => slot.contains(target));
  }

  /**
   * @param {RackTile} tile
   * @param {PointerEvent} start
   */
  function drag(tile, start) {
    const ghost = h("div", { class: "ghost" }, looseTile(rules, tile.tile, table.turn.you));
    const listening = new AbortController();
    const { signal } = listening;
    /** @type {Element | null} */
    let target = null;
    /** @param {string | null} cell */
    const aim = (cell) => {
      target?.classList.remove("target");
      (target = cell ? board.space(cell) : null)?.classList.add("target");
    };
    /** @param {PointerEvent} event */
    const move = (event) => {
      const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (!dragged && distance < DRAG_PIXELS) return;
      if (!dragged) screen.append(ghost);
      dragged = true;
      const { left, top } = screen.getBoundingClientRect();
      ghost.style.translate = `${event.clientX - left}px ${event.clientY - top}px`;
      aim(board.cellAt(event));
    };
    /** @param {PointerEvent} event */
    const end = (event) => {
      listening.abort();
      ghost.remove();
      aim(null);
      if (dragged && event.type === "pointerup") drop(tile, event);
      // The browser sends a click after a drag. `dragged` stays set until that has been ignored.
      setTimeout(() => (dragged = false));
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", end, { signal });
    addEventListener("pointercancel", end, { signal });
  }

  /**
   * @param {RackTile} tile
   * @param {PointerEvent} event
   */
  function drop(tile, event) {
    const [cell, slot] = [board.cellAt(event), slotAt(event)];
    if (cell) return draft.place(cell, tile.id) && settle(cell);
    if (tile.cell) draft.takeBack(tile.cell);
    if (slot >= 0) draft.reorder(tile.id, slot);
  }
}
