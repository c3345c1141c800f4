/** How to play, and where the words come from. */

import { isSpecial, looseTile, tileLabel } from "../board/tile.js";
import { meanings } from "../definitions.js";
import { fill, h, hasKeyboard } from "../dom.js";
import { shortcuts } from "../game/keyboard.js";
import { languageName } from "../languages.js";
import { helpLink } from "../links.js";
import { allLexicons, allRules, client } from "../session.js";
import { choiceField, credits, form, openDialog, tabs, textField } from "../widgets.js";
import { listed, usualRules } from "../wording.js";

/** @import { Lexicon, Rules } from "../../client/index.js" */

const CHALLENGES = [
  "A game can be set up so that words stand unless they are challenged. Then a false word goes on the board and scores like any other.",
  "The next player may challenge it before they move. A false play is taken back, and its owner loses the points and the turn.",
  "A challenge that fails costs nothing, and either way the challenger still has their turn. The computer never bluffs, and challenges every false word.",
];

/** @param {import("../main.js").Visit} visit */
export async function helpScreen({ id, query, signal }) {
  const lexicons = await allLexicons();
  const asked = lexicons.find(({ id }) => id === query.get("lexicon"));
  const lexicon = asked ?? lexicons[0];
  const games = usualRules(
    asked ? (await client.listRules({ lexicon: asked.id, signal })).rules : await allRules(),
  );
  const rules = games.find(({ game }) => game === id) ?? games[0];
  const current = id === "words" ? id : rules.game;
  const topics = [...games.map(({ game, title }) => [game, title]), ["words", "Dictionary"]];
  return h(
    "div",
    { class: "page prose" },
    h("h1", {}, "How to play"),
    tabs(
      "Topics",
      topics.map(([name, title]) => [helpLink(name, asked?.id), title, name === current]),
    ),
    id === "words"
      ? dictionary(lexicons, lexicon)
      : h("section", { class: "card" }, h("h2", {}, rules.title), howToPlay(rules, lexicon)),
  );
}

/**
 * @param {Rules} rules
 * @param {Lexicon} lexicon
 */
export function openHowToPlay(rules, lexicon) {
  openDialog(`How to play ${rules.title}`, howToPlay(rules, lexicon));
}

/**
 * @param {Rules} rules
 * @param {Lexicon} lexicon
 */
function howToPlay(rules, lexicon) {
  const special = rules.tiles.filter(({ tile }) => isSpecial(tile));
  return h(
    "div",
    { class: "how" },
    h(
      "ul",
      {},
      rules.how_to_play.map((paragraph) => h("li", {}, paragraph)),
    ),
    special.length > 0 &&
      h(
        "p",
        { class: "legend" },
        special.map(({ tile }) => h("span", {}, looseTile(rules, tile, null), tile)),
      ),
    aboutTheLetters(rules, lexicon),
    rules.word_checks.includes("challenge") && [
      h("h3", {}, "Challenges"),
      h(
        "ul",
        {},
        CHALLENGES.map((paragraph) => h("li", {}, paragraph)),
      ),
    ],
    h("h3", {}, "Laying tiles"),
    h(
      "ul",
      {},
      h("li", {}, "Tap a tile and then a cell, or drag it there. Tap it again to take it back."),
      h(
        "li",
        {},
        "For a whole word, tap its first cell and then each tile in turn. Tap the arrow to change direction.",
      ),
      !hasKeyboard() && h("li", {}, "The board closes in where you tap. Drag it to look around."),
    ),
    hasKeyboard() && [
      h("h3", {}, "With a keyboard"),
      h("p", {}, "Type the whole word. Letters that are on the board already are stepped over."),
      h(
        "dl",
        {},
        shortcuts(special.length > 0).map(([keys, effect]) => [
          h("dt", {}, h("kbd", {}, keys)),
          h("dd", {}, effect),
        ]),
      ),
    ],
    lexicon.credits &&
      h(
        "details",
        {},
        h("summary", {}, "Credits for the word list"),
        credits(`Credits for ${lexicon.id}`, lexicon.credits),
      ),
  );
}

/**
 * @param {Rules} rules
 * @param {Lexicon} lexicon
 */
function aboutTheLetters(rules, { id, language, spellings }) {
  const kinds = rules.tiles.filter(({ tile }) => !isSpecial(tile));
  const joined = kinds.map(({ tile }) => tile).filter((tile) => /\p{L}.*\p{L}/u.test(tile));
  const [written, spelt] = Object.entries(spellings).find(([text]) => /\p{L}/u.test(text)) ?? [];
  const none =
    kinds.length < rules.tiles.length ? "needs a wild or a key" : "can’t be played in this game";
  const notes = [
    `The words are ${languageName(language)}, from ${id}. Beside each tile is how many a bag has.`,
    kinds.some(({ count }) => !count) && `A letter with none ${none}.`,
    joined.length > 0 &&
      `${listed(joined)} ${joined.length > 1 ? "each take" : "takes"} one tile, and can’t be made from separate ones. With a keyboard, type ${joined[0]} as it is written.`,
    spelt && `Some characters are laid as others: ${written} is ${spelt}.`,
  ];
  const items = kinds.map(({ tile, count }) =>
    h(
      "li",
      {},
      looseTile({ ...rules, language }, tile, null),
      h("span", { class: "spoken" }, `${tileLabel(rules, tile)}: `),
      count,
    ),
  );
  return [
    h("h3", {}, "The letters"),
    h("p", {}, notes.filter(Boolean).join(" ")),
    h("ul", { class: "unseen" }, items),
  ];
}

/**
 * @param {Lexicon[]} lexicons
 * @param {Lexicon} first
 */
function dictionary(lexicons, first) {
  const element = h("section", { class: "card" });
  const choices = lexicons.map(({ id, language }) => [id, `${languageName(language)}: ${id}`]);
  /** @param {Lexicon} lexicon */
  const show = (lexicon) =>
    fill(
      element,
      h("h2", {}, `The ${lexicon.id} word list`),
      lexicons.length > 1 && choiceField("Word list", "lexicon", choices, lexicon.id),
      ...aboutTheList(lexicon),
    );
  element.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement) show(lexicons[target.selectedIndex]);
  });
  show(first);
  return element;
}

/** @param {Lexicon} lexicon */
function aboutTheList(lexicon) {
  const { id, size, language: lang, credits: notice } = lexicon;
  const answer = h("div", { class: "definitions", role: "status" });
  /** @param {Record<string, string>} values */
  const check = async (values) => {
    const lookup = await client.checkWord(id, values.word.trim());
    fill(
      answer,
      Boolean(lookup.definitions?.length) &&
        h("p", {}, h("strong", { lang }, lookup.word), " is in the list."),
      meanings(lexicon, [lookup]),
    );
  };
  return [
    h("p", {}, `It has ${size.toLocaleString()} words.`),
    form(
      "Look it up",
      check,
      textField("Word", {
        name: "word",
        lang,
        pattern: " *\\p{L}[\\p{L}\\p{M}\\p{Po}’]* *",
        title: "Letters only",
        autocapitalize: "none",
      }),
      answer,
    ),
    notice && [h("h3", {}, "Credits"), credits(`Credits for ${id}`, notice)],
  ];
}
