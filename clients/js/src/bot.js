import { ApiError, isTransient } from "./errors.js";
import { allGames } from "./paging.js";
import { backoff, sleep } from "./timing.js";

/** @import { Client } from "./client/client.js" */
/** @import { Action, Game, GameSummary, Schemas, Seek } from "./types.js" */

/**
 * @template T
 * @typedef {T extends unknown ? Omit<T, "turn"> & { turn?: number } : never} TurnOptional
 */
/**
 * A bot's time, as of each reading. Both are null where there is no such limit.
 * @typedef {{ readonly secondsLeft: number | null, readonly bankSeconds: number | null }} TimeLeft
 */
/** @typedef {(game: Game, time: TimeLeft) => TurnOptional<Action> | Promise<TurnOptional<Action>>} Chooser */
/** @typedef {boolean | NonNullable<Schemas["Leave"]["reason"]>} Answer */
/** @typedef {"turns" | "seats"} Duty */

/**
 * @typedef {object} BotOptions
 * @property {number} [concurrency] How many games to think about at once. 1 by default.
 * @property {(offer: GameSummary) => Answer | Promise<Answer>} [accept] True accepts an offer or a
 *   rematch. False declines it, and so does a reason. Without it, offers are left unanswered.
 * @property {Seek} [seek] Ask for such a match whenever fewer than `concurrency` games are running.
 * @property {(error: unknown, game: GameSummary) => unknown} [onError] Hears an error in one game,
 *   which is tried again some seconds later. Without it, that error stops the bot.
 * @property {AbortSignal} [signal] Stops the bot.
 */

// The feed does not tell of games against the computer, so the lists are also read this often.
const LOOK_MS = 5000;
const REST_MS = 5000;
const FAREWELL_MS = 3000;

/** The loop behind `playForever`. The feed only wakes it, and the lists say what there is to do. */
export class Bot {
  #client;
  #choose;
  #options;
  #concurrency;
  #stop = new AbortController();
  #signal;
  /** Aborts a little after the stop, for the requests that tidy up. */
  #parting = new AbortController();
  #alarms = { turns: new AbortController(), seats: new AbortController() };
  /** @type {Set<string>} Games whose turn is being taken. */
  #playing = new Set();
  /** @type {Set<string>} Offers that are being answered. */
  #answering = new Set();
  /** @type {Set<string>} Games that are left alone after an error. */
  #resting = new Set();
  /** @type {string | null} The game in which it waits for a match. */
  #sought = null;

  /**
   * @param {Client} client
   * @param {Chooser} choose
   * @param {BotOptions} options
   */
  constructor(client, choose, options) {
    const { concurrency = 1, signal = this.#stop.signal } = options;
    if (!Number.isInteger(concurrency) || concurrency < 1) {
      throw new RangeError(`Expected a concurrency of 1 or more, got ${concurrency}.`);
    }
    this.#client = client;
    this.#choose = choose;
    this.#options = options;
    this.#concurrency = concurrency;
    this.#signal = AbortSignal.any([signal, this.#stop.signal]);
    this.#signal.addEventListener("abort", () => {
      this.#wake("turns", "seats");
      AbortSignal.timeout(FAREWELL_MS).addEventListener("abort", () => this.#parting.abort());
    });
  }

