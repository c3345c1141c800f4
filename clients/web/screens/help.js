/** How to play, and where the words come from. */

import { looseTile } from "../board/tile.js";
import { fill, h } from "../dom.js";
import { SHORTCUTS } from "../game/keyboard.js";
import { allLexicons, allRules, client } from "../session.js";
import { form, textField } from "../widgets.js";

/** @import { Lexicon, Rules } from "/client/index.js" */

/** @param {import("../main.js").Visit} visit */
export async function helpScreen({ id }) {
  const [all, lexicons] = await Promise.all([allRules(), allLexicons()]);
  const games = all.filter((rules) => all.find(({ game }) => game === rules.game) === rules);
  const rules = games.find(({ game }) => game === id) ?? games[0];
  const current = id === "words" ? id : rules.game;
  const tabs = [...games.map(({ game, title }) => [game, title]), ["words", "Dictionary"]];
  return h(
    "div",
    { class: "page prose" },
    h("h1", {}, "How to play"),
    h(
      "nav",
      { class: "tabs", "aria-label": "Topics" },
      tabs.map(([name, title]) =>
        h("a", { href: `#/help/${name}`, "aria-current": name === current && "page" }, title),
      ),
    ),
    id === "words"
      ? lexicons.map(dictionary)
      : h("section", { class: "card" }, h("h2", {}, rules.title), howToPlay(rules)),
  );
}

/** @param {Rules} rules */
export function howToPlay(rules) {
  const special = rules.tiles.filter(({ tile }) => tile.length > 1);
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
      h("li", {}, "On a phone the board closes in where you tap. Drag it to look around."),
    ),
    h("h3", {}, "With a keyboard"),
    h(
      "dl",
      {},
      SHORTCUTS.map(([keys, effect]) => [h("dt", {}, h("kbd", {}, keys)), h("dd", {}, effect)]),
    ),
  );
}

/** @param {Lexicon} lexicon */
function dictionary({ id, size, credits }) {
  const answer = h("p", { role: "status" });
  /** @param {Record<string, string>} values */
  const check = async (values) => {
    const { word, valid } = await client.checkWord(id, values.word.trim());
    fill(answer, h("strong", {}, word), valid ? " is in the list." : " is not in the list.");
  };
  return h(
    "section",
    { class: "card" },
    h("h2", {}, `The ${id} word list`),
    h("p", {}, `It has ${size.toLocaleString()} words.`),
    form(
      "Look it up",
      check,
      textField("Word", {
        name: "word",
        pattern: " *[A-Za-z]+ *",
        title: "Letters only",
        autocapitalize: "none",
      }),
      answer,
    ),
    credits && [
      h("h3", {}, "Credits"),
      h("pre", { tabindex: 0, role: "region", "aria-label": `Credits for ${id}` }, credits),
    ],
  );
}
