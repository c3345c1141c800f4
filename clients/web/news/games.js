/** Leads the player to a tournament's game as it begins, and keeps other games and offers in sight. */

import { result } from "../../client/elements/text/moves.js";
import { isSolo } from "../../client/seats.js";
import { offerTitle } from "../community/offers.js";
import { myGames, onFeedEntry, onMyGames } from "../feed.js";
import { gameLink, go, whereNow } from "../links.js";
import { isYourTurn } from "../my-games.js";
import { client } from "../session.js";
import { toast } from "../widgets.js";
import { listed, t, who } from "../wording.js";
import { showStanding } from "./banner.js";

/** @import { GameSummary, MyGamesSnapshot } from "../../client/index.js" */
/** @import { News } from "./banner.js" */

const HOUR = 3600;

/** @type {Pick<MyGamesSnapshot, "games" | "offers">} */
let mine = { games: null, offers: [] };
/** @type {Set<string> | null} Games that have been opened, or were running when the page was. */
let met = null;
/** @type {Set<string>} Games that have begun, or come to the player's turn, out of their sight. */
const unseen = new Set();

export function watchGames() {
  onMyGames((now) => {
    mine = now;
    met = now.games && (met ?? new Set(now.games.map(({ id }) => id)));
    update();
  });
  onFeedEntry(({ type, game_id }) => {
    if (!game_id || (type !== "game_started" && type !== "your_turn")) return;
    unseen.add(game_id);
    update();
  });
  addEventListener("hashchange", () => {
    update();
    // The feed says nothing of the player's own moves.
    myGames()
      ?.refresh()
      .catch(() => {});
  });
}

function update() {
  const { name, id } = whereNow();
  const open = name === "games" ? id : "";
  unseen.delete(open);
  const running = (mine.games ?? []).filter(({ status }) => status === "active");
  const isPlaying = running.some((game) => game.id === open);
  if (isPlaying) met?.add(open);
  const next = running.find((game) => game.tournament_id && !met?.has(game.id));
  if (next && !isPlaying && name !== "classroom") return leadTo(next.id, open);

  // The front page lists offers and slow games itself.
  const isHome = name === "";
  const games = running
    .filter((game) => game.id !== open && !isSolo(game))
    .filter((game) => isFast(game) || (unseen.has(game.id) && !isHome))
    .map(gameNews)
    .sort((a, b) => Number(b.urgent) - Number(a.urgent));
  const offers = mine.offers
    .filter((offer) => !isHome && offer.id !== open && offer.rematch_of !== open)
    .map((offer) => ({
      key: offer.id,
      text: `${offerTitle(offer)}.`,
      href: gameLink(offer.id),
      action: "See the offer",
    }));
  showStanding([...games, ...offers]);
}

/**
 * @param {string} id
 * @param {string} left The game on the screen, whose result there may have been no time to read.
 */
function leadTo(id, left) {
  const wasOwn = met?.has(left);
  met?.add(id);
  go(gameLink(id));
  if (!wasOwn) return;
  client.getGame(left, { background: true }).then(
    (game) => game.outcome && toast(`${result(t, game, game.outcome)} the last game.`),
    () => {},
  );
}

/** @param {GameSummary} game */
function isFast({ options: { turn_seconds, time_bank } }) {
  return [turn_seconds, time_bank?.seconds].some((seconds) => seconds && seconds < HOUR);
}

/**
 * @param {GameSummary} game
 * @returns {News}
 */
function gameNews(game) {
  const others = game.seats.filter(({ seat }) => seat !== game.you);
  const names = listed(others.map(({ seat }) => who(game, seat)));
  const kind = game.tournament_id ? "tournament game" : "game";
  return {
    // So that it comes back with the player's next turn.
    key: `${game.id} ${isYourTurn(game) && game.turn}`,
    text: isYourTurn(game)
      ? `It is your turn in your ${kind} with ${names}.`
      : `Your ${kind} with ${names} is running.`,
    href: gameLink(game.id),
    action: "Play",
    urgent: isFast(game),
  };
}
