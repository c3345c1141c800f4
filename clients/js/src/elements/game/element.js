/** `<wordnet-game>`: finds or makes its game, and then shows it. */

import { ApiError } from "../../errors.js";
import { GameStore } from "../../store/store.js";
import { CONNECTION, connect } from "../connect.js";
import { elementClass } from "../element.js";
import { recall, remember } from "../storage.js";
import { GAME } from "../styles/game.js";
import { pressRules } from "../table/help.js";
import { TABLE_STYLES } from "../table/styles.js";
import { h } from "../ui/dom.js";
import { gameScreen } from "./screen.js";

/** @import { Client } from "../../client/client.js" */
/** @import { MyGamesStore } from "../../store/my-games.js" */
/** @import { GameSnapshot } from "../../store/store.js" */
/** @import { Game, NewGame, Opponent, Seat } from "../../types.js" */
/** @import { Showing } from "../element.js" */

const PROPERTIES = {
  ...CONNECTION,
  /** The id of the game. Without one, the element starts a game against the computer. */
  game: "",
  /** To watch that game without a seat. */
  watchKey: "",
  /** To take a seat in that game. */
  invite: "",
  /** For a game that the element starts: its rule set, its word list and the computer's level. */
  rules: "",
  lexicon: "",
  level: "",
  /** Anything else for that game. */
  options: /** @type {NewGame | null} */ (null),
  /** Take keys wherever on the page the focus is. */
  pageKeys: false,
  /** Make other people's names buttons, which emit `player`. */
  playerButtons: false,
  /** The page's own store of this player's games, which saves opening their feed again. */
  myGames: /** @type {MyGamesStore | null} */ (null),
};

/** @typedef {typeof PROPERTIES} GameProperties */

/**
 * @typedef {object} GameEvents
 * @property {GameSnapshot & { game: Game }} update The game, its events or its connection changed.
 * @property {{ id: string }} rematch Cancel it to keep the element on the old game.
 * @property {{ game: Game }} decline Cancel it to decline the offer yourself.
 * @property {{}} leave The player has left a game that had not begun.
 * @property {{ seat: Seat }} player
 */

export class WordNetGame extends elementClass({
  properties: PROPERTIES,
  events: /** @type {GameEvents} */ ({}),
  styles: [...TABLE_STYLES, GAME],
  start,
}) {
  /** Open How to play over the game. */
  showRules() {
    pressRules(this);
  }
}

/**
 * @param {HTMLElement & GameProperties} host
 * @param {Showing} showing
 */
async function start(host, showing) {
  const { surface, signal, show, restart } = showing;
  show(h("p", { class: "loading" }, surface.t("loading")));
  const { game, watchKey, invite } = host;
  const client = await connect(surface.t, host, !(game && watchKey));
  signal.throwIfAborted();
  const setup = setupOf(host);
  const place = host.id || [...document.querySelectorAll(host.localName)].indexOf(host);
  const memo = `game:${JSON.stringify([client.url, location.pathname, place, setup])}`;
  if (game && invite) await client.joinGame(game, { invite }, { signal });
  const id = game || (await ownGame(client, setup, memo, signal));
  const store = new GameStore(client, id, { key: watchKey || null });
  await store.refresh();
  signal.throwIfAborted();

  /** @param {string} next */
  const open = (next) => {
    if (game) return void Object.assign(host, { game: next, invite: "", watchKey: "" });
    remember("sessionStorage", memo, next);
    restart();
  };
  gameScreen(host, showing, store, open);
}

/**
 * @param {GameProperties} host
 * @returns {NewGame}
 */
function setupOf({ rules, lexicon, level, options }) {
  const opponent = /** @type {Opponent} */ ({ type: "computer", level: level || undefined });
  // A visitor may never scroll this far, so no clock runs unless one is asked for.
  const solo = options?.opponents ? {} : { opponents: [opponent], turn_seconds: 0 };
  return { rules: rules || undefined, lexicon: lexicon || undefined, ...solo, ...options };
}

/**
 * The id of the game that this element began before a reload, or else of a new one.
 * @param {Client} client
 * @param {NewGame} setup
 * @param {string} memo Where the id is kept.
 * @param {AbortSignal} signal
 */
async function ownGame(client, setup, memo, signal) {
  const known = recall("sessionStorage", memo);
  /** @param {unknown} error */
  const unlessGone = (error) => {
    if (!(error instanceof ApiError && error.status === 404)) throw error;
  };
  const earlier =
    known && (await client.getGame(known, { background: true }, { signal }).catch(unlessGone));
  if (earlier && earlier.status !== "cancelled") return earlier.id;
  const { id } = await client.createGame(setup, { background: true }, { signal });
  remember("sessionStorage", memo, id);
  return id;
}
