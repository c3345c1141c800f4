/** How to play, and where the words come from. */

import { howToPlay } from "../../client/elements/table/help.js";
import { meanings } from "../../client/elements/ui/definitions.js";
import { fill, h } from "../dom.js";
import { helpLink } from "../links.js";
import { allLexicons, allRules, client } from "../session.js";
import { choiceField, credits, form, tabs, textField } from "../widgets.js";
import { languageName, t, usualRules } from "../wording.js";

/** @import { Lexicon } from "../../client/index.js" */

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
      : h("section", { class: "card" }, h("h2", {}, rules.title), howToPlay(t, rules, lexicon)),
  );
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
      meanings(t, lexicon, [lookup]),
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
