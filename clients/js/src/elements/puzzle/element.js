/** `<wordnet-puzzle>`: finds its puzzles, and shows one after another. */

import { withHouseRules } from "../../house-rules.js";
import { CONNECTION, connect } from "../connect.js";
import { elementClass } from "../element.js";
import { PUZZLE } from "../styles/puzzle.js";
import { pressRules } from "../table/help.js";
import { TABLE_STYLES } from "../table/styles.js";
import { h } from "../ui/dom.js";
import { noticeCard } from "../ui/widgets.js";
import { puzzleScreen } from "./screen.js";
import { Series } from "./series.js";
import { PuzzleSource } from "./source.js";

/** @import { DailyRound, Puzzle } from "../../types.js" */

const PROPERTIES = {
  ...CONNECTION,
  /** The id of one puzzle. */
  puzzle: "",
  /** `bridge` or `hex`, for that game's daily round. */
  daily: "",
  /** Of that round. By default it is today on this device. */
  date: "",
  /** The id of a finished game, for the plays that the player missed in it. */
  fromGame: "",
  /** With none of those, it shows puzzles without end, of this rule set and theme. */
  rules: "",
  theme: "",
  /** For those, or for the daily round. */
  lexicon: "",
  /** Take keys wherever on the page the focus is. */
  pageKeys: false,
};

/** @typedef {typeof PROPERTIES} PuzzleProperties */
/** @typedef {{ update: { puzzle: Puzzle, round: DailyRound | null } }} PuzzleEvents */

export class WordNetPuzzle extends elementClass({
  properties: PROPERTIES,
  events: /** @type {PuzzleEvents} */ ({}),
  styles: [...TABLE_STYLES, PUZZLE],
  start,
}) {
  /** Open How to play over the puzzle. */
  showRules() {
    pressRules(this);
  }
}

/**
 * @param {HTMLElement & PuzzleProperties} host
 * @param {import("../element.js").Showing} showing
 * @returns {Promise<void>}
 */
async function start(host, showing) {
  const { surface, signal, show } = showing;
  const { t } = surface;
  show(h("p", { class: "loading" }, t("loading")));
  const client = await connect(t, host, true);
  const series = new Series(client, host, signal);
  const first = await series.open();
  if (!first) return show(noticeCard(t("puzzle.none"), h("slot", { name: "actions" })));
  const [rules, lexicon] = await Promise.all([
    client.getRules(first.rules, { lexicon: first.lexicon, signal }),
    client.getLexicon(first.lexicon, { signal }),
  ]);
  let shown = new AbortController();
  signal.addEventListener("abort", () => shown.abort());

  /** @param {Puzzle} puzzle */
  const turnTo = (puzzle) => {
    signal.throwIfAborted();
    shown.abort();
    shown = new AbortController();
    const source = new PuzzleSource(
      series,
      puzzle,
      withHouseRules(rules, puzzle.bonus_cells),
      lexicon,
    );
    puzzleScreen(host, { ...showing, signal: shown.signal }, source, turnTo);
  };
  turnTo(first);
}
