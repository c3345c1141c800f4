/** The choices that a new game, a quick game and a tournament share. */

import { languageName } from "../languages.js";
import { choiceField } from "../widgets.js";
import { duration, usualRules } from "../wording.js";

/** @import { Lexicon, Rules } from "../../client/index.js" */

const TURN_SECONDS = [30, 60, 120, 300, 900, 3600, 86400, 259200];

/**
 * @param {Rules[]} all
 * @param {string} [chosen]
 */
export function gameField(all, chosen) {
  return choiceField(
    "Game",
    "game",
    usualRules(all).map(({ id, title }) => [id, title]),
    chosen,
  );
}

/** @param {number} chosen */
export function clockField(chosen, { optional = false } = {}) {
  const times = TURN_SECONDS.map((seconds) => [seconds, duration(seconds)]);
  return choiceField(
    "Time for a turn",
    "seconds",
    optional ? [[0, "No clock"], ...times] : times,
    chosen,
  );
}

/**
 * @param {Lexicon[]} lexicons
 * @param {string} [chosen]
 */
export function lexiconField(lexicons, chosen) {
  const choices = lexicons.map(({ id, language, size }) => [
    id,
    `${languageName(language)}: ${id}, ${size.toLocaleString()} words`,
  ]);
  return choiceField("Language and word list", "lexicon", choices, chosen);
}

/** @param {string} [chosen] */
export function ratedField(chosen) {
  const choices = [
    ["", "Just for fun"],
    ["rated", "Rated (accounts only)"],
  ];
  return choiceField("Rating", "rated", choices, chosen);
}
