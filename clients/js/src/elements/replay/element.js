/** `<wordnet-replay>`: a finished game, a move at a time. It makes no request. */

import { elementClass } from "../element.js";
import { BOARD } from "../styles/board.js";
import { CHART } from "../styles/chart.js";
import { PANEL } from "../styles/panel.js";
import { REPLAY } from "../styles/replay.js";
import { replayScreen } from "./screen.js";

/** @import { GameEvent, GameRecord, Lexicon, Review, Rules } from "../../types.js" */
/** @import { LookUp } from "../ui/definitions.js" */

const PROPERTIES = {
  /** The reply of `getRules`, for the game's word list. */
  rules: /** @type {Rules | null} */ (null),
  /** The reply of `getRecord`. */
  record: /** @type {GameRecord | null} */ (null),
  /** The reply of `getReview`, to show the best plays that each rack had. */
  review: /** @type {Review | null} */ (null),
  /** The game's events, to tell a forfeit from a resignation. */
  events: /** @type {readonly GameEvent[]} */ ([]),
  /** One for each seat. */
  names: /** @type {readonly (string | null)[]} */ ([]),
  /** The seat to call "You". */
  you: /** @type {number | null} */ (null),
  /** The game's word list, for its language and its credits. */
  lexicon: /** @type {Lexicon | null} */ (null),
  /** Lets words open their definitions. */
  lookUp: /** @type {LookUp | null} */ (null),
  /** The move that is shown, from 1. */
  move: 1,
  /** Take keys wherever on the page the focus is. */
  pageKeys: false,
};

/** @typedef {typeof PROPERTIES} ReplayProperties */
/** @typedef {{ move: { move: number } }} ReplayEvents */

export class WordNetReplay extends elementClass({
  properties: PROPERTIES,
  events: /** @type {ReplayEvents} */ ({}),
  styles: [BOARD, PANEL, CHART, REPLAY],
  start: replayScreen,
}) {}
