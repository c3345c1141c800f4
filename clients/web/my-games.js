/** What the player's games and offers ask of them. */

/** @import { GameSummary, MyGamesSnapshot } from "../client/index.js" */

/** @param {GameSummary} game */
export function isYourTurn({ status, to_move, you }) {
  return status === "active" && to_move === you;
}

/**
 * What the tab's title should begin with.
 * @param {Pick<MyGamesSnapshot, "games" | "offers">} snapshot
 */
export function titleNews({ games, offers }) {
  const turns = games?.filter(isYourTurn).length ?? 0;
  if (turns) return turns > 1 ? `Your turn in ${turns} games · ` : "Your turn · ";
  return offers.length ? "A game is on offer · " : "";
}
