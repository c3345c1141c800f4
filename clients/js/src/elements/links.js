/** Addresses on a server's own page. Secrets go after the #, so that they reach no server's log. */

/**
 * @param {string[]} path
 * @param {Record<string, string | null | undefined>} query
 */
export function link(path, query) {
  const pairs = Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#/${path.join("/")}${pairs.length ? `?${new URLSearchParams(pairs)}` : ""}`;
}

/** @type {(id: string, key?: string | null) => string} */
export const gameLink = (id, key) => link(["games", id], { key });

/** @type {(id: string, key?: string | null, move?: number | "best") => string} */
export const reviewLink = (id, key, move) => link(["review", id], { key, move: move?.toString() });

/** @type {(id: string, invite: string | null) => string} */
export const joinLink = (id, invite) => link(["join", id], { invite });

/** @type {(game: string, lexicon?: string | null) => string} */
export const dailyLink = (game, lexicon) => link(["daily", game], { lexicon });
