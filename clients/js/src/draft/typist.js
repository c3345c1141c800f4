import { Position } from "./position.js";
import * as racks from "./rack.js";

/** @import { Alphabet } from "../alphabet.js" */
/** @import { Game, Placement, Rules } from "../types.js" */
/** @import { Cursor } from "./cursor.js" */
/** @import { RackTile } from "./rack.js" */

/**
 * The part of a draft that typing changes.
 * @typedef {object} Layout
 * @property {readonly RackTile[]} rack
 * @property {readonly Placement[]} placements
 * @property {Cursor | null} cursor
 * @property {readonly string[]} jumped The letters that the cursor has just jumped over, which may
 *   yet be typed.
 */

/**
 * The last text that was typed, and the layout before it. The next key may make it another letter,
 * which is then laid in its place.
 * @typedef {{ text: string, before: Layout }} Stroke
 */

/** Works out what typed text lays. It changes nothing, so a text is laid whole or not at all. */
export class Typist {
  #rules;
  #game;
  #alphabet;

  /**
   * @param {Rules} rules
   * @param {Game} game
   * @param {Alphabet} alphabet
   */
  constructor(rules, game, alphabet) {
    this.#rules = rules;
    this.#game = game;
    this.#alphabet = alphabet;
  }

  /**
   * The stroke that this text makes: a new one, or the last one grown longer, as C is by H.
   * @param {string} text
   * @param {Layout} now
   * @param {Stroke | null} last
   * @returns {Stroke}
   */
  stroke(text, now, last) {
    const earlier = last ?? this.#strokeBehind(now);
    return earlier && this.#joins(earlier.text, text)
      ? { text: earlier.text + text, before: earlier.before }
      : { text, before: now };
  }

  /**
   * The layout after a stroke, or null if a letter is unknown, is lacking or has no room.
   * @param {Stroke} stroke
   */
  lay({ text, before }) {
    const letters = this.#alphabet.spell(text);
    /** @type {Layout | null} */
    let layout = letters && before;
    for (const letter of letters ?? []) layout &&= this.#layLetter(letter, layout);
    return layout;
  }

  /**
   * Whether more keys could make it a letter that can be laid.
   * @param {Stroke} stroke
   */
  mayGrow({ text, before }) {
    return this.#alphabet.completions(text).some((whole) => this.lay({ text: whole, before }));
  }

  /**
   * Whether two texts mean something together that they do not mean apart.
   * @param {string} first
   * @param {string} second
   */
  #joins(first, second) {
    if (this.#alphabet.completions(first + second).length) return true;
    const [whole, ...parts] = [first + second, first, second].map((text) =>
      this.#alphabet.spell(text),
    );
    return whole !== null && String(whole) !== String(parts.flat());
  }

  /**
   * The laid letter just behind the cursor, as if it had been typed last. So C, a slip, Backspace
   * and H make CH.
   * @param {Layout} now
   * @returns {Stroke | null}
   */
  #strokeBehind({ rack, placements, cursor }) {
    if (!cursor) return null;
    const position = new Position(this.#rules, this.#game, rack);
    const held = position.laidOn(position.cell(cursor.cell).previous[cursor.direction]);
    const text = held?.letter ?? held?.tile ?? "";
    if (!held?.cell || !this.#alphabet.letters.includes(text)) return null;
    const without = rack.map((other) => (other === held ? racks.inHand(held) : other));
    const before = { ...laidOut(without, placements), cursor: { ...cursor, cell: held.cell } };
    return { text, before: { ...before, jumped: [] } };
  }

  /**
   * @param {string} letter
   * @param {Layout} layout
   * @returns {Layout | null}
   */
  #layLetter(letter, layout) {
    const { rack, placements, jumped } = layout;
    const position = new Position(this.#rules, this.#game, rack);
    const waiting = position.laidOn(racks.undeclared(placements));
    if (waiting) {
      return { ...layout, ...laidOut(racks.withLaid(rack, { ...waiting, letter }), placements) };
    }
    if (letter === jumped[0]) return { ...layout, jumped: jumped.slice(1) };
    const cursor = layout.cursor ?? { cell: position.startCell, direction: 0 };
    const old = position.oldOn(cursor.cell);
    if (old && (old.letter ?? old.tile) === letter) {
      const next = position.cell(cursor.cell).next[cursor.direction];
      return { ...layout, cursor: next ? { ...cursor, cell: next } : null, jumped: [] };
    }
    const cell = position.landing(cursor);
    const held = cell && position.tileFor(letter, cell);
    if (!held) return null;
    const laid = { ...held, cell, letter: racks.needsLetter(held.tile) ? letter : null };
    const at = { ...cursor, cell };
    return {
      ...laidOut(racks.withLaid(rack, laid), placements),
      cursor: position.cursorAfter(at),
      jumped: position.lettersBeside(at, "next"),
    };
  }
}

/**
 * @param {readonly RackTile[]} rack
 * @param {readonly Placement[]} earlier
 */
function laidOut(rack, earlier) {
  return { rack, placements: racks.placementsOf(rack, earlier) };
}
