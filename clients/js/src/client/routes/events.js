import { isTransient } from "../../errors.js";
import { backoff, sleep } from "../../timing.js";
import { BaseClient, call, stream } from "../base.js";

/** @import { CallOptions } from "../base.js" */
/** @import { Query } from "../operations.js" */
/** @import { StreamListeners } from "../transport.js" */
/** @import * as Api from "../../types.js" */

// The keys of the methods that open one connection to a stream. They are not public.
export const openStream = Symbol("openStream");
export const openFeed = Symbol("openFeed");

/** Following a game's events, and your feed. */
export class EventRoutes extends BaseClient {
  /**
   * With `wait` it is a long poll.
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/events">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["EventList"]>}
   */
  async listEvents(gameId, query, options) {
    const path = { game_id: gameId };
    return this[call]("get", "/v1/games/{game_id}/events", { path, query }, options);
  }

  /**
   * A game's events as they happen, up to its last. A broken stream is resumed for as long as it
   * takes, with no gap and no duplicate.
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/stream">} [query]
   * @param {CallOptions} [options]
   * @returns {AsyncGenerator<Api.GameEvent, void>}
   */
  async *streamEvents(gameId, { after = 0, ...query } = {}, { signal } = {}) {
    /** @param {() => void} onOpen */
    const open = (onOpen) => this[openStream](gameId, { ...query, after }, signal, { onOpen });
    for await (const event of reconnecting(open, signal)) {
      if (event === null) return;
      after = event.seq;
      yield event;
      if (event.type === "finished" || event.type === "cancelled") return;
    }
  }

  /**
   * Your feed. With `wait` it is a long poll.
   * @param {Query<"/v1/me/events">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["FeedPage"]>}
   */
  async listFeed(query, options) {
    return this[call]("get", "/v1/me/events", { query }, options);
  }

  /**
   * Your feed as it happens, from now unless `after` is given. A broken stream is resumed for as
   * long as it takes, with no gap and no duplicate. If entries have been dropped meanwhile it throws
   * `cursor_expired`: read your lists again, and follow it afresh.
   * @param {Query<"/v1/me/stream">} [query]
   * @param {CallOptions} [options]
   * @returns {AsyncGenerator<Api.FeedEntry, void>}
   */
  async *streamFeed({ after } = {}, { signal } = {}) {
    // The first message has only an id, which is where "now" was.
    const onId = (/** @type {string} */ id) => (after ??= Number(id));
    /** @param {() => void} onOpen */
    const open = (onOpen) => this[openFeed]({ after }, signal, { onOpen, onId });
    for await (const entry of reconnecting(open, signal)) {
      after = entry.seq;
      yield entry;
    }
  }

  /**
   * @internal
   * @param {Query<"/v1/me/stream">} query
   * @param {AbortSignal | undefined} signal
   * @param {StreamListeners} listeners
   * @returns {AsyncGenerator<Api.FeedEntry, void>}
   */
  [openFeed](query, signal, listeners) {
    return this[stream]("/v1/me/stream", { query, signal }, listeners);
  }

  /**
   * @internal
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/stream">} query
   * @param {AbortSignal | undefined} signal
   * @param {StreamListeners} listeners
   * @returns {AsyncGenerator<Api.GameEvent | null, void>}
   */
  [openStream](gameId, query, signal, listeners) {
    const inputs = { path: { game_id: gameId }, query, signal };
    return this[stream]("/v1/games/{game_id}/stream", inputs, listeners);
  }
}

/**
 * Yields from one connection after another, until one is refused for good.
 * @template T
 * @param {(onOpen: () => void) => AsyncGenerator<T, void>} open
 * @param {AbortSignal} [signal]
 */
async function* reconnecting(open, signal) {
  for (let failures = 0; ; failures++) {
    let failure;
    try {
      yield* open(() => (failures = 0));
    } catch (error) {
      if (!isTransient(error)) throw error;
      failure = error;
    }
    await sleep(backoff(failures, failure), signal);
  }
}
