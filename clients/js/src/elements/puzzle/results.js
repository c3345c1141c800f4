/** How the player is doing: the row of puzzles above the board, and the card after each. */

import { signed } from "../text/names.js";
import { h } from "../ui/dom.js";
import { buttonRow, copyField, noticeCard } from "../ui/widgets.js";
import { isOpen } from "./series.js";

/** @import { DailyRound, Play, Puzzle } from "../../types.js" */
/** @import { Translator } from "../text/translator.js" */
/** @import { Surface } from "../ui/surface.js" */
/** @import { Series } from "./series.js" */

const BEST_SCORE = 100;

/**
 * @param {Translator} t
 * @param {Series} series
 * @param {Puzzle} shown
 * @param {(puzzle: Puzzle) => void} turnTo
 */
export function heading(t, { puzzles, round }, shown, turnTo) {
  const steps = puzzles.map((puzzle, index) => {
    const name = t("puzzle.number", { number: index + 1 });
    const attributes = {
      class: puzzle.status,
      "aria-label": isOpen(puzzle) ? name : `${name}, ${outcome(t, puzzle)}`,
      "aria-current": puzzle.id === shown.id && "step",
      onclick: () => turnTo(puzzle),
    };
    return h(
      "button",
      attributes,
      isOpen(puzzle) ? index + 1 : puzzle.status === "solved" ? "✓" : (puzzle.score ?? "✗"),
    );
  });
  const title = t(round ? "puzzle.daily" : shown.game_id ? "puzzle.missed" : "puzzle.endless", {
    rating: shown.rating,
  });
  const note = round && h("span", { class: "quiet" }, t("puzzle.streak", { count: round.streak }));
  return [h("p", {}, h("strong", {}, title), note), steps.length > 1 && steps];
}

/**
 * @param {Surface} surface
 * @param {import("../ui/definitions.js").Dictionary} dictionary
 * @param {Series} series
 * @param {Puzzle} puzzle
 * @param {(puzzle: Puzzle) => void} turnTo
 */
export function resultCard(surface, dictionary, series, puzzle, turnTo) {
  const { t } = surface;
  const { status, best, attempts, rated, rating_change } = puzzle;
  const round = series.round?.finished ? series.round : null;
  /** @type {(key: "puzzle.best" | "puzzle.yours", play?: Play) => import("../ui/dom.js").Leaf[]} */
  const line = (key, play) => {
    if (!play) return [];
    const words = dictionary.buttons(play.words.slice(0, 1), key);
    return [...t.rich(key, { play: t.rich("play.for", { words, score: play.score }) }), " "];
  };
  const next = surface.attempt(async () => turnTo((await series.next()) ?? puzzle));
  const card = noticeCard(
    round
      ? t("puzzle.total", { score: round.score, most: BEST_SCORE * round.puzzles.length })
      : outcome(t, puzzle),
    " ",
    h(
      "p",
      {},
      line("puzzle.best", best?.[0]),
      status === "failed" && line("puzzle.yours", attempts.at(-1)),
      rated && t("puzzle.rating", { change: signed(rating_change ?? 0) }),
    ),
    h("slot", { name: "notice" }),
    buttonRow(
      series.hasNext &&
        h("button", { class: "primary", "data-key": "next", onclick: next }, t("puzzle.next")),
      round &&
        h(
          "button",
          {
            class: "primary",
            "data-key": "share",
            onclick: () => share(surface, round, series.link),
          },
          t("share"),
        ),
      h("slot", { name: "actions" }),
    ),
  );
  card.classList.toggle("won", status === "solved");
  return card;
}

/**
 * @param {Translator} t
 * @param {Puzzle} puzzle
 */
function outcome(t, { status, score }) {
  if (status === "solved") return t("puzzle.solved");
  return t(typeof score === "number" ? "puzzle.score" : "puzzle.failed", {
    score,
    most: BEST_SCORE,
  });
}

/**
 * By the device's own sheet if it has one, and otherwise as text to copy.
 * @param {Surface} surface
 * @param {DailyRound} round
 * @param {string} link
 */
async function share({ t, openDialog }, round, link) {
  const text = `${round.share}\n${link}`;
  const isDone = await navigator.share?.({ text }).then(
    () => true,
    ({ name }) => name === "AbortError",
  );
  if (!isDone) openDialog(t("share"), copyField(t, t("puzzle.daily"), text));
}
