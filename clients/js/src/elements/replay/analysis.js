/** What a review adds to a replay: the best plays of each turn, and how each player did. */

import { seatName, tileName } from "../text/names.js";
import { h, inLanguage } from "../ui/dom.js";
import { seatMark } from "../ui/icons.js";
import { playList } from "../ui/plays.js";

/** @import { Play, Review } from "../../types.js" */
/** @import { Party } from "../text/names.js" */
/** @import { Context } from "../ui/plays.js" */
/** @import { Turn } from "./turns.js" */

/**
 * @param {Context} context
 * @param {Turn} turn
 * @param {Play | undefined} chosen
 * @param {(play: Play | undefined) => void} choose
 */
export function bestPlays(context, { best, missed, withdrawn }, chosen, choose) {
  const { t } = context;
  if (!best.length) return null;
  const verdict = withdrawn ? "replay.withdrawn" : missed ? "replay.missed" : "replay.perfect";
  const pill = h("span", { class: `pill ${missed ? "" : "lit"}` }, t(verdict, { count: missed }));
  return [h("h2", {}, t("replay.best"), pill), playList(context, best, chosen, choose)];
}

/**
 * @param {Context} context
 * @param {Turn} turn
 * @param {Play | undefined} chosen
 * @param {(play: Play | undefined) => void} choose
 */
export function chances(context, { win_chance, chance_lost = 0, strongest }, chosen, choose) {
  const { t } = context;
  if (typeof win_chance !== "number") return null;
  const [kept, possible] = [percent(win_chance), percent(win_chance + chance_lost)];
  const better = possible > kept ? strongest : null;
  const isPlay = better?.type === "play";
  const text = [
    t("replay.chance", { percent: kept }),
    better && t("replay.stronger", { percent: possible }),
    better && !isPlay && t(better.type === "pass" ? "tool.pass" : "tool.exchange"),
    better?.exchanged.map((tile) => tileName(t, { tile })).join(", "),
  ];
  return h(
    "div",
    { class: "chances" },
    h("p", { class: "quiet" }, text.filter(Boolean).join(" ")),
    isPlay && playList(context, [better], chosen, choose, "stronger"),
  );
}

/** @param {number} share */
function percent(share) {
  return Math.round(share * 100);
}

/**
 * @param {Context} context
 * @param {Party} party
 * @param {readonly number[]} scores
 * @param {Review | null} review
 * @param {(index: number) => void} goTo
 */
export function summary({ t, rules }, party, scores, review, goTo) {
  /** @type {(review: Review, seat: number) => HTMLElement} */
  const assessment = ({ players, turns }, seat) => {
    const { accuracy, missed, best_plays, plays, highest_turn } = players[seat];
    const { win_accuracy, worst_turn } = players[seat];
    // The accuracy of someone who never had a play is 1, which is nothing to boast of.
    if (!plays && !missed) return h("p", { class: "quiet" }, t("replay.idle"));
    const index = turns.findIndex(({ turn, type }) => turn === highest_turn && type === "play");
    const worst = turns.findIndex((each) => each.turn === worst_turn && each.seat === seat);
    const { words, score } = turns[index] ?? {};
    const label =
      words && t.rich("play.for", { words: inLanguage(rules.language, words[0].text), score });
    const play = h("button", { class: "link", onclick: () => goTo(index) }, h("span", {}, label));
    return h(
      "p",
      { class: "quiet" },
      t("replay.took", { percent: percent(accuracy), missed }),
      plays > 0 && [" ", t("replay.found", { best: best_plays, count: plays })],
      words && [" ", t.rich("replay.highest", { play })],
      [h("br"), t("replay.kept", { percent: percent(win_accuracy) }), " "],
      worst >= 0 && h("button", { class: "link", onclick: () => goTo(worst) }, t("replay.worst")),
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
