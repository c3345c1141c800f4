import { today } from "../../dates.js";
import { dailyLink } from "../links.js";

/** @import { Client } from "../../client/client.js" */
/** @import { DailyRound, Puzzle, Schemas } from "../../types.js" */
/** @import { PuzzleProperties } from "./element.js" */

/** The puzzles that an element goes through: a daily round, a game's, a single one, or no end of them. */
export class Series {
  #wanted;
  #options;
  /** @type {readonly Puzzle[]} Empty if they have no end. */
  puzzles = [];
  /** @type {DailyRound | null} */
  round = null;

  /**
   * @param {Client} client
   * @param {PuzzleProperties} wanted
   * @param {AbortSignal} signal
   */
  constructor(client, wanted, signal) {
    this.client = client;
    this.#wanted = wanted;
    this.#options = { signal };
  }

  /** The puzzle to begin with. There is none if a game had no play that was missed. */
  async open() {
    const { puzzle, daily, date, fromGame } = this.#wanted;
    if (puzzle) this.puzzles = [await this.client.getPuzzle(puzzle, this.#options)];
    else if (daily) await this.#readRound(date || today());
    else if (fromGame)
      this.puzzles = (await this.client.makeGamePuzzles(fromGame, this.#options)).puzzles;
    return (await this.next()) ?? this.puzzles.at(-1);
  }

  /** Where the daily round is on the server's own page. */
  get link() {
    return `${this.client.url}/${dailyLink(this.#wanted.daily, this.#wanted.lexicon)}`;
  }

  get hasNext() {
    return this.#isEndless || this.puzzles.some(isOpen);
  }

  async next() {
    if (!this.#isEndless) return this.puzzles.find(isOpen);
    const { rules, lexicon, theme } = this.#wanted;
    const named = Object.entries({ rules, lexicon, theme }).filter(([, value]) => value);
    return this.client.nextPuzzle(
      /** @type {Schemas["PuzzleRequest"]} */ (Object.fromEntries(named)),
      this.#options,
    );
  }

  /** @param {Puzzle} puzzle As the server has just given it. */
  async note(puzzle) {
    this.puzzles = this.puzzles.map((known) => (known.id === puzzle.id ? puzzle : known));
    if (this.round && !this.hasNext) await this.#readRound(this.round.date);
  }

  get #isEndless() {
    const { puzzle, daily, fromGame } = this.#wanted;
    return !(puzzle || daily || fromGame);
  }

  /** @param {string} date */
  async #readRound(date) {
    const { daily, lexicon } = this.#wanted;
    this.round = await this.client.getDailyRound(
      daily,
      { date, lexicon: lexicon || null },
      this.#options,
    );
    this.puzzles = this.round.puzzles;
  }
}

/** @param {Puzzle} puzzle */
export function isOpen({ status }) {
  return status === "open";
}
