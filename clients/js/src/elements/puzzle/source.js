import { ApiError } from "../../errors.js";
import { Observable } from "../../observable.js";
import { isOpen } from "./series.js";

/** @import { Turn } from "../../draft/source.js" */
/** @import { Lexicon, Placement, Puzzle, Rules } from "../../types.js" */
/** @import { Series } from "./series.js" */

/** One puzzle, in the form that a draft takes: each try is a turn. */
export class PuzzleSource {
  #state;

  /**
   * @param {Series} series
   * @param {Puzzle} puzzle
   * @param {Rules} rules
   * @param {Lexicon} lexicon
   */
  constructor(series, puzzle, rules, lexicon) {
    this.series = series;
    this.#state = new Observable(
      { puzzle, game: turnOf(puzzle), rules, lexicon, sending: false },
      () => {},
    );
    this.subscribe = this.#state.subscribe.bind(this.#state);
  }

  getSnapshot = () => this.#state.snapshot;

  get puzzle() {
    return this.getSnapshot().puzzle;
  }

  /**
   * @param {readonly Placement[]} tiles
   * @param {AbortSignal} signal
   */
  preview(tiles, signal) {
    return this.series.client.previewAttempt(this.puzzle.id, tiles, { signal });
  }

  /** @param {readonly Placement[]} tiles */
  play(tiles) {
    return this.#change(async () => {
      const { verdict, puzzle } = await this.series.client.attemptPuzzle(this.puzzle.id, tiles);
      if (!verdict.legal)
        throw new ApiError(422, { code: "illegal_play", violations: verdict.violations });
      return puzzle;
    });
  }

  hint = () => this.#change(() => this.series.client.getPuzzleHint(this.puzzle.id));

  giveUp = () => this.#change(() => this.series.client.giveUpPuzzle(this.puzzle.id));

  /** @param {() => Promise<Puzzle>} request */
  async #change(request) {
    let { puzzle } = this;
    this.#state.update({ sending: true });
    try {
      puzzle = await request();
      await this.series.note(puzzle);
    } finally {
      this.#state.update({ puzzle, game: turnOf(puzzle), sending: false });
    }
  }
}

/**
 * @param {Puzzle} puzzle
 * @returns {Turn}
 */
function turnOf(puzzle) {
  const { board, rack, seat, tries_left } = puzzle;
  const status = isOpen(puzzle) ? "active" : "finished";
  return {
    status,
    board,
    rack,
    you: seat,
    to_move: seat,
    turn: -tries_left,
    last_event: -tries_left,
  };
}
