/** The API's facts, as the sentences that players read. The page's own screens are in English. */

import { en } from "../client/elements/text/en.js";
import * as errors from "../client/elements/text/errors.js";
import * as names from "../client/elements/text/names.js";
import * as terms from "../client/elements/text/terms.js";
import { translator } from "../client/elements/text/translator.js";
import { FIELD_ERRORS } from "./field-errors.js";

/** @import { Rules } from "../client/index.js" */

// With no entry the server's own sentence is shown, which says what was not found, or why.
export const t = translator("en", {
  ...en,
  ...FIELD_ERRORS,
  "error.not_found": "",
  "error.rate_limited": "",
  "error.suspended": "",
});

export const SIGNED_OUT = t("error.unauthenticated");
export const { capitalised, identified, isolated, mark, signed } = names;
export const listed = t.list;
export const explain = inEnglish(errors.explain);
export const duration = inEnglish(names.duration);
export const languageName = inEnglish(names.languageName);
export const seatName = inEnglish(names.seatName);
export const who = inEnglish(names.who);
export const conditions = inEnglish(terms.conditions);
export const houseRules = inEnglish(terms.houseRules);
export const timeAllowed = inEnglish(terms.timeAllowed);

/**
 * @template {unknown[]} Facts
 * @template Text
 * @param {(translator: typeof t, ...facts: Facts) => Text} word
 * @returns {(...facts: Facts) => Text}
 */
function inEnglish(word) {
  return (...facts) => word(t, ...facts);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * "Hex", or "Hex classic 1.0" for a version that is not the game's usual one.
 * @param {string} id
 * @param {Rules[]} all
 */
export function rulesName(id, all) {
  const rules = all.find((rules) => rules.id === id);
  if (!rules) return id;
  const usual = all.find(({ game }) => game === rules.game) === rules;
  return usual ? rules.title : capitalised(id.replaceAll("-", " "));
}

/**
 * The usual version of each game.
 * @param {Rules[]} all
 */
export function usualRules(all) {
  return all.filter((rules) => all.find(({ game }) => game === rules.game) === rules);
}

/** @param {string} time */
export function day(time) {
  const text = new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short" });
  return text.replaceAll(" ", "\u00a0");
}

/** @param {string} time */
export function moment(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
