/** How to play. */

import { isSpecial } from "../../draft/rack.js";
import { looseTile, tileCounts } from "../board/tile.js";
import { languageName, tileName } from "../text/names.js";
import { houseRules } from "../text/terms.js";
import { h, hasKeyboard } from "../ui/dom.js";
import { credits } from "../ui/widgets.js";

/** @import { Game, Lexicon, Rules } from "../../types.js" */
/** @import { Translator } from "../text/translator.js" */

/**
 * @param {import("./table.js").Table} table
 * @param {Game} [game]
 */
export function rulesButton(table, game) {
  return h("button", { class: "rules", onclick: () => openHelp(table, game) }, table.t("help"));
}

/** @param {HTMLElement} host Nothing happens until it has been drawn. */
export function pressRules(host) {
  /** @type {HTMLElement | null | undefined} */ (host.shadowRoot?.querySelector(".rules"))?.click();
}

/**
 * @param {import("./table.js").Table} table
 * @param {Game} [game]
 */
function openHelp(table, game) {
  const { t, surface, rules, lexicon } = table;
  const help = howToPlay(t, rules, lexicon, game);
  // Otherwise the focus would go to the credits, and scroll to the end.
  Object.assign(help, { tabIndex: -1, autofocus: true });
  // The dialog gives the focus back to where it was, and Enter should then submit.
  table.focus();
  surface.openDialog(t("help.title", { game: rules.title }), help);
}

/** @param {string[]} texts An entry of the catalogue has a line for each point. */
function bullets(...texts) {
  const lines = texts.flatMap((text) => text.split("\n")).filter(Boolean);
  return h(
    "ul",
    {},
    lines.map((line) => h("li", {}, line)),
  );
}

/**
 * @param {Translator} t
 * @param {Rules} rules
 * @param {Lexicon} lexicon
 * @param {Game} [game] For its house rules and its time bank.
 */
export function howToPlay(t, rules, lexicon, game) {
  const house = game ? houseRules(t, game.options.house_rules, game) : [];
  const special = rules.tiles.filter(({ tile }) => isSpecial(tile));
  const legend = special.map(({ tile }) =>
    h("span", {}, looseTile(rules, tile, null), tileName(t, { tile })),
  );
  const label = t("help.credits");
  return h(
    "div",
    { class: "how" },
    bullets(...paragraphs(t, rules), game?.options.time_bank ? t("help.bank") : ""),
    house.length > 0 && [h("h3", {}, t("help.house")), bullets(...house)],
    legend.length > 0 && h("p", { class: "legend" }, legend),
    aboutTheLetters(t, rules, lexicon),
    rules.word_checks.includes("challenge") && [
      h("h3", {}, t("help.challenges")),
      bullets(t("help.challenges.text")),
    ],
    h("h3", {}, t("help.laying")),
    bullets(t("help.laying.text"), hasKeyboard() ? "" : t("help.laying.zoom")),
    hasKeyboard() && aboutTheKeys(t, special.length > 0),
    lexicon.credits && h("details", {}, h("summary", {}, label), credits(label, lexicon.credits)),
  );
}

/**
 * @param {Translator} t
 * @param {Rules} rules
 */
function paragraphs(t, { game, numbers, starts, how_to_play }) {
  const own = t.maybe(`rules.${game}`, {
    ...numbers,
    blue: starts[0].cell,
    red: starts.at(-1)?.cell,
  });
  if (!own) return how_to_play;
  return [...own.split("\n"), ...(numbers.full_rack_points ? [t("rules.classic", numbers)] : [])];
}

/**
 * @param {Translator} t
 * @param {boolean} special Whether the game has wilds, keys and pivots.
 */
function aboutTheKeys(t, special) {
  const lines = [t(special ? "help.keys.special" : "help.keys.plain"), t("help.keys.list")]
    .join("\n")
    .split("\n");
  const rows = lines.map((line) => {
    const [keys, effect] = line.split(" = ");
    return [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, effect)];
  });
  return [h("h3", {}, t("help.keys")), h("p", {}, t("help.keys.text")), h("dl", {}, rows)];
}

/**
 * @param {Translator} t
 * @param {Rules} rules
 * @param {Lexicon} lexicon
 */
function aboutTheLetters(t, rules, { id, language, spellings }) {
  const kinds = rules.tiles.filter(({ tile }) => !isSpecial(tile));
  const joined = kinds.map(({ tile }) => tile).filter((tile) => /\p{L}.*\p{L}/u.test(tile));
  const [written, spelt] = Object.entries(spellings).find(([text]) => /\p{L}/u.test(text)) ?? [];
  const notes = [
    t("help.letters.text", { language: languageName(t, language), list: id }),
    kinds.some(({ count }) => !count) &&
      t(kinds.length < rules.tiles.length ? "help.letters.wild" : "help.letters.never"),
    joined.length > 0 &&
      t("help.letters.joined", { letters: t.list(joined), count: joined.length, first: joined[0] }),
    spelt && t("help.letters.spelt", { written, spelt }),
  ];
  return [
    h("h3", {}, t("help.letters")),
    h("p", {}, notes.filter(Boolean).join(" ")),
    tileCounts(t, { ...rules, language }, kinds, null),
  ];
}
