/** What a review adds to a replay: the best plays of each turn, and how each player did. */

import { whereabouts } from "../text/moves.js";
import { seatName, wordList } from "../text/names.js";
import { h, inLanguage } from "../ui/dom.js";
import { seatMark } from "../ui/icons.js";

/** @import { Play, Review } from "../../types.js" */
/** @import { TileRules } from "../board/tile.js" */
/** @import { Party } from "../text/names.js" */
/** @import { Translator } from "../text/translator.js" */
/** @import { Dictionary } from "../ui/definitions.js" */
/** @import { Turn } from "./turns.js" */

/**
 * @param {{ t: Translator, rules: TileRules, dictionary: Dictionary }} context
 * @param {Turn} turn
 * @param {Play | undefined} chosen
 * @param {(play: Play | undefined) => void} choose
 */
export function bestPlays({ t, rules, dictionary }, { best, missed, withdrawn }, chosen, choose) {
  if (!best.length) return null;
  const options = best.map((play, rank) => {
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
      "data-key": rank,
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
  const verdict = withdrawn ? "replay.withdrawn" : missed ? "replay.missed" : "replay.perfect";
  const pill = h("span", { class: `pill ${missed ? "" : "lit"}` }, t(verdict, { count: missed }));
  return [h("h2", {}, t("replay.best"), pill), h("ol", { class: "options" }, options)];
}

/**
 * @param {{ t: Translator, rules: TileRules }} context
 * @param {Party} party
 * @param {readonly number[]} scores
 * @param {Review | null} review
 * @param {(index: number) => void} goTo
 */
export function summary({ t, rules }, party, scores, review, goTo) {
  /** @type {(review: Review, seat: number) => HTMLElement} */
  const assessment = ({ players, turns }, seat) => {
    const { accuracy, missed, best_plays, plays, highest_turn } = players[seat];
    const index = turns.findIndex(({ turn, type }) => turn === highest_turn && type === "play");
    const { words, score } = turns[index] ?? {};
    const label =
      words && t.rich("play.for", { words: inLanguage(rules.language, words[0].text), score });
    const play = h("button", { class: "link", onclick: () => goTo(index) }, h("span", {}, label));
    return h(
      "p",
      { class: "quiet" },
      t("replay.took", { percent: Math.round(accuracy * 100), missed }),
      plays > 0 && [" ", t("replay.found", { best: best_plays, count: plays })],
      words && [" ", t.rich("replay.highest", { play })],
    );
  };
  const rows = scores.map((score, seat) =>
    h(
      "li",
      {},
      h(
        "p",
        { class: "move" },
        seatMark(seat),
        h("bdi", { class: "words" }, seatName(t, party, seat)),
        h("span", { class: "points" }, score),
      ),
      review && assessment(review, seat),
    ),
  );
  return h("ul", { class: "summary", "aria-label": t("replay.summary") }, rows);
}
