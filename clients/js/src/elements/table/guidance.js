/** The message above the rack, while it is about the tiles being laid. */

import { fault } from "../text/errors.js";
import { scoreLabel } from "../text/moves.js";
import { directionName, dotted, wordList } from "../text/names.js";
import { hasKeyboard, inLanguage } from "../ui/dom.js";

/** @import { Leaf } from "../ui/dom.js" */

/** @typedef {{ tone?: "right" | "wrong", lead?: Leaf | Leaf[], rest?: Leaf | Leaf[] }} Message */

/**
 * @param {import("./table.js").Table} table
 * @returns {Message | null} Null if the player has not begun.
 */
export function aboutTheDraft({ t, rules, draft, refused }) {
  const { placements, verdict, cursor, selected, pending } = draft.getSnapshot();
  if (pending) return { lead: [inLanguage(rules.language, pending), "…"], rest: t("lay.pending") };
  if (verdict?.legal) {
    const words = inLanguage(rules.language, wordList(verdict.words));
    const extras = verdict.breakdown
      .filter(({ kind }) => kind !== "word" && kind !== "tiles")
      .map((item) => `${scoreLabel(t, item, placements.length)} +${item.points}`);
    const lead = t.rich("lay.worth", { words, count: verdict.score });
    return { tone: "right", lead, rest: dotted(extras) };
  }
  const direction = cursor && directionName(t, rules.directions[cursor.direction].name);
  const device = hasKeyboard() ? "keys" : "touch";
  if (direction && !refused && placements.at(-1)?.tile === "pivot") {
    return { lead: t("lay.bend", { direction }), rest: t(`lay.bend.${device}`) };
  }
  if (verdict) {
    // Until the play is submitted, one fault is enough. More would move the board to make room.
    const faults = verdict.violations.map((violation) => fault(t, violation));
    return refused ? { tone: "wrong", rest: faults.join(" ") } : { rest: faults[0] };
  }
  if (placements.length) return {};
  if (selected !== null) return { rest: t("lay.choose") };
  if (!cursor) return null;
  return { lead: t("lay.from", { cell: cursor.cell, direction }), rest: t(`lay.from.${device}`) };
}
