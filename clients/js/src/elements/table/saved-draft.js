/** Keeps the laid tiles and the rack's order through a reload, or a visit to another screen. */

import { recall, remember } from "../storage.js";
import { whenChanged } from "../ui/dom.js";

/** @import { RackTile } from "../../draft/rack.js" */
/** @import { Placement } from "../../types.js" */

/**
 * Returns the function to call after each change. It restores the draft when the rack first
 * appears, and saves it from then on.
 * @param {import("./table.js").Table} table
 * @param {string} id Of the game or the puzzle.
 */
export function draftKeeper({ draft }, id) {
  const key = `draft:${id}`;
  let restored = false;

  /** @param {readonly RackTile[]} rack */
  const restore = (rack) => {
    /** @type {{ order: string[], placements: Placement[] } | null} */
    const saved = JSON.parse(recall("sessionStorage", key) ?? "null");
    const sameTiles =
      String(saved?.order.toSorted()) === String(rack.map(({ tile }) => tile).sort());
    if (!saved || !sameTiles) return;
    for (const [index, tile] of saved.order.entries()) {
      const held = draft.getSnapshot().rack.find((held, at) => at >= index && held.tile === tile);
      if (held) draft.reorder(held.id, index);
    }
    draft.load(saved.placements);
  };
  /** @param {readonly RackTile[]} rack */
  const save = (rack) => {
    const { placements, declaring } = draft.getSnapshot();
    const order = rack.map(({ tile }) => tile);
    const whole = placements.filter(({ cell }) => cell !== declaring);
    remember("sessionStorage", key, JSON.stringify({ order, placements: whole }));
  };

  const keep = whenChanged((/** @type {readonly RackTile[]} */ rack) => {
    if (!rack.length) return;
    const task = restored ? save : restore;
    restored = true;
    task(rack);
  });
  return () => keep(draft.getSnapshot().rack);
}
