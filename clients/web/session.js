/** What all screens share: the API client, the player, and the server's rules and word lists. */

import { ApiError, Client } from "../client/index.js";
import { byId } from "./dom.js";
import { followFeed, myGames, stopFeed } from "./feed.js";
import { toast } from "./widgets.js";
import { SIGNED_OUT } from "./wording.js";

/** @import { ClientOptions, Player } from "../client/index.js" */

/**
 * The API is beside the page, which may be under a path such as /wordnet/. A request that stalls
 * is sent again soon enough to save a turn.
 * @param {ClientOptions} [options]
 */
export function newClient(options) {
  return new Client(".", { retries: 3, timeoutSeconds: 10, ...options });
}

export let client = newClient({ auth: "cookie", fetch: watchedFetch });
let cookieTried = false;
/** @type {Player | null} The player that the screen was drawn for. */
let shown = null;
let onChange = () => {};

/**
 * Loads once, or again after a failure or its `forget`.
 * @template T
 * @param {() => Promise<T>} load
 */
function once(load) {
  /** @type {Promise<T> | null} */
  let loading = null;
  const forget = () => void (loading = null);
  const get = () =>
    (loading ??= load().catch((error) => {
      forget();
      throw error;
    }));
  return Object.assign(get, { forget });
}

export const allRules = once(async () => (await client.listRules()).rules);
export const serverFeatures = once(() => client.getServer());
/** The one that the server recommends comes first. */
export const allLexicons = once(async () => {
  const { lexicons } = await client.listLexicons();
  return lexicons.sort((a, b) => Number(!a.recommended) - Number(!b.recommended));
});

/**
 * Whoever this browser is, or else a new guest. It asks each time, since another tab may have
 * signed in or out.
 */
export async function currentPlayer() {
  const { player, token } = await client.createGuest();
  if (shown && shown.id !== player.id) toast(changeTo(player));
  if (!cookieTried && !(await whoAmI())) {
    // Only a request can tell: Chromium's `navigator.cookieEnabled` is true if it blocks them too.
    client = newClient({ token, fetch: watchedFetch });
    toast("Cookies are blocked. Register, or your games will be lost when this page closes.");
  }
  cookieTried = true;
  return showPlayer(player);
}

/** The player that this browser's session belongs to now, or null if it has none. */
export function whoAmI() {
  return client.getMe().catch((error) => {
    if (error instanceof ApiError && error.code === "unauthenticated") return null;
    throw error;
  });
}

/**
 * Tabs share one session, so another may have changed it. Call this before changing an account.
 * @param {Player} player The one that the screen shows. If that is out of date, this throws.
 */
export async function checkStill(player) {
  const now = await client.getMe();
  if (now.id === player.id && now.kind === player.kind) return;
  onChange();
  throw new Error(`${changeTo(now)} Nothing was changed.`);
}

/** Call this once the player has signed in or out on purpose, so that it is not news to them. */
export function forgetPlayer() {
  shown = null;
  byId("staff").hidden = true;
  stopFeed();
}

/** A screen that needs no player, such as the help, must still bring the news of one. */
export async function followAnyPlayer() {
  const player = myGames() ? null : await whoAmI();
  if (player && !myGames()) followFeed(player.id, client);
}

/**
 * Call back when the session turns out to have ended, or to belong to someone else.
 * @param {() => void} listener
 */
export function onPlayerChange(listener) {
  onChange = listener;
  document.addEventListener("visibilitychange", () => {
    if (shown && !document.hidden) checkStill(shown).catch(() => {});
  });
}

/**
 * @param {Player} player
 * @param {string} name
 */
export async function rename(player, name) {
  if (name === player.name) return;
  await checkStill(player);
  Object.assign(player, showPlayer(await client.updateMe({ name })));
}

/**
 * Leave a guest behind, with their name and their games, and go on as a new one.
 * @param {Player} guest It becomes the new guest, since screens and dialogs hold on to it.
 */
export async function startAfresh(guest) {
  await checkStill(guest);
  forgetPlayer();
  await client.signOut().catch((error) => {
    showPlayer(guest);
    throw error;
  });
  Object.assign(guest, await currentPlayer());
}

/** @type {typeof fetch} */
async function watchedFetch(url, init) {
  const asker = shown?.id;
  const response = await fetch(url, init);
  // The feed and the screen are refused together, and the later reply is old news.
  if (!asker || asker !== shown?.id) return response;
  // When signing in, a 401 only means a wrong password.
  if (response.status === 401 && cookieTried && !String(url).endsWith("/sessions")) {
    cookieTried = false;
    onChange();
  }
  return response;
}

/** @param {Player} player */
function showPlayer(player) {
  byId("who").textContent = player.kind === "guest" ? "Sign in" : player.name;
  byId("staff").hidden = !player.role;
  followFeed(player.id, client);
  return (shown = player);
}

/** @param {Player} player */
function changeTo({ username }) {
  return username ? `This browser is now signed in as ${username}.` : SIGNED_OUT;
}
