/** What words mean, with the notice that the definitions come under. */

import { explain } from "../text/errors.js";
import { fill, h, inLanguage } from "./dom.js";
import { credits } from "./widgets.js";

/** @import { Lexicon, Schemas, Word } from "../../types.js" */
/** @import { Translator } from "../text/translator.js" */
/** @import { Surface } from "./surface.js" */

/** @typedef {(word: string) => Promise<Schemas["WordLookup"]>} LookUp */

export class Dictionary {
  #surface;
  #lexicon;
  #lookUp;

  /**
   * @param {Surface} surface
   * @param {Lexicon | null} lexicon
   * @param {LookUp | null} lookUp Without it, words are plain text.
   */
  constructor(surface, lexicon, lookUp) {
    this.#surface = surface;
    this.#lexicon = lexicon;
    this.#lookUp = lookUp;
  }

  /**
   * A play's words, each of which opens its definition.
   * @param {readonly Pick<Word, "text">[]} words
   * @param {string | number} key Tells these apart from the same words elsewhere on the screen.
   */
  buttons(words, key) {
    const lang = this.#lexicon?.language;
    return words.flatMap(({ text }, index) => {
      const onclick = () => {
        const dialog = this.#surface.openDialog(text, this.define([text]));
        if (lang) dialog.querySelector("h2")?.setAttribute("lang", lang);
      };
      const attributes = {
        class: "word",
        "aria-haspopup": "dialog",
        "data-key": `${key} ${index}`,
      };
      const word = this.#lookUp
        ? h("button", { ...attributes, lang, onclick }, text)
        : inLanguage(lang, text);
      return index ? [", ", word] : [word];
    });
  }

  /**
   * It fills itself in when the answers come.
   * @param {string[]} words
   */
  define(words) {
    if (!this.#lookUp) return null;
    const { t } = this.#surface;
    const element = h("div", { class: "definitions", "aria-live": "polite" }, t("word.looking"));
    Promise.all([...new Set(words)].map(this.#lookUp))
      .then((lookups) => fill(element, meanings(t, this.#lexicon, lookups)))
      .catch((error) => fill(element, h("p", { class: "problem" }, explain(t, error))));
    return element;
  }
}

/**
 * @param {Translator} t
 * @param {Lexicon | null} lexicon
 * @param {Schemas["WordLookup"][]} lookups
 */
export function meanings(t, lexicon, lookups) {
  const { language: lang, definition_credits: notice } = lexicon ?? {};
  const lines = lookups.flatMap(({ word, valid, definitions = [] }) => {
    if (!definitions.length) {
      const values = { word: h("strong", { lang }, word) };
      return h("p", {}, t.rich(valid ? "word.undefined" : "word.false", values));
    }
    return definitions.map(({ lemma, part_of_speech, text }) =>
      h(
        "p",
        { lang },
        h("strong", {}, lemma),
        " ",
        part_of_speech && [h("i", { class: "quiet" }, part_of_speech), " "],
        text,
      ),
    );
  });
  if (!notice || !lookups.some(({ definitions }) => definitions?.length)) return lines;
  const label = t("word.credits");
  return [...lines, h("details", {}, h("summary", {}, label), credits(label, notice))];
}
