import { Alphabet } from "../alphabet.js";

/** @import { Action, ActionResult, Game, GameEvent, Lexicon, Placement } from "../types.js" */

/**
 * What the server would have replied to an action, worked out from the game and its events.
 * It is null unless both show that the action was taken.
 * @param {Action} action
 * @param {Game} game
 * @param {readonly GameEvent[]} events Those since the action was sent.
 * @param {Lexicon} lexicon
 * @returns {ActionResult | null}
 */
export function resultOf(action, game, events, lexicon) {
  const known = events.filter(({ seq }) => seq <= game.last_event);
  const index = known.findIndex(
    (event) => event.seat === game.you && records(event, action, lexicon),
  );
  return index < 0 ? null : { events: known.slice(index), game };
}

/**
 * Another window may have taken a different action on the same turn.
 * @param {GameEvent} event
 * @param {Action} action
 * @param {Lexicon} lexicon
 */
function records(event, action, lexicon) {
  if (event.type !== action.type) return false;
  if (action.type === "resign") return true;
  if (event.turn !== action.turn) return false;
  if (action.type === "play") {
    const alphabet = new Alphabet(lexicon);
    return spelled(event.tiles ?? [], alphabet) === spelled(action.tiles, alphabet);
  }
  return action.type !== "exchange" || event.count === action.tiles.length;
}

/**
 * @param {readonly Placement[]} tiles
 * @param {Alphabet} alphabet
 */
function spelled(tiles, alphabet) {
  const parts = tiles.map(({ cell, tile, letter }) =>
    [cell.toUpperCase(), alphabet.upper(tile), alphabet.upper(letter ?? "")].join(),
  );
  return parts.sort().join(" ");
}
