/** @import { Lexicon } from "./types.js" */

// The server's own table. `toLocaleUpperCase` differs from it, and from one browser to the next.
/** @type {Record<string, [small: string, capital: string] | undefined>} */
const CAPITALS = {
  tr: ["i", "İ"],
  az: ["i", "İ"],
  crh: ["i", "İ"],
  gag: ["i", "İ"],
  hy: ["և", "ԵՎ"],
};

/** Turns written text into the letters of a word list, in the same way as the server. */
export class Alphabet {
  #spellings;
  /** Every piece of text that is a letter, or is respelt. */
  #forms;

  /** @param {Pick<Lexicon, "language" | "letters" | "spellings">} lexicon */
  constructor({ language, letters, spellings }) {
    /** @readonly A BCP 47 tag. */
    this.language = language;
    /** @readonly @type {readonly string[]} In the set's order. */
    this.letters = letters.map(({ letter }) => letter);
    this.#spellings = new Map(Object.entries(spellings));
    this.#forms = [...this.letters, ...this.#spellings.keys()];
  }

  /**
   * In NFC, and in the capitals of the language.
   * @param {string} text
   */
  upper(text) {
    const own = CAPITALS[this.language.split("-")[0]];
    let result = text.normalize("NFC");
    if (own) result = result.replaceAll(...own);
    if (this.#forms.some((form) => form.includes("ẞ"))) result = result.replaceAll("ß", "ẞ");
    if (this.letters.some((letter) => letter.includes("'"))) result = result.replaceAll("’", "'");
    // Some capitals come apart into a letter and its marks.
    return result.toUpperCase().normalize("NFC");
  }

  /**
   * The letters of a word as someone wrote it, or null if the set cannot spell it.
   * @param {string} text
   * @returns {string[] | null}
   */
  spell(text) {
    const letters = split(this.#respell(text), this.letters);
    return letters.every((letter) => this.letters.includes(letter)) ? letters : null;
  }

  /**
   * What the text could become if more were typed: C could become CH.
   * @param {string} text
   * @returns {string[]}
   */
  completions(text) {
    const starts = [this.upper(text), this.#respell(text)];
    return this.#forms.filter((form) =>
      starts.some((start) => form !== start && form.startsWith(start)),
    );
  }

  /**
   * Whether a character has any part in writing the letters, as the dot has in L·L.
   * @param {string} character
   */
  uses(character) {
    const capital = this.upper(character);
    const isPart = this.#forms.some((form) => (form + form.normalize("NFD")).includes(capital));
    return isPart || this.spell(character) !== null;
  }

  /** @param {string} text */
  #respell(text) {
    return split(this.upper(text), [...this.#spellings.keys()])
      .map((piece) => this.#spellings.get(piece) ?? piece)
      .join("");
  }
}

/**
 * Takes the longest piece that fits from the left, or one character where none does.
 * @param {string} text
 * @param {readonly string[]} pieces
 */
function split(text, pieces) {
  const found = [];
  for (let rest = text; rest;) {
    const [character] = rest;
    const fitting = pieces.filter((piece) => rest.startsWith(piece));
    const longest = fitting.reduce((a, b) => (b.length > a.length ? b : a), character);
    found.push(longest);
    rest = rest.slice(longest.length);
  }
  return found;
}
