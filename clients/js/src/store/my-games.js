import { openFeed } from "../client/routes/events.js";
import { ApiError } from "../errors.js";
import { Observable } from "../observable.js";
import { allGames } from "../paging.js";
import { Connection } from "./connection.js";

/** @import { Client } from "../client/client.js" */
/** @import { FeedEntry, GameSummary } from "../types.js" */

/**
 * @typedef {object} MyGamesSnapshot
 * @property {readonly GameSummary[] | null} games Those that are running or wait for others, newest
 *   first. Null until they have been read.
 * @property {readonly GameSummary[]} offers The games and rematches that wait for your answer.
 * @property {"connecting" | "live" | "reconnecting" | "closed"} connection Closed with an `error`.
 * @property {Error | null} error Why the store gave up, such as a session that has ended.
 */

/**
 * A player's unfinished games and offers, kept up to date from their feed. It reads only lists,
 * so it starts no clock, and does not count as having seen a game.
 */
export class MyGamesStore {
  #client;
  #after;
  #onEntry;
  #readsBegun = 0;
  #readShown = 0;
  #state = new Observable(
    /** @type {MyGamesSnapshot} */ ({
      games: null,
      offers: [],
      connection: "connecting",
      error: null,
    }),
    (signal) => this.#connection.run(signal),
  );
  /** @type {Connection} */
  #connection = new Connection(
    {
      catchUp: (signal) => this.#catchUp(signal),
      listen: (signal, onOpen) => this.#listen(signal, onOpen),
      // This also finds what the feed leaves out, such as a move made on another device.
      check: (signal) => this.#read(signal),
      isOver: () => false,
    },
    (changes) => this.#state.update(changes),
  );

  /**
   * Does nothing until the first `subscribe` or `refresh`.
   * @param {Client} client
   * @param {object} [options]
   * @param {(entry: FeedEntry) => void} [options.onEntry] Hears each entry of the feed once, in
   *   order, when the snapshot already reflects it.
   * @param {number} [options.after] The `seq` that it hears from. By default, the latest.
   */
  constructor(client, { onEntry, after } = {}) {
    this.#client = client;
    this.#onEntry = onEntry;
    this.#after = after;
  }

  /**
   * Calls the listener now and after every change. Returns the function that unsubscribes.
   * @type {(listener: (snapshot: MyGamesSnapshot) => void) => () => void}
   */
  subscribe = (listener) => this.#state.subscribe(listener);

  /**
   * The same object until something changes.
   * @type {() => MyGamesSnapshot}
   */
  getSnapshot = () => this.#state.snapshot;

  /** Read the lists now. The feed does not tell of your own moves, or of games that you create. */
  async refresh() {
    await this.#read();
  }

  /** @param {AbortSignal} signal */
  async #catchUp(signal) {
    // The place comes first, so that whatever the lists miss is after it.
    const { events, last_event } = await this.#missed(signal);
    await this.#read(signal);
    this.#after = last_event;
    // Each in a task of its own, so that a listener that throws stops neither the rest nor the feed.
    for (const entry of events) queueMicrotask(() => this.#onEntry?.(entry));
  }

  /** @param {AbortSignal} signal */
  async #missed(signal) {
    try {
      const after = this.#onEntry && this.#after;
      return await this.#client.listFeed({ after }, { signal });
    } catch (error) {
      if (!hasExpired(error)) throw error;
      return this.#client.listFeed({}, { signal });
    }
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onOpen
   */
  async #listen(signal, onOpen) {
    try {
      const entries = this.#client[openFeed]({ after: this.#after }, signal, { onOpen });
      for await (const { seq } of entries) {
        // One read covers a whole burst of entries.
        if (seq > (this.#after ?? 0)) await this.#catchUp(signal);
      }
    } catch (error) {
      // Connecting again reads the lists, which is all that an expired place calls for.
      if (!hasExpired(error)) throw error;
    }
  }

  /** @param {AbortSignal} [signal] */
  async #read(signal) {
    const number = ++this.#readsBegun;
    // In this order, a game that starts meanwhile is in both lists rather than in neither.
    const waiting = await allGames(this.#client, { status: "waiting" }, signal);
    const active = await allGames(this.#client, { status: "active" }, signal);
    if (number < this.#readShown) return;
    this.#readShown = number;
    const all = [...new Map([...waiting, ...active].map((game) => [game.id, game])).values()];
    all.sort((a, b) => b.id.localeCompare(a.id));
    const known = this.getSnapshot();
    const [games, offers] = [all.filter((game) => !isOffer(game)), all.filter(isOffer)];
    this.#state.update({
      games: known.games && isSame(known.games, games) ? known.games : games,
      offers: isSame(known.offers, offers) ? known.offers : offers,
    });
  }
}

/** @param {unknown} error */
function hasExpired(error) {
  return error instanceof ApiError && error.code === "cursor_expired";
}

/** @param {GameSummary} game */
function isOffer({ status, seats, you }) {
  return status === "waiting" && you !== null && !seats[you].ready;
}

/**
 * Two reads of a game differ in the time on its clock, which is no change.
 * @param {readonly GameSummary[]} known
 * @param {readonly GameSummary[]} games
 */
function isSame(known, games) {
  /** @param {GameSummary} game */
  const facts = (game) => ({ ...game, clock: [game.clock.state, game.clock.deadline] });
  return JSON.stringify(known.map(facts)) === JSON.stringify(games.map(facts));
}
