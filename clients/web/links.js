/** The page's addresses. Secrets go after the #, so that they reach no server's log. */

import { link } from "../client/elements/links.js";

export { dailyLink, gameLink, joinLink, reviewLink } from "../client/elements/links.js";

/** @type {(topic: string, lexicon?: string | null) => string} */
export const helpLink = (topic, lexicon) => link(["help", topic], { lexicon });

/** The account screen, which comes back to the present one after signing in. */
export function accountLink() {
  if (location.hash.startsWith("#/account")) return location.hash;
  return link(["account"], { next: location.hash.slice(2) });
}

/** @type {(id?: string) => string} Without an id, your own. */
export const profileLink = (id) => link(id ? ["players", id] : ["players"], {});

/** @type {(pool: string, kind?: string) => string} */
export const leaderboardLink = (pool, kind) => link(["leaderboards", pool], { kind });

/** @type {(id: string, invite?: string | null) => string} */
export const tournamentLink = (id, invite) => link(["tournaments", id], { invite });

/** Where a tournament's short code is typed. */
export const CODE_LINK = "#/code";

/**
 * The organiser's has the ways to enter too, which a computer that is not signed in can't read.
 * @param {import("../client/index.js").Tournament} tournament
 */
export function classroomLink({ id, watch_key: key, invite, code }) {
  return link(["classroom", id], { key, invite: code && invite, code });
}

/** @type {(rules: string, theme?: string, lexicon?: string | null) => string} */
export const puzzlesLink = (rules, theme, lexicon) => link(["puzzles", rules], { theme, lexicon });

/** @type {(lexicon?: string | null) => string} */
export const allPuzzlesLink = (lexicon) => link(["puzzles"], { lexicon });

/** @type {(gameId: string) => string} */
export const missedLink = (gameId) => link(["missed", gameId], {});

/** The screen that the address names. */
export function whereNow() {
  const [path, query] = location.hash.slice(2).split("?");
  const [name, id = ""] = path.split("/");
  return { name, id, query: new URLSearchParams(query) };
}

/** @type {(part: string, query?: Record<string, string | null>) => string} */
export const staffLink = (part, query = {}) => link(["staff", part], query);

/** @param {string} hash */
export function absolute(hash) {
  return new URL(hash, location.href).href;
}

/** @param {string} hash */
export function go(hash) {
  location.hash = hash;
}
