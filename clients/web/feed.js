/** The page's one listener to the player's feed. It outlives the screens. */

import { recall, remember } from "../client/elements/storage.js";
import { MyGamesStore } from "../client/index.js";

/** @import { Client, FeedEntry, GameSummary, MyGamesSnapshot } from "../client/index.js" */

/** @typedef {MyGamesSnapshot & { games: readonly GameSummary[] }} MyGames */

/** @type {Set<(entry: FeedEntry) => void>} */
const entryListeners = new Set();
/** @type {Set<(snapshot: MyGamesSnapshot) => void>} */
const gameListeners = new Set();
/** @type {{ id: string, client: Client, store: MyGamesStore, stop: () => void } | null} */
let following = null;

/** The store of the player's games and offers, once it is known who they are. */
export const myGames = () => following?.store ?? null;

/**
 * Listen as this player, unless that is being done already.
 * @param {string} id
 * @param {Client} client
 */
export function followFeed(id, client) {
  const isBroken = following?.store.getSnapshot().error;
  if (following?.id === id && following.client === client && !isBroken) return;
  stopFeed();
  const place = `feed:${id}`;
  /** @param {FeedEntry} entry */
  const onEntry = (entry) => {
    if (following?.store !== store) return;
    remember("localStorage", place, String(entry.seq));
    for (const listener of entryListeners) listener(entry);
  };
  const after = Number(recall("localStorage", place)) || undefined;
  const store = new MyGamesStore(client, { onEntry, after });
  following = { id, client, store, stop: store.subscribe(tell) };
}

/** The next player at this browser must see nothing of the last one's. */
export function stopFeed() {
  if (!following) return;
  following.stop();
  following = null;
  tell({ games: null, offers: [], connection: "closed", error: null });
}

/** @param {MyGamesSnapshot} snapshot */
function tell(snapshot) {
  for (const listener of gameListeners) listener(snapshot);
}

/**
 * Calls back with each entry, and with those that came since this browser last heard one.
 * @param {(entry: FeedEntry) => void} listener
 * @param {AbortSignal} [signal] Without one, for as long as the page is open.
 */
export function onFeedEntry(listener, signal) {
  if (signal?.aborted) return;
  entryListeners.add(listener);
  signal?.addEventListener("abort", () => entryListeners.delete(listener));
}

/**
 * Calls back with each change, for as long as the page is open. `games` is null between players.
 * @param {(snapshot: MyGamesSnapshot) => void} listener
 */
export function onMyGames(listener) {
  gameListeners.add(listener);
}

/**
 * Reads the lists, and calls back now and with each change until the player leaves the screen.
 * @param {AbortSignal} signal
 * @param {(snapshot: MyGames) => void} listener
 */
export async function followMyGames(signal, listener) {
  await myGames()?.refresh();
  signal.throwIfAborted();
  /** @param {MyGamesSnapshot} now */
  const hear = (now) => listener({ ...now, games: now.games ?? [] });
  gameListeners.add(hear);
  signal.addEventListener("abort", () => gameListeners.delete(hear));
  if (following) hear(following.store.getSnapshot());
}
