/** Games as the rows of a list: the player's own, the lobby's, and other players'. */

import { listName, otherLanguage } from "../languages.js";
import { gameLink, joinLink } from "../links.js";
import { row } from "../lists.js";
import { isYourTurn } from "../my-games.js";
import {
  capitalised,
  conditions,
  day,
  identified,
  listed,
  rulesName,
  signed,
  who,
} from "../wording.js";

/** @import { GameSummary, Lexicon, Rules } from "../../client/index.js" */

/**
 * @param {GameSummary} game
 * @param {Rules[]} all
 * @param {Lexicon[]} lexicons
 * @param {number} [seat] Whose list it is in.
 */
export function gameRow(game, all, lexicons, seat = game.you ?? 0) {
  const own = game.seats[seat];
  const others = game.seats.filter((other) => other !== own && other.kind !== "empty");
  const against = others.length
    ? ` with ${listed(others.map(({ seat }) => who(game, seat).replace(/^You$/, "you")))}`
    : "";
  const scores = [own, ...others].map(({ seat, score }) => `${who(game, seat)} ${score}`);
  const change = own.rating_change;
  const notes = [
    (game.status === "active" || game.outcome !== null) && scores.join(", "),
    otherLanguage(game.lexicon, lexicons),
    game.tournament_id ? "Tournament" : null,
    typeof change === "number"
      ? `Rating ${signed(change)}`
      : Boolean(game.options.rated) && "Rated",
    day(game.updated_at),
  ];
  const title = rulesName(game.rules, all) + against;
  return row(gameLink(game.id), title, notes, standing(game, seat), isYourTurn(game));
}

/**
 * @param {GameSummary} game
 * @param {Rules[]} all
 * @param {Lexicon[]} lexicons
 */
export function lobbyRow(game, all, lexicons) {
  const title = `${rulesName(game.rules, all)} with ${identified(game.seats[0])}`;
  return row(
    joinLink(game.id, null),
    title,
    [conditions(game, listName(game.lexicon, lexicons))],
    "Join",
    true,
  );
}

/**
 * @param {GameSummary} game
 * @param {number} seat
 */
function standing(game, seat) {
  const { status, outcome, seats, you } = game;
  /** @param {string} verb */
  const did = (verb) => (seat === you ? `You ${verb}` : capitalised(verb));
  if (seats[seat].resigned) {
    if (game.clock.banks?.[seat] === 0) return "Out of time";
    if (seats[seat].forfeited) return did("forfeited");
    // A list does not say whether they resigned or the organiser removed them.
    return did(game.tournament_id ? "lost" : "resigned");
  }
  if (outcome) {
    if (!outcome.winners.includes(seat)) return did("lost");
    return outcome.winners.length > 1 ? "Draw" : did("won");
  }
  if (status === "cancelled") return "Cancelled";
  if (status === "waiting") return "Waiting";
  return isYourTurn(game) ? "Your turn" : "Their turn";
}
