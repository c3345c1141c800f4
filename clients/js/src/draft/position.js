import { cellNamed, firstFree } from "./cursor.js";

/** @import { Rules } from "../types.js" */
/** @import { Cursor } from "./cursor.js" */
/** @import { RackTile } from "./rack.js" */
/** @import { Turn } from "./source.js" */

/**
 * Answers questions about the board as the player sees it. It has two kinds of tile: old ones, from
 * earlier turns, and laid ones, which the player has put down but not submitted.
 */
export class Position {
  #rules;
  #game;
  #rack;

  /**
   * @param {Rules} rules
   * @param {Turn} game
   * @param {readonly RackTile[]} rack
   */
  constructor(rules, game, rack) {
    this.#rules = rules;
    this.#game = game;
    this.#rack = rack;
  }

  get rules() {
    return this.#rules;
  }

  /** The cell that the player's first word must cover. */
  get startCell() {
    const { starts } = this.#rules;
    return (starts.find(({ seat }) => seat === this.#game.you) ?? starts[0]).cell;
  }

  /** @param {string} name */
  cell(name) {
    return cellNamed(this.#rules, name);
  }

  /** @param {string | null | undefined} cell */
  oldOn(cell) {
    return this.#game.board.find((tile) => tile.cell === cell);
  }

  /** @param {string | null | undefined} cell */
  laidOn(cell) {
    return cell ? this.#rack.find((held) => held.cell === cell) : undefined;
  }

  /** @param {string | null} cell */
  isTaken = (cell) => Boolean(this.oldOn(cell) ?? this.laidOn(cell));

  /**
   * The cell on which a tile laid at this cursor lands, or null if there is no room.
   * @param {Cursor} cursor
   */
  landing(cursor) {
    return firstFree(this.#rules, cursor, this.isTaken);
  }

  /**
   * Where the cursor goes once a letter has been laid on that cell: to the next free one.
   * @param {Cursor} from
   * @returns {Cursor}
   */
  cursorAfter({ cell, direction }) {
    const next = this.cell(cell).next[direction];
    return { cell: (next && this.landing({ cell: next, direction })) ?? cell, direction };
  }

  /**
   * Where the cursor goes once a letter has been typed there. It waits on a letter of the board, so
   * that the player sees whether typing that letter will step over it or lay another.
   * @param {Cursor} from
   * @returns {Cursor}
   */
  step({ cell, direction }) {
    return { cell: this.cell(cell).next[direction] ?? cell, direction };
  }

  /** @param {string | null} cell */
  letterOn(cell) {
    const tile = this.oldOn(cell) ?? this.laidOn(cell);
    return tile && tile.tile !== "pivot" ? (tile.letter ?? tile.tile) : null;
  }

  /**
   * Whether a word that has a tile on `from` could go on at `cell`, with no gap between them.
   * @param {string} from
   * @param {string} cell
   */
  adjoins(from, cell) {
    /** @type {(start: string, end: string, direction: number) => boolean} */
    const reaches = (start, end, direction) => {
      const next = this.cell(start).next[direction];
      return next === end || (next !== null && this.isTaken(next) && reaches(next, end, direction));
    };
    return this.#rules.directions.some(
      (_, direction) => reaches(from, cell, direction) || reaches(cell, from, direction),
    );
  }

  /**
   * The direction in which a word reaches a pivot on that cell. It comes from a laid tile if one
   * is there, or else from an old word. The cursor's own direction settles a tie.
   * @param {Cursor} cursor
   */
  directionInto({ cell, direction: pointing }) {
    const ranks = this.cell(cell).previous.map((name, direction) => {
      const tieBreak = direction === pointing ? 0.5 : 0;
      if (!name || !this.letterOn(name)) return tieBreak;
      if (this.laidOn(name)) return 3 + tieBreak;
      return (this.letterOn(this.cell(name).previous[direction]) ? 2 : 1) + tieBreak;
    });
    return ranks.indexOf(Math.max(...ranks));
  }

  /**
   * The cell of the laid pivot that the cursor has just left, if it has.
   * @param {Cursor} cursor
   */
  pivotBehind({ cell, direction }) {
    const behind = this.cell(cell).previous[direction];
    return this.laidOn(behind)?.tile === "pivot" ? behind : null;
  }

  /**
   * The tile in hand that is best for spelling this letter on that cell: the letter itself, or
   * else a wild or a key. While any key space is free, a key may go nowhere else. On one it comes
   * first, if the word so far could not stand without it.
   * @param {string} letter
   * @param {string} cell
   */
  tileFor(letter, cell) {
    if (this.#isKeySpace(cell)) {
      const order = this.#isAnchored(cell) ? [letter, "key"] : ["key", letter];
      return this.firstInHand(...order, "wild");
    }
    const waits = this.#rules.cells.some(({ name }) => this.#isKeySpace(name) && !this.oldOn(name));
    return waits ? this.firstInHand(letter, "wild") : this.firstInHand(letter, "wild", "key");
  }

  /**
   * A laid tile with this letter that is on a key space, where a key could take its place.
   * @param {string} letter
   */
  onKeySpace(letter) {
    return this.#rack.find(({ tile, cell }) => tile === letter && cell && this.#isKeySpace(cell));
  }

  /** @param {string} cell */
  #isKeySpace(cell) {
    return this.cell(cell).kind === "key_space";
  }

  /**
   * Whether the laid tiles, with one more on that cell, have a key or a start, or touch a letter.
   * @param {string} cell
   */
  #isAnchored(cell) {
    return [cell, ...this.#rack.flatMap((held) => held.cell ?? [])].some((name) => {
      const { next, previous } = this.cell(name);
      const touches = [...next, ...previous].some(
        (near) => this.oldOn(near) && this.letterOn(near),
      );
      return touches || name === this.startCell || this.laidOn(name)?.tile === "key";
    });
  }

  /** @param {string[]} tiles In order of preference. */
  firstInHand(...tiles) {
    const inHand = this.#rack.filter(({ cell }) => !cell);
    return tiles.flatMap((tile) => inHand.filter((held) => held.tile === tile)).at(0);
  }
}
