/**
 * The tournaments that a player has left before the start. They may enter again, but the server
 * no longer shows them one that is by invitation, unless they bring its key.
 */

import { recall, remember } from "../../client/elements/storage.js";
import { ApiError } from "../../client/index.js";
import { client } from "../session.js";

/** @import { Player } from "../../client/index.js" */

/**
 * @param {Player} player
 * @returns {Record<string, string | undefined>} The key of each, by its id.
 */
export function withdrawals(player) {
  return JSON.parse(recall("localStorage", `withdrawn:${player.id}`) ?? "{}");
}

/**
 * @param {Player} player
 * @param {string} id
 * @param {string} [key] Without one, it is forgotten.
 */
export function noteWithdrawal(player, id, key) {
  const all = { ...withdrawals(player), [id]: key };
  remember("localStorage", `withdrawn:${player.id}`, JSON.stringify(all));
}

/**
 * Those that the player can still go back to. The rest are forgotten.
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export async function stillOpen(player, signal) {
  const reads = Object.entries(withdrawals(player)).map(async ([id, key]) => {
    const tournament = await client.getTournament(id, { key }, { signal }).catch((error) => {
      if (!(error instanceof ApiError && error.code === "not_found")) throw error;
    });
    if (tournament?.status === "waiting" && !tournament.entered) return [tournament];
    noteWithdrawal(player, id);
    return [];
  });
  return (await Promise.all(reads)).flat();
}
