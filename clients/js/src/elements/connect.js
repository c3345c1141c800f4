/** How `<wordnet-game>` and `<wordnet-puzzle>` find their server and their player. */

import { SmallClient } from "./small-client.js";
import { recall, remember } from "./storage.js";

/** @import { Client } from "../client/client.js" */
/** @import { Translator } from "./text/translator.js" */

export const CONNECTION = {
  /** The server's address. By default it is the one that served the script, or else the page. */
  server: "",
  /** A player's bearer token. Without one, the element plays as a guest. */
  token: "",
  /** Used in place of `server` and `token`. */
  client: /** @type {Client | null} */ (null),
};

/** @type {Map<string, Promise<Client>>} The elements of a page share one guest on each server. */
const guests = new Map();

/**
 * @param {Translator} t
 * @param {typeof CONNECTION} settings
 * @param {boolean} needsPlayer
 */
export async function connect(t, { server, token, client }, needsPlayer) {
  const [, home = "/"] = import.meta.url.match(/^(http.*)\/client\/(?:bundle|elements)\//) ?? [];
  const given = client ?? new SmallClient(server || home, { token: token || null });
  const { url } = given;
  if (await refusesThisPage(url)) throw new Error(t("error.origin", { origin: self.origin }));
  if (client || token || !needsPlayer) return given;
  const guest = guests.get(url) ?? becomeGuest(url);
  guests.set(url, guest);
  guest.catch(() => guests.delete(url));
  return guest;
}

/** @param {string} url */
async function becomeGuest(url) {
  const key = `token:${url}`;
  const client = new SmallClient(url, {
    token: recall("localStorage", key),
    onToken: (token) => remember("localStorage", key, token ?? ""),
  });
  await client.createGuest();
  return client;
}

/**
 * A browser does not say why a request failed. But any page may read the package's own files, so if
 * one of those comes and nothing else does, the cause is this page's origin.
 * @param {string} url
 */
async function refusesThisPage(url) {
  if (new URL(url).origin === self.origin) return false;
  /** @param {string} path */
  const answers = (path) =>
    fetch(url + path, { cache: "no-store", signal: AbortSignal.timeout(10_000) }).then(
      () => true,
      () => false,
    );
  // Asking twice tells a refusal from a server that was just starting.
  return (
    !(await answers("/healthz")) &&
    (await answers("/client/index.js")) &&
    !(await answers("/healthz"))
  );
}
