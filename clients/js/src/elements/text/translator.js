/**
 * Reads a catalogue. In an entry, `{name}` is a placeholder, and a bar parts the singular from the
 * plural, which `count` chooses between.
 */

import { en } from "./en.js";

/** @import { Leaf } from "../ui/dom.js" */

/** @typedef {Record<string, string | number | null | undefined>} Values */

/** @typedef {keyof typeof en} Key */

/**
 * @typedef {object} Methods
 * @property {string} language
 * @property {(key: Key, values: Record<string, Leaf | Leaf[]>) => Leaf[]} rich Values may be nodes.
 * @property {(key: string, values?: Values) => string} maybe Empty if there is no such entry, as
 *   for a code that a later server adds.
 * @property {(items: readonly string[]) => string} list
 */

/** @typedef {((key: Key, values?: Values) => string) & Methods} Translator */

/** @type {Map<string, () => Promise<typeof en>>} A page loads only those that it shows. */
const CATALOGUES = new Map([
  ["en", async () => en],
  ["es", async () => (await import("./es.js")).es],
  ["fr", async () => (await import("./fr.js")).fr],
]);

/**
 * For the first language that has a catalogue, of this one and then the browser's.
 * @param {string} wanted
 */
export async function loadTranslator(wanted) {
  const tags = [wanted, ...navigator.languages].map((tag) => tag.split("-")[0].toLowerCase());
  const language = tags.find((tag) => CATALOGUES.has(tag)) ?? "en";
  // English is better than nothing.
  const catalogue = await CATALOGUES.get(language)?.().catch(() => null);
  return catalogue ? translator(language, catalogue) : translator("en", en);
}

/**
 * @param {string} language
 * @param {typeof en} catalogue
 * @returns {Translator}
 */
export function translator(language, catalogue) {
  const entries = new Map(Object.entries(catalogue));
  const plurals = new Intl.PluralRules(language);
  const lists = new Intl.ListFormat(language);
  /** @type {(key: string, values?: Record<string, Leaf | Leaf[]>) => Leaf[]} */
  const rich = (key, values = {}) => {
    const [one, many = one] = (entries.get(key) ?? "").split("|");
    const form = plurals.select(Number(values.count)) === "one" ? one : many;
    return form.split(/{(\w+)}/).flatMap((piece, index) => (index % 2 ? values[piece] : piece));
  };
  /** @type {(key: string, values?: Values) => string} */
  const t = (key, values) => rich(key, values).join("");
  /** @param {readonly string[]} items */
  const list = (items) => lists.format(items);
  return Object.assign(t, { language, rich, maybe: t, list });
}
