/** Failures and refused plays, in the player's language. */

import { ApiError, NetworkError } from "../../errors.js";
import { capitalised, directionName, tileName } from "./names.js";

/** @import { FieldError, Violation } from "../../types.js" */
/** @import { Translator } from "./translator.js" */

/**
 * The server's own English is the last resort.
 * @param {Translator} t
 * @param {unknown} error
 */
export function explain(t, error) {
  if (error instanceof NetworkError) return t("error.network");
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const faults = new Set(error.errors.map((each) => fieldFault(t, each)));
  return t.maybe(`error.${error.code}`) || [...faults].join(" ") || error.message;
}

/**
 * The elements have no forms, so their catalogues have no entries for this. A field is at fault only
 * if the page has set one up wrongly, and its author needs the server's words.
 * @param {Translator} t
 * @param {FieldError} error
 */
function fieldFault(t, { field, code, message }) {
  const name = field.split(".").findLast((part) => /\D/.test(part)) ?? "";
  const label = name.replaceAll("_", " ");
  const keys = [`${name}.${code}`, name, `any.${code}`, "any.invalid"];
  const sentences = keys.map((key) => t.maybe(`field.${key}`, { label }));
  return sentences.find(Boolean) ?? `${capitalised(label)}: ${message}.`;
}

/**
 * @param {Translator} t
 * @param {Violation} violation
 */
export function fault(t, violation) {
  const { code, reason, cells, tile, words, direction, colour, needed, held } = violation;
  const sentence = t.maybe(reason ? `fault.${code}.${reason}` : `fault.${code}`, {
    cells: t.list(cells),
    cell: violation.cell ?? cells[0],
    last: cells.at(-1),
    others: t.list(violation.other_cells ?? []),
    tile: tile && tileName(t, { tile }),
    words: t.list(words ?? []),
    spelling: violation.spelling?.join(" "),
    direction: direction && directionName(t, direction),
    colour: t.maybe(`colour.${colour}`),
    needed,
    held,
  });
  return sentence || violation.message;
}
