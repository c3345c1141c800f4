import { whereabouts } from "../text/moves.js";
import { wordList } from "../text/names.js";
import { h, inLanguage } from "./dom.js";

/** @import { Play } from "../../types.js" */
/** @import { TileRules } from "../board/tile.js" */
/** @import { Translator } from "../text/translator.js" */
/** @import { Dictionary } from "./definitions.js" */

/** @typedef {{ t: Translator, rules: TileRules, dictionary: Dictionary }} Context */

/**
 * Plays to choose among. The chosen one shows what its words mean.
 * @param {Context} context
 * @param {readonly Play[]} plays
 * @param {Play | undefined} chosen
 * @param {(play: Play | undefined) => void} choose
 * @param {string} [name] Tells two lists apart, so that the focus returns to the right one.
 */
export function playList({ t, rules, dictionary }, plays, chosen, choose, name = "best") {
  const options = plays.map((play, rank) => {
    const isChosen = play === chosen;
    const onclick = () => choose(isChosen ? undefined : play);
    const words = h(
      "span",
      { class: "words" },
      inLanguage(rules.language, wordList(play.words)),
      h("span", { class: "quiet" }, whereabouts(t, rules, play)),
    );
    const attributes = {
      class: "move",
      "data-key": name + rank,
      "aria-pressed": String(isChosen),
      onclick,
    };
    return h(
      "li",
      {},
      h("button", attributes, words, h("span", { class: "points" }, play.score)),
      isChosen && dictionary.define(play.words.map(({ text }) => text)),
    );
  });
  return h("ol", { class: "options" }, options);
}
