/** What the element works out about a game's end, where the API does not say it outright. */

/** @import { Game, Rules } from "../../types.js" */

/**
 * Whether a game of Bridge ends with this turn, whatever is done in it.
 * @param {Rules} rules
 * @param {Game} game
 */
export function isLastTurn({ numbers }, { details, seats, turn }) {
  if (details.game !== "bridge" || turn % 2) return false;
  return details.round >= numbers.most_rounds || seats.some(({ score }) => score >= numbers.target);
}

/**
 * Whether the game is sure to end if the player to move passes or exchanges.
 * @param {Rules} rules
 * @param {Game} game
 */
export function endsWithoutAPlay(rules, game) {
  const { details, seats, allowed_actions } = game;
  if (details.game === "bridge") {
    return details.passes + 1 >= rules.numbers.most_passes || isLastTurn(rules, game);
  }
  const stillIn = seats.filter(({ resigned }) => !resigned).length;
  return !allowed_actions.includes("play") || details.idle_turns + 1 >= 2 * stillIn;
}
