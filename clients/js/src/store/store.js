import { openStream } from "../client/routes/events.js";
import { ApiError, isTransient } from "../errors.js";
import { bonusCellsOf, withHouseRules } from "../house-rules.js";
import { Observable } from "../observable.js";
import { isSolo } from "../seats.js";
import { sleep } from "../timing.js";
import { Connection, isHidden } from "./connection.js";
import { Countdown } from "./countdown.js";
import { resultOf } from "./results.js";

/** @import { Client } from "../client/client.js" */
/** @import { Action, ActionResult, Game, GameEvent, Lexicon, Placement, Rules } from "../types.js" */

/**
 * @typedef {object} GameSnapshot
 * @property {Game | null} game Null until it has been read.
 * @property {Rules | null} rules With the game's own tiles, bonus cells and target. Arrives with
 *   the game.
 * @property {Lexicon | null} lexicon The game's word list. Arrives with the game.
 * @property {readonly GameEvent[]} events From the first, with no gap and no duplicate.
 * @property {"connecting" | "live" | "reconnecting" | "closed"} connection Closed once the game
 *   is over, or with an `error`.
 * @property {number | null} secondsLeft On the running clock, whoever's it is.
 * @property {readonly (number | null)[] | null} banks Each seat's time bank in seconds, counted down.
 * @property {boolean} sending Whether an action is on its way.
 * @property {Error | null} error Why the store gave up, such as a game that is not yours.
 */

// How long a reply or an event may lag behind other news of the same move.
const GRACE_MS = 1000;
const LAST_LOOK_MS = 3000;

