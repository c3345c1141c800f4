/** @import { Rules, Schemas } from "./types.js" */

/** @typedef {readonly Schemas["BonusCell"][]} BonusCells */

/**
 * A rule set as one game plays it.
 * @param {Rules} rules
 * @param {BonusCells | null | undefined} bonusCells In place of the usual ones.
 * @param {number | null} [target]
 * @returns {Rules}
 */
export function withHouseRules(rules, bonusCells, target) {
  const cells = rules.cells.map((cell) => {
    const bonus = bonusCells?.find((each) => each.cell === cell.name)?.points ?? 0;
    if (bonus) return { ...cell, bonus, kind: "bonus", label: `+${bonus}` };
    return bonusCells && cell.bonus ? { ...cell, bonus, kind: "plain", label: "" } : cell;
  });
  return { ...rules, cells, numbers: { ...rules.numbers, ...(target && { target }) } };
}

/**
 * A game's bonus cells, if they are not the usual ones.
 * @param {Pick<Schemas["Game"], "details">} game
 */
export function bonusCellsOf({ details }) {
  return details.game === "bridge" ? details.bonus_cells : null;
}
