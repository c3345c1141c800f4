/** The player's tiles, in hand or laid. Each function returns a new rack. */

/** @import { Placement } from "../types.js" */
/** @import { Turn } from "./source.js" */

/**
 * @typedef {object} RackTile
 * @property {number} id Stays the same for as long as the tile is held, so it can key a list.
 * @property {string} tile A letter of the game's set, `"wild"`, `"key"` or `"pivot"`.
 * @property {string | null} cell Where it has been laid, or null while it is in hand.
 * @property {string | null} letter What a laid wild or key stands for, once declared.
 */

/** @param {string} tile */
export function needsLetter(tile) {
  return tile === "wild" || tile === "key";
}

/** @param {string} tile */
export function isSpecial(tile) {
  return needsLetter(tile) || tile === "pivot";
}

/**
 * The cell of the first wild or key that has no letter yet.
 * @param {readonly Placement[]} placements
 */
export function undeclared(placements) {
  return placements.find(({ tile, letter }) => needsLetter(tile) && !letter)?.cell ?? null;
}

/**
 * @param {RackTile} held
 * @returns {RackTile}
 */
export function inHand(held) {
  return held.cell ? { ...held, cell: null, letter: null } : held;
}

/**
 * The rack with this tile laid. A tile that was laid on the same cell goes back in hand.
 * @param {readonly RackTile[]} rack
 * @param {RackTile} laid
 */
export function withLaid(rack, laid) {
  return rack.map((held) => {
    if (held.id === laid.id) return laid;
    return held.cell === laid.cell ? inHand(held) : held;
  });
}

/**
 * The rack with just these tiles laid, or null if it lacks one or two share a cell.
 * @param {readonly RackTile[]} rack
 * @param {readonly Placement[]} placements
 */
export function withPlay(rack, placements) {
  const result = rack.map(inHand);
  for (const { cell, tile, letter = null } of placements) {
    const index = result.findIndex((held) => !held.cell && held.tile === tile);
    if (index < 0 || result.some((held) => held.cell === cell)) return null;
    result[index] = { ...result[index], cell, letter };
  }
  return result;
}

/**
 * The laid tiles, as the API takes them.
 * @param {readonly RackTile[]} rack
 * @param {readonly Placement[]} earlier Tiles on these cells come first, and in this order.
 * @returns {Placement[]}
 */
export function placementsOf(rack, earlier) {
  const laid = rack.flatMap(({ cell, tile, letter }) =>
    cell ? { cell, tile, ...(letter && { letter }) } : [],
  );
  const order = [...earlier, ...laid].map(({ cell }) => cell);
  return laid.sort((a, b) => order.indexOf(a.cell) - order.indexOf(b.cell));
}

/**
 * The rack once the board has changed. Tiles that the player has now played are gone, and a tile
 * whose cell someone else has taken is back in hand.
 * @param {readonly RackTile[]} rack
 * @param {Turn} game
 */
export function withoutPlayed(rack, { board, you }) {
  return rack.flatMap((held) => {
    const old = board.find(({ cell }) => cell === held.cell);
    if (!old) return held;
    // Going by the cell matters when the rack has two Es: the one that was not played must stay.
    return old.seat === you && old.tile === held.tile ? [] : inHand(held);
  });
}

/**
 * The server's rack in the player's order: kept tiles stay as they were, and drawn ones follow.
 * A play that has lost one of its tiles is taken back.
 * @param {readonly RackTile[]} rack
 * @param {readonly string[]} tiles
 * @param {() => number} newId
 * @returns {RackTile[]}
 */
export function refilled(rack, tiles, newId) {
  const drawn = [...tiles];
  const kept = rack.filter(({ tile }) => {
    const index = drawn.indexOf(tile);
    if (index >= 0) drawn.splice(index, 1);
    return index >= 0;
  });
  const isWhole = rack.every((held) => !held.cell || kept.includes(held));
  const fresh = drawn.map((tile) => ({ id: newId(), tile, cell: null, letter: null }));
  return [...(isWhole ? kept : kept.map(inHand)), ...fresh];
}

/**
 * A different order, if there is one.
 * @param {readonly RackTile[]} rack
 */
export function shuffled(rack) {
  const order = rack
    .map((held) => ({ held, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ held }) => held);
  const same = order.every(({ tile }, index) => tile === rack[index].tile);
  return same ? [...order.slice(1), ...order.slice(0, 1)] : order;
}
