/** @import { GameSummary } from "./types.js" */

/**
 * Whether every opponent is the computer. Only then can a request start the player's clock.
 * @param {GameSummary} game
 */
export function isSolo({ seats, you }) {
  return seats.every(({ seat, kind }) => seat === you || kind === "computer");
}
