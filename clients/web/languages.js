/** Languages, word lists and rating pools, as players know them. */

import { capitalised, languageName } from "./wording.js";

/** @import { Lexicon } from "../client/index.js" */

/** Those with a built-in list, which are the ones with ratings. */
export const RATED_LANGUAGES = ["en", "es", "fr"];

/**
 * The language of a list, unless it is that of the server's default.
 * @param {string | null | undefined} id
 * @param {Lexicon[]} lexicons The default first.
 */
export function otherLanguage(id, lexicons) {
  const language = lexicons.find((lexicon) => lexicon.id === id)?.language;
  return language && language !== lexicons[0].language ? languageName(language) : null;
}

/**
 * "family-2", or "Spanish (spanish-1)" where the language is news.
 * @param {string | null | undefined} id
 * @param {Lexicon[]} lexicons
 */
export function listName(id, lexicons) {
  const language = otherLanguage(id, lexicons);
  return language ? `${language} (${id})` : id;
}

/** @type {(game: string, language: string) => string} */
export const poolOf = (game, language) => (language === "en" ? game : `${game}-${language}`);

/** @param {string} pool */
export function poolParts(pool) {
  const [game, language = "en"] = pool.split("-");
  return { game, language };
}

/**
 * "Bridge", or "Spanish Bridge".
 * @param {string} pool
 */
export function poolName(pool) {
  const { game, language } = poolParts(pool);
  return (language === "en" ? "" : `${languageName(language)} `) + capitalised(game);
}
