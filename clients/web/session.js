/** The one client, who is playing, and what this server offers. */

import { Client } from "/client/index.js";
import { byId } from "./dom.js";

/** @import { Player } from "/client/index.js" */

// With cookies blocked a token does instead, until the page is closed.
export const client = new Client("/", {
  auth: navigator.cookieEnabled ? "cookie" : "bearer",
  retries: 3,
});

/**
 * Loads once, or again after a failure.
 * @template T
 * @param {() => Promise<T>} load
 */
function once(load) {
  /** @type {Promise<T> | null} */
  let loading = null;
  return () =>
    (loading ??= load().catch((error) => {
      loading = null;
      throw error;
    }));
}

export const allRules = once(async () => (await client.listRules()).rules);
export const allLexicons = once(async () => (await client.listLexicons()).lexicons);

/**
 * Whoever this browser is, or else a new guest. It asks each time, since another tab may have
 * signed in or out.
 */
export async function currentPlayer() {
  return showPlayer((await client.createGuest()).player);
}

/** @param {Player} player */
export function showPlayer(player) {
  byId("who").textContent = player.kind === "guest" ? "Sign in" : player.name;
  return player;
}

/**
 * @param {Player} player
 * @param {string} name
 */
export async function rename(player, name) {
  if (name !== player.name) Object.assign(player, showPlayer(await client.updateMe({ name })));
}
