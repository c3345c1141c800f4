/** A finished game's review: `<wordnet-replay>`, with the move kept in the address. */

import { result } from "../../client/elements/text/moves.js";
import { h } from "../dom.js";
import { gameLink, reviewLink } from "../links.js";
import { client, currentPlayer } from "../session.js";
import { t } from "../wording.js";

/** @import { Review } from "../../client/index.js" */

// Browsers limit how often the address may be replaced.
const ADDRESS_DELAY_MS = 150;

/** @param {import("../main.js").Visit} visit */
export async function reviewScreen({ id, query, signal }) {
  const key = query.get("key");
  if (!key) await currentPlayer();
  const [game, record, review, { events }] = await Promise.all([
    client.getGame(id, { key, background: true }, { signal }),
    client.getRecord(id, { key }, { signal }),
    client.getReview(id, { key }, { signal }),
    client.listEvents(id, { key }, { signal }),
  ]);
  const [rules, lexicon] = await Promise.all([
    client.getRules(game.rules, { lexicon: game.lexicon, signal }),
    client.getLexicon(game.lexicon, { signal }),
  ]);
  signal.throwIfAborted();
  document.title = `Review · ${rules.title} · Word Net`;

  const element = h(
    "wordnet-replay",
    {
      move: query.get("move") === "best" ? bestMove(review, game.you) : query.get("move"),
      "page-keys": true,
    },
    h(
      "header",
      { slot: "heading" },
      h("h1", {}, result(t, game, record.outcome)),
      h("a", { href: gameLink(id, key) }, "Back to the game"),
    ),
  );
  Object.assign(element, { rules, lexicon, record, review, events, you: game.you });
  element.names = game.seats.map(({ name }) => name);
  element.lookUp = (word) => client.checkWord(lexicon.id, word);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  element.addEventListener("move", ({ detail: { move } }) => {
    clearTimeout(timer);
    const remember = () =>
      signal.aborted || history.replaceState(null, "", reviewLink(id, key, move));
    timer = setTimeout(remember, ADDRESS_DELAY_MS);
  });
  return element;
}

/**
 * @param {Review} review
 * @param {number | null} seat
 */
function bestMove({ players, turns }, seat) {
  const best = seat === null ? null : players[seat].highest_turn;
  return turns.findIndex(({ turn, type }) => turn === best && type === "play") + 1;
}