/** One game, kept up to date for as long as somebody subscribes. */
export class GameStore {
  #client;
  #id;
  #key;
  #countdown = new Countdown();
  #state = new Observable(
    /** @type {GameSnapshot} */ ({
      game: null,
      rules: null,
      lexicon: null,
      events: [],
      connection: "connecting",
      secondsLeft: null,
      banks: null,
      sending: false,
      error: null,
    }),
    (signal) => this.#start(signal),
  );
  #connection = new Connection(
    {
      catchUp: (signal) => this.#catchUp(signal),
      listen: (signal, onOpen) => this.#listen(signal, onOpen),
      isOver: () => this.#isOver(),
    },
    (changes) => this.#state.update(changes),
  );
  /**
   * Against the computer, a read starts the player's clock unless it is made in the background.
   * This is set when the player shows that they are there, and lets one read do that.
   */
  #mayStartClock = false;
  #actionsInFlight = 0;

  /**
   * Does nothing until the first `subscribe` or `refresh`.
   * @param {Client} client
   * @param {string} gameId
   * @param {{ key?: string | null }} [options] The game's `watch_key`, to follow it without a seat.
   */
  constructor(client, gameId, { key } = {}) {
    this.#client = client;
    this.#id = gameId;
    this.#key = key;
  }

  get client() {
    return this.#client;
  }

  /**
   * Calls the listener now and after every change. Returns the function that unsubscribes.
   * @type {(listener: (snapshot: GameSnapshot) => void) => () => void}
   */
  subscribe = (listener) => this.#state.subscribe(listener);

  /**
   * The same object until something changes.
   * @type {() => GameSnapshot}
   */
  getSnapshot = () => this.#state.snapshot;

  /** Read the game now. After a timeout, this is how the player says that they are back. */
  async refresh() {
    this.#mayStartClock = true;
    await this.#read();
  }

  /**
   * What these tiles would score. It starts no clock, even if it arrives after the deadline.
   * @param {readonly Placement[]} tiles
   * @param {AbortSignal} [signal]
   */
  async preview(tiles, signal) {
    return this.#client.previewPlay(this.#id, tiles, { background: true, signal });
  }

  /** @param {readonly Placement[]} tiles */
  async play(tiles) {
    return this.#act({ type: "play", turn: this.#turn(), tiles: [...tiles] });
  }

  async pass() {
    return this.#act({ type: "pass", turn: this.#turn() });
  }

  /** @param {readonly string[]} tiles */
  async exchange(tiles) {
    return this.#act({ type: "exchange", turn: this.#turn(), tiles: [...tiles] });
  }

  async challenge() {
    return this.#act({ type: "challenge", turn: this.#turn() });
  }

  async resign() {
    return this.#act({ type: "resign" });
  }

  #turn() {
    const { game } = this.getSnapshot();
    if (!game) throw new Error("The game has not been read yet. Subscribe or refresh first.");
    return game.turn;
  }

  /**
   * @param {Action} action
   * @returns {Promise<ActionResult>}
   */
  async #act(action) {
    const deadline = performance.now() + (this.getSnapshot().secondsLeft ?? Infinity) * 1000;
    this.#actionsInFlight++;
    this.#mayStartClock = false;
    this.#state.update({ sending: true });
    let outOfDate = false;
    try {
      const result = await this.#send(action);
      this.#record(result.events);
      this.#accept(result.game);
      // The reply to a retry starts no clock, and so has no rack. Start it now, unless the reply
      // took so long that the player may have given up and gone.
      outOfDate = result.game.clock.state === "waiting" && performance.now() < deadline;
      this.#mayStartClock ||= outOfDate;
      return result;
    } catch (error) {
      outOfDate = !(error instanceof ApiError && error.status === 422);
      throw error;
    } finally {
      this.#state.update({ sending: --this.#actionsInFlight > 0 });
      // If this read fails, the connection takes over, with its retries and its reporting.
      if (outOfDate || this.#isBehind()) this.#read().catch(this.#connection.restart);
    }
  }

  /**
   * An action can reach the server though its reply never comes. Then the game shows it.
   * @param {Action} action
   * @returns {Promise<ActionResult>}
   */
  async #send(action) {
    const sentAfter = this.getSnapshot().game?.last_event ?? 0;
    const shown = () => {
      const { game, lexicon, events } = this.getSnapshot();
      return game && lexicon && resultOf(action, game, events.slice(sentAfter), lexicon);
    };
    const sending = new AbortController();
    const { signal } = sending;
    const query = { background: isHidden() };
    const reply = this.#client.takeAction(this.#id, action, query, { signal });
    try {
      for (;;) {
        const result = (await Promise.race([reply, sleep(GRACE_MS, signal)])) ?? shown();
        if (result) return result;
      }
    } catch (error) {
      if (!isTransient(error)) throw error;
      await this.#catchUp(AbortSignal.timeout(LAST_LOOK_MS)).catch(() => {});
      const result = shown();
      if (!result) throw error;
      return result;
    } finally {
      sending.abort();
    }
  }

  /** @param {AbortSignal} signal */
  #start(signal) {
    const onVisibility = () => {
      // Timers stand still while a device sleeps, so bring the countdown up to date first.
      this.#tick();
      this.#mayStartClock = !isHidden();
    };
    globalThis.document?.addEventListener("visibilitychange", onVisibility, { signal });
    this.#mayStartClock = true;
    this.#countdown.run(() => this.#tick(), signal);
    this.#connection.run(signal);
  }

  #tick() {
    const { secondsLeft, banks } = this.#countdown;
    if (secondsLeft === 0 && this.getSnapshot().secondsLeft) this.#mayStartClock = false;
    this.#state.update({ secondsLeft, banks });
  }

  /** @param {AbortSignal} signal */
  async #catchUp(signal) {
    await this.#read(signal);
    if (this.#lacksEvents()) {
      this.#record((await this.#client.listEvents(this.#id, this.#unheard(), { signal })).events);
    }
    if (this.#isBehind()) await this.#read(signal);
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onOpen
   */
  async #listen(signal, onOpen) {
    // A person at a page should hear soon of a stall, or that another window has started the clock.
    const query = { ...this.#unheard(), watchful: Boolean(globalThis.document) || null };
    /** @param {string} comment */
    const onComment = (comment) => {
      if (comment !== "changed") return;
      this.#read(signal).catch(() => signal.aborted || this.#connection.restart());
    };
    const events = this.#client[openStream](this.#id, query, signal, { onOpen, onComment });
    for await (const event of events) {
      if (event) this.#record([event]);
      // An action's own reply will bring the game.
      if (this.#isBehind() && !this.#actionsInFlight) await this.#read(signal);
    }
    if (this.#isBehind()) await this.#read(signal);
  }

  /**
   * @param {AbortSignal} [signal]
   * @returns {Promise<void>}
   */
  async #read(signal) {
    const wanted = this.#mayStartClock && !isHidden();
    // While a clock runs, a slow request could arrive after its deadline and start the next one.
    const mayStart = wanted && this.getSnapshot().game?.clock.state !== "running";
    const background = !mayStart && !this.#isFacingOthers();
    const game = await this.#client.getGame(this.#id, { background, key: this.#key }, { signal });
    const arrived = performance.now();
    const known = this.getSnapshot();
    this.#accept(game, known.rules ? known : await this.#readSetup(game, signal), arrived);
    if (!wanted || !this.#mayStartClock) return;
    if (background && this.getSnapshot().game?.clock.state === "waiting") return this.#read(signal);
    this.#mayStartClock = false;
  }

  /**
   * What never changes in a game.
   * @param {Game} game
   * @param {AbortSignal} [signal]
   */
  async #readSetup(game, signal) {
    const [rules, lexicon] = await Promise.all([
      this.#client.getRules(game.rules, { lexicon: game.lexicon, signal }),
      this.#client.getLexicon(game.lexicon, { signal }),
    ]);
    return {
      rules: withHouseRules(rules, bonusCellsOf(game), game.options.house_rules?.target),
      lexicon,
    };
  }

  /**
   * @param {Game} game
   * @param {Pick<GameSnapshot, "rules" | "lexicon">} setup
   */
  #accept(game, { rules, lexicon } = this.getSnapshot(), arrived = performance.now()) {
    const known = this.getSnapshot().game;
    if (!rules || (known && isOlder(game, known))) return;
    this.#countdown.set(game, arrived);
    const { secondsLeft, banks } = this.#countdown;
    this.#state.update({ game, rules, lexicon, secondsLeft, banks });
  }

  /** @param {GameEvent[]} arrivals */
  #record(arrivals) {
    const known = this.getSnapshot().events;
    const events = [...known];
    for (const event of arrivals) {
      // An event after a gap is dropped. The stream will bring it again, in order.
      if (event.seq === events.length + 1) events.push(event);
    }
    if (events.length > known.length) this.#state.update({ events });
  }

  /** The query for the events that have not arrived yet. */
  #unheard() {
    return { after: this.getSnapshot().events.length, key: this.#key };
  }

  /** Whether events have arrived that the game does not reflect yet. */
  #isBehind() {
    const { game, events } = this.getSnapshot();
    return events.length > (game?.last_event ?? 0);
  }

  #lacksEvents() {
    const { game, events } = this.getSnapshot();
    return events.length < (game?.last_event ?? 0);
  }

  /**
   * In a shared game no read starts a clock. One in the foreground says that the player has seen
   * the game begin, so that a missed first turn does not cancel it.
   */
  #isFacingOthers() {
    const { game } = this.getSnapshot();
    return game !== null && !isSolo(game) && !isHidden();
  }

  #isOver() {
    const status = this.getSnapshot().game?.status;
    return (status === "finished" || status === "cancelled") && !this.#lacksEvents();
  }
}

/**
 * Replies can arrive out of order, and an older one must not replace a newer.
 * @param {Game} game
 * @param {Game} known
 */
function isOlder(game, known) {
  if (game.last_event !== known.last_event) return game.last_event < known.last_event;
  return game.clock.state === "waiting" && known.clock.state === "running";
}