  /** @returns {Promise<never>} */
  async run() {
    const loops = [
      this.#persist(() => this.#listen()),
      this.#persist(() => this.#look("turns", () => this.#takeTurns())),
      // Apart from the turns, so that a rate limit on new games lets no clock run out.
      this.#persist(() => this.#look("seats", () => this.#answerOffers().then(() => this.#seek()))),
    ];
    await Promise.all(loops.map((loop) => loop.catch((error) => this.#stop.abort(error))));
    if (this.#sought) {
      // Or someone would be paired with a bot that has gone. If this fails, the server sees to it.
      const { signal } = this.#parting;
      await this.#client.leaveGame(this.#sought, { signal }).catch(() => {});
    }
    throw this.#signal.reason;
  }

  /** @param {Duty[]} duties */
  #wake(...duties) {
    for (const duty of duties) this.#alarms[duty].abort();
  }

  /** @param {() => Promise<void>} step Repeated until the bot stops, through any outage. */
  async #persist(step) {
    for (let failures = 0; !this.#signal.aborted;) {
      try {
        await step();
        failures = 0;
      } catch (error) {
        if (!mayPass(error)) throw error;
        await sleep(backoff(failures++, error), this.#signal);
      }
    }
  }

  async #listen() {
    const options = { signal: this.#signal };
    const { last_event: after } = await this.#client.listFeed({}, options);
    this.#wake("turns", "seats");
    for await (const { type } of this.#client.streamFeed({ after }, options)) {
      this.#wake(type === "your_turn" ? "turns" : "seats");
    }
  }

  /**
   * @param {Duty} duty
   * @param {() => Promise<void>} task
   */
  async #look(duty, task) {
    const { signal: woken } = (this.#alarms[duty] = new AbortController());
    await task();
    await sleep(LOOK_MS, woken);
  }

  async #takeTurns() {
    if (this.#playing.size >= this.#concurrency) return;
    const games = await allGames(this.#client, { my_turn: true }, this.#signal);
    for (const game of games.sort(byUrgency)) {
      if (this.#playing.size >= this.#concurrency) break;
      this.#attend(game, this.#playing, () => this.#play(game.id));
    }
  }

  /** @param {string} id */
  async #play(id) {
    const options = { signal: this.#signal };
    const game = await this.#client.getGame(id, {}, options);
    if (game.status !== "active" || game.to_move !== game.you) return;
    const choice = await this.#choose(game, timeLeft(game));
    if (!choice?.type) throw new TypeError(`Expected an action, got ${JSON.stringify(choice)}.`);
    const action = choice.type === "resign" ? choice : { turn: game.turn, ...choice };
    // In the background, so that no clock runs while other games have their turn.
    await this.#client.takeAction(id, action, { background: true }, options);
  }

  async #answerOffers() {
    const { accept } = this.#options;
    if (!accept) return;
    const signal = this.#signal;
    for (const offer of await allGames(this.#client, { offered: true }, signal)) {
      this.#attend(offer, this.#answering, async () => {
        const answer = await accept(offer);
        const reason = typeof answer === "string" ? answer : null;
        if (answer && !reason) await this.#client.joinGame(offer.id, {}, { signal });
        else await this.#client.leaveGame(offer.id, { reason, signal });
      });
    }
  }

  async #seek() {
    const { seek } = this.#options;
    if (!seek) return;
    const signal = this.#signal;
    if (this.#sought) {
      const waiting = await allGames(this.#client, { status: "waiting" }, signal);
      if (waiting.some(({ id }) => id === this.#sought)) return;
      this.#sought = null;
    }
    const running = await allGames(this.#client, { status: "active" }, signal);
    if (running.length >= this.#concurrency) return;
    // Stopping does not cut this short, since only the reply says which game to leave.
    const { id, status } = await this.#client.findMatch(seek, { signal: this.#parting.signal });
    if (status === "waiting") this.#sought = id;
  }

  /**
   * Start a task for a game, unless it has one already or is resting.
   * @param {GameSummary} game
   * @param {Set<string>} busy
   * @param {() => Promise<void>} task
   */
  async #attend(game, busy, task) {
    if (busy.has(game.id) || this.#resting.has(game.id)) return;
    busy.add(game.id);
    try {
      await task();
    } catch (error) {
      this.#rest(game.id);
      await this.#report(error, game).catch((fatal) => this.#stop.abort(fatal));
    } finally {
      busy.delete(game.id);
      this.#wake("turns");
    }
  }

  /** @param {string} id */
  async #rest(id) {
    this.#resting.add(id);
    await sleep(REST_MS, this.#signal);
    this.#resting.delete(id);
    this.#wake("turns", "seats");
  }

  /**
   * @param {unknown} error
   * @param {GameSummary} game
   */
  async #report(error, game) {
    if (this.#signal.aborted || mayPass(error)) return;
    if (!this.#options.onError) throw error;
    await this.#options.onError(error, game);
  }
}

/**
 * @param {Game} game Just read, on the bot's turn.
 * @returns {TimeLeft}
 */
function timeLeft({ clock: { deadline, server_time, banks }, you }) {
  const arrived = performance.now();
  /** @param {number | null | undefined} seconds */
  const less = (seconds) =>
    typeof seconds === "number"
      ? Math.max(0, seconds - (performance.now() - arrived) / 1000)
      : null;
  return {
    get secondsLeft() {
      return less(deadline ? (Date.parse(deadline) - Date.parse(server_time)) / 1000 : null);
    },
    get bankSeconds() {
      return less(banks?.[you ?? 0]);
    },
  };
}

/**
 * An outage, or a game or feed that has moved on meanwhile, is no fault of the bot's.
 * @param {unknown} error
 */
function mayPass(error) {
  return isTransient(error) || (error instanceof ApiError && [409, 410].includes(error.status));
}

/**
 * The nearest deadline first, then whichever has waited longest.
 * @param {GameSummary} a
 * @param {GameSummary} b
 */
function byUrgency(a, b) {
  /** @param {GameSummary} game */
  const due = ({ clock }) => (clock.deadline ? Date.parse(clock.deadline) : Number.MAX_VALUE);
  return due(a) - due(b) || Date.parse(a.updated_at) - Date.parse(b.updated_at);
}
