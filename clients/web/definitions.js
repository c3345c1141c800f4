/** What words mean, with the notice that the definitions come under. */

import { fill, h } from "./dom.js";
import { client } from "./session.js";
import { credits, openDialog } from "./widgets.js";
import { explain } from "./wording.js";

/** @import { Lexicon, Schemas, Word } from "../client/index.js" */

/**
 * A play's words, each of which opens its definition.
 * @param {Lexicon} lexicon
 * @param {readonly Word[]} words
 * @param {string | number} key Tells these apart from the same words elsewhere on the screen.
 */
export function wordButtons(lexicon, words, key) {
  return words.flatMap(({ text }, index) => {
    const onclick = () => {
      const dialog = openDialog(text, definitions(lexicon, [text]));
      dialog.querySelector("h2")?.setAttribute("lang", lexicon.language);
    };
    const attributes = { class: "word", "aria-haspopup": "dialog", "data-key": `${key} ${index}` };
    return [
      index > 0 && ", ",
      h("button", { ...attributes, lang: lexicon.language, onclick }, text),
    ];
  });
}

/**
 * It fills itself in when the answers come.
 * @param {Lexicon} lexicon
 * @param {string[]} words
 */
export function definitions(lexicon, words) {
  const element = h("div", { class: "definitions", "aria-live": "polite" }, "Looking it up…");
  Promise.all([...new Set(words)].map((word) => client.checkWord(lexicon.id, word)))
    .then((lookups) => fill(element, meanings(lexicon, lookups)))
    .catch((error) => fill(element, h("p", { class: "problem" }, explain(error))));
  return element;
}

/**
 * @param {Lexicon} lexicon
 * @param {Schemas["WordLookup"][]} lookups
 */
export function meanings({ language: lang, definition_credits: notice }, lookups) {
  const lines = lookups.flatMap(({ word, valid, definitions = [] }) => {
    if (!valid) return h("p", {}, h("strong", { lang }, word), " is not in the list.");
    if (!definitions.length) {
      return h("p", {}, h("strong", { lang }, word), " is in the list. No definition is known.");
    }
    return definitions.map(({ lemma, part_of_speech, text }) =>
      h(
        "p",
        {},
        h("strong", { lang }, lemma),
        " ",
        part_of_speech && [h("i", { class: "quiet" }, part_of_speech), " "],
        text,
      ),
    );
  });
  if (!notice || !lookups.some(({ definitions }) => definitions?.length)) return lines;
  const summary = h("summary", {}, "Credits for the definitions");
  return [...lines, h("details", {}, summary, credits("Notice for the definitions", notice))];
}
