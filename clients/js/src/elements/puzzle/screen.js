/** One puzzle. It puts the parts together, and redraws them when anything changes. */

import { aboutTheDraft } from "../table/guidance.js";
import { rulesButton } from "../table/help.js";
import { layOut } from "../table/layout.js";
import { draftKeeper } from "../table/saved-draft.js";
import { Table } from "../table/table.js";
import { tray } from "../table/tray.js";
import { dotted, wordList } from "../text/names.js";
import { Dictionary } from "../ui/definitions.js";
import { fill, focusIn, h, whenChanged } from "../ui/dom.js";
import { holdTaps } from "../ui/double-tap.js";
import { playList } from "../ui/plays.js";
import { heading, resultCard } from "./results.js";
import { isOpen } from "./series.js";

/** @import { Play, Puzzle } from "../../types.js" */
/** @import { Message } from "../table/guidance.js" */

/**
 * @param {HTMLElement & import("./element.js").PuzzleProperties} host
 * @param {import("../element.js").Showing} showing
 * @param {import("./source.js").PuzzleSource} source
 * @param {(puzzle: Puzzle) => void} turnTo
 */
export function puzzleScreen(host, { surface, signal, show, emit }, source, turnTo) {
  const { t, attempt } = surface;
  const { series } = source;
  const { rules, lexicon } = source.getSnapshot();
  const table = new Table(surface, source, rules, lexicon, draw);
  const dictionary = new Dictionary(surface, lexicon, (word) =>
    series.client.checkWord(lexicon.id, word),
  );

  const submit = attempt(async () => {
    const { tries_left } = source.puzzle;
    if (!table.hasLaid) return;
    await table.submit();
    if (!table.refused && source.puzzle.tries_left === tries_left) surface.toast(t("puzzle.again"));
  });
  const giveUp = attempt(async () => {
    const verb = t("tool.give_up");
    if (await surface.confirmed(verb, t("puzzle.give_up"), verb)) await source.giveUp();
  });
  const hand = tray(table, [
    !source.puzzle.date && [
      "hint",
      attempt(source.hint),
      () => table.canLay && !source.puzzle.hint,
    ],
    ["give_up", giveUp, () => table.canLay],
    ["submit", submit, () => table.canLay && table.hasLaid],
  ]);
  const top = h("div", { class: "players series", part: "series" });
  const plays = h("div", { class: "plays" });
  const extras = h("div", { class: "extras" }, rulesButton(table), h("slot", { name: "extras" }));
  const sidebar = h("div", { class: "sidebar card", part: "sidebar" }, plays, extras);

  /** @param {Play} [chosen] One of the best plays, in place of the first. */
  function showAnswer(chosen) {
    const { board, seat, best } = source.puzzle;
    if (!best) return;
    const { tiles, words, score } = chosen ?? best[0];
    table.viewport.showAll();
    const answer = tiles.map((tile) => ({ ...tile, seat }));
    table.board.show({
      tiles: [...board, ...answer],
      recent: tiles.map(({ cell }) => cell),
      words,
      score,
    });
    const context = { t, rules: table.rules, dictionary };
    fill(plays, h("h2", {}, t("replay.best")), playList(context, best, chosen, showAnswer));
    if (chosen) table.board.element.scrollIntoView({ block: "nearest" });
  }

  const card = () =>
    isOpen(source.puzzle) ? null : resultCard(surface, dictionary, series, source.puzzle, turnTo);
  const showPuzzle = whenChanged((/** @type {Puzzle} */ puzzle) => {
    fill(top, heading(t, series, puzzle, turnTo));
    const themes = dotted(puzzle.themes.map((theme) => t.maybe(`theme.${theme}`)));
    fill(plays, h("h2", {}, rules.title), h("p", { class: "facts" }, themes));
    showAnswer();
    if (!isOpen(puzzle)) surface.announce(card()?.textContent ?? "");
    emit("update", { puzzle, round: series.round });
  });
  const keepDraft = draftKeeper(table, source.puzzle.id);

  function draw() {
    const { puzzle } = source;
    if (signal.aborted) return;
    if (isOpen(puzzle)) table.show(null, puzzle.hint ?? undefined);
    showPuzzle(puzzle);
    hand.update(aboutTheDraft(table) ?? aboutThePuzzle(table, puzzle), card());
    keepDraft();
  }

  const hadFocus = focusIn(surface.root);
  show(layOut(table, { heading: top, tray: hand.element, sidebar }, { host, signal, submit }));
  holdTaps(surface.root);
  if (hadFocus) table.focus();
  for (const stop of [table.draft.subscribe(draw), source.subscribe(draw)]) {
    signal.addEventListener("abort", stop);
  }
}

/**
 * @param {Table} table
 * @param {Puzzle} puzzle
 * @returns {Message}
 */
function aboutThePuzzle({ t }, { attempts, tries_left, hint }) {
  const last = attempts.at(-1);
  const play = last && t("play.for", { words: wordList(last.words), score: last.score });
  return {
    lead: t(play ? "puzzle.better" : "puzzle.find", { play }),
    rest: [
      t("puzzle.tries", { count: tries_left }),
      " ",
      hint && t("puzzle.hint", { cells: t.list(hint) }),
    ],
  };
}
