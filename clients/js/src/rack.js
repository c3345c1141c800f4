/**
 * @typedef {object} RackTile
 * @property {number} id Stays the same for as long as the tile is held, so it can key a list.
 * @property {string} tile `"A"` to `"Z"`, `"wild"`, `"key"` or `"pivot"`.
 * @property {string | null} cell Where it has been laid, or null while it is in hand.
 * @property {string | null} letter What a laid wild or key stands for, once declared.
 */

/** @param {string} tile */
export function needsLetter(tile) {
  return tile === "wild" || tile === "key";
}

/**
 * @param {RackTile} held
 * @returns {RackTile}
 */
export function inHand(held) {
  return held.cell ? { ...held, cell: null, letter: null } : held;
}

/**
 * The server's rack in the player's order: kept tiles stay as they were, and drawn ones follow.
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
  return [...kept, ...drawn.map((tile) => ({ id: newId(), tile, cell: null, letter: null }))];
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
