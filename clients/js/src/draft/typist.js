import { Position } from "./position.js";
import * as racks from "./rack.js";

/** @import { Alphabet } from "../alphabet.js" */
/** @import { Placement, Rules } from "../types.js" */
/** @import { Cursor } from "./cursor.js" */
/** @import { RackTile } from "./rack.js" */
/** @import { Turn } from "./source.js" */

/**
 * The part of a draft that typing changes.
 * @typedef {object} Layout
 * @property {readonly RackTile[]} rack
 * @property {readonly Placement[]} placements
 * @property {Cursor | null} cursor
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
   * @param {Turn} game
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
    return { text, before };
  }

  /**
   * @param {string} letter
   * @param {Layout} layout
   * @returns {Layout | null}
   */
  #layLetter(letter, layout) {
    const { rack, placements } = layout;
    const position = new Position(this.#rules, this.#game, rack);
    const waiting = position.laidOn(racks.undeclared(placements));
    if (waiting) {
      return { ...layout, ...laidOut(racks.withLaid(rack, { ...waiting, letter }), placements) };
    }
    const cursor = layout.cursor ?? { cell: position.startCell, direction: 0 };
    if (position.letterOn(cursor.cell) === letter) {
      return { ...layout, cursor: position.step(cursor) };
    }
    const cell = position.landing(cursor);
    const changed = cell && withLetter(position, rack, letter, cell);
    return changed
      ? { ...laidOut(changed, placements), cursor: position.step({ ...cursor, cell }) }
      : null;
  }
}

/**
 * The rack with that letter laid on that cell, or null if no tile can spell it.
 * @param {Position} position
 * @param {readonly RackTile[]} rack
 * @param {string} letter
 * @param {string} cell
 */
function withLetter(position, rack, letter, cell) {
  const held = position.tileFor(letter, cell);
  const [spare, key] = [position.onKeySpace(letter), position.firstInHand("key")];
  if (spare && key && (!held || held.tile === "wild")) {
    const keyed = racks.withLaid(rack, { ...key, cell: spare.cell, letter });
    return racks.withLaid(keyed, { ...spare, cell });
  }
  if (!held) return null;
  return racks.withLaid(rack, { ...held, cell, letter: held.tile === letter ? null : letter });
}

/**
 * @param {readonly RackTile[]} rack
 * @param {readonly Placement[]} earlier
 */
function laidOut(rack, earlier) {
  return { rack, placements: racks.placementsOf(rack, earlier) };
}
