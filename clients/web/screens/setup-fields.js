/** The choices that a new game, a quick game and a tournament share. */

import { fill, h } from "../dom.js";
import { choiceField } from "../widgets.js";
import { languageName, timeAllowed, usualRules } from "../wording.js";

/** @import { Lexicon, Rules } from "../../client/index.js" */

const CLOCKS = [
  ...["30", "60", "120", "300", "900", "3600", "86400", "259200"],
  ...["300+0", "300+5", "600+5", "1500+10", "259200+0", "259200+86400"],
];

/** @type {Record<string, string | undefined>} */
const LISTS = {
  "family-2": "Everyday words that a family would accept, with nothing offensive.",
  "family-1": "The older family list, without newer words such as APP and OK.",
  "family-80": "For serious players: rare words too, such as QI and ZA.",
  "spanish-1": "Spanish words with their inflections, and tiles for CH, LL, RR and Ñ.",
  "french-1": "French words with their inflections. Accents are left off.",
};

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

/**
 * Its value is a turn's seconds, such as "60", or a bank and its increment, such as "300+0".
 * @param {string} chosen
 */
export function clockField(chosen, { optional = false } = {}) {
  const times = [...(optional ? ["0"] : []), ...CLOCKS].map((value) => [
    value,
    timeAllowed(clockOf(value)),
  ]);
  return choiceField("Clock", "clock", times, chosen);
}

/** @param {string} value Of a `clockField`. */
export function clockOf(value) {
  const [seconds, increment] = value.split("+").map(Number);
  return increment === undefined
    ? { turn_seconds: seconds }
    : { turn_seconds: 0, time_bank: { seconds, increment } };
}

/**
 * The field, and a line that says whom the chosen list suits.
 * @param {Lexicon[]} lexicons
 * @param {string} [chosen]
 */
export function lexiconField(lexicons, chosen) {
  const choices = lexicons.map(({ id, language, size }) => [
    id,
    `${languageName(language)}: ${id}, ${size.toLocaleString()} words`,
  ]);
  const field = choiceField("Language and word list", "lexicon", choices, chosen);
  const note = h("p", { class: "quiet", "aria-live": "polite" });
  const select = /** @type {HTMLSelectElement} */ (field.querySelector("select"));
  const explain = () => {
    const { id, built_in } = lexicons[select.selectedIndex];
    fill(note, built_in ? LISTS[id] : "Added by whoever runs this server.");
  };
  select.addEventListener("change", explain);
  explain();
  return h("div", { class: "noted" }, field, note);
}

/** @param {string} [chosen] */
export function ratedField(chosen) {
  const choices = [
    ["", "Just for fun"],
    ["rated", "Rated (accounts only)"],
  ];
  return choiceField("Rating", "rated", choices, chosen);
}
