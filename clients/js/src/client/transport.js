import { ApiError, NetworkError, WordNetError, isTransient } from "../errors.js";
import { EventParser } from "./sse.js";
import { Watchdog, backoff, sleep } from "../timing.js";

/**
 * @typedef {object} Call
 * @property {Record<string, unknown>} [path] Values for the route's `{placeholders}`.
 * @property {Record<string, unknown>} [query]
 * @property {unknown} [body]
 * @property {Record<string, unknown>} [header]
 * @property {boolean} [once] Never resend it, since a second copy could have a second effect.
 * @property {AbortSignal} [signal]
 */

/**
 * @typedef {object} Connection
 * @property {string} baseUrl
 * @property {"bearer" | "cookie"} auth
 * @property {() => string | null} token
 * @property {number} retries
 * @property {number} timeoutSeconds
 * @property {typeof fetch} fetch
 */

/**
 * @typedef {object} StreamListeners
 * @property {() => void} [onOpen]
 * @property {(id: string) => void} [onId] Hears where the stream has got to.
 * @property {(comment: string) => void} [onComment]
 */

// The server writes a comment on an idle stream every 15 seconds, or every 4 on a watchful one.
const STREAM_SILENCE_MS = 50_000;
const WATCHFUL_SILENCE_MS = 9000;
const LONGEST_RETRY_AFTER_SECONDS = 120;

/** HTTP: credentials, time limits, retries, and errors for replies that are not a success. */
export class Transport {
  #connection;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {Call} call
   * @returns {Promise<any>}
   */
  async send(method, route, call) {
    const request = this.#prepare(method, route, call);
    const seconds = this.#connection.timeoutSeconds + Number(call.query?.wait ?? 0);
    for (let failures = 0; ; failures++) {
      const watchdog = new Watchdog(seconds * 1000, call.signal);
      try {
        return await contents(await request(watchdog.signal));
      } catch (cause) {
        await this.#pauseOrThrow(explained(cause, call.signal), failures, call);
      } finally {
        watchdog.stop();
      }
    }
  }

  /**
   * Yields the events of one connection to a stream. It does not reconnect.
   * @param {string} route
   * @param {Call} call
   * @param {StreamListeners} [listeners]
   * @returns {AsyncGenerator<any, void>} Yields null if the server will never have more.
   */
  async *stream(route, call, { onOpen, onId, onComment } = {}) {
    const header = { Accept: "text/event-stream" };
    const request = this.#prepare("GET", route, { ...call, header });
    const parser = new EventParser(onComment);
    const patience = call.query?.watchful ? WATCHFUL_SILENCE_MS : STREAM_SILENCE_MS;
    for await (const text of pieces(request, patience, call.signal, onOpen)) {
      if (text === null) return yield null;
      for (const data of parser.push(text)) yield parsed(data);
      if (parser.lastId !== null) onId?.(parser.lastId);
    }
  }

  /**
   * Yields each line of an NDJSON reply as it arrives. It is tried again only until the first
   * line, since it cannot be resumed.
   * @param {string} route
   * @param {Call} call
   * @returns {AsyncGenerator<any, void>}
   */
  async *lines(route, call) {
    const request = this.#prepare("GET", route, call);
    const patience = this.#connection.timeoutSeconds * 1000;
    for (let failures = 0, begun = false; ; failures++) {
      try {
        let partLine = "";
        for await (const text of pieces(request, patience, call.signal)) {
          const lines = (partLine + (text ?? "")).split("\n");
          partLine = lines.pop() ?? "";
          begun ||= lines.length > 0;
          for (const line of lines) yield parsed(line);
        }
        if (partLine) throw new NetworkError("The reply was cut short.");
        return;
      } catch (error) {
        if (begun) throw error;
        await this.#pauseOrThrow(error, failures, call);
      }
    }
  }

  /**
   * @param {unknown} error
   * @param {number} earlierFailures
   * @param {Call} call
   */
  async #pauseOrThrow(error, earlierFailures, call) {
    if (earlierFailures >= this.#connection.retries || !mayRetry(error, call)) throw error;
    await sleep(backoff(earlierFailures, error), call.signal);
  }

  /**
   * Build the request once, before any try, so that a bad argument throws at once and is not
   * retried as if the network had failed.
   * @param {string} method
   * @param {string} route
   * @param {Call} call
   * @returns {(signal: AbortSignal) => Promise<Response>}
   */
  #prepare(method, route, { path = {}, query = {}, body, header = {} }) {
    const { baseUrl, auth, token, fetch } = this.#connection;
    const url = new URL(
      baseUrl + route.replace(/{(\w+)}/g, (_, name) => segment(name, path[name])),
    );
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
    }
    const headers = new Headers(/** @type {HeadersInit} */ (header));
    if (token()) headers.set("Authorization", `Bearer ${token()}`);
    if (body !== undefined) headers.set("Content-Type", "application/json");
    const json = JSON.stringify(body);
    const credentials = auth === "cookie" ? "include" : "omit";
    return async (signal) => {
      const response = await fetch(url.href, { method, headers, body: json, credentials, signal });
      if (!response.ok) throw await refusal(response);
      return response;
    };
  }
}

/**
 * Yields a reply's text as it arrives, or one null if it has no body.
 * @param {(signal: AbortSignal) => Promise<Response>} request
 * @param {number} patience How many milliseconds of silence to wait through.
 * @param {AbortSignal} [signal]
 * @param {() => void} [onOpen]
 * @returns {AsyncGenerator<string | null, void>}
 */
async function* pieces(request, patience, signal, onOpen) {
  const watchdog = new Watchdog(patience, signal);
  let reader;
  try {
    const response = await request(watchdog.signal);
    if (response.status === 204 || !response.body) return yield null;
    onOpen?.();
    reader = response.body.getReader();
    const decoder = new TextDecoder();
    for (let piece; !(piece = await reader.read()).done;) {
      // The time that the caller spends on a piece is not the server's silence.
      watchdog.pause();
      yield decoder.decode(piece.value, { stream: true });
      watchdog.feed();
    }
  } catch (cause) {
    throw explained(cause, signal);
  } finally {
    watchdog.stop();
    reader?.cancel().catch(() => {});
  }
}

/** @param {string} json Part of a stream, which something on the way may have garbled. */
function parsed(json) {
  try {
    return JSON.parse(json);
  } catch (cause) {
    throw new NetworkError(cause);
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function segment(name, value) {
  // A URL would drop such a segment, and the request would reach a different route.
  if (typeof value !== "string" || ["", ".", ".."].includes(value)) {
    throw new TypeError(`Expected a ${name}, got ${JSON.stringify(value)}.`);
  }
  return encodeURIComponent(value);
}

/** @param {Response} response */
async function contents(response) {
  if (response.status === 204) return undefined;
  const text = await response.text();
  if (response.status === 202 && !text) return undefined;
  if (/^(text\/(plain|csv)|image\/svg)/.test(response.headers.get("Content-Type") ?? ""))
    return text;
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError(response.status, {});
  }
}

/** @param {Response} response */
async function refusal(response) {
  const problem = await response.json().catch(() => null);
  return new ApiError(response.status, problem?.code ? problem : {}, retryAfter(response.headers));
}

/** @param {Headers} headers */
function retryAfter(headers) {
  const value = headers.get("Retry-After");
  if (!value) return null;
  const now = Date.parse(headers.get("Date") ?? "") || Date.now();
  const seconds = /^[\d.]+$/.test(value) ? Number(value) : (Date.parse(value) - now) / 1000;
  return Number.isNaN(seconds) ? null : Math.max(0, seconds);
}

/**
 * @param {unknown} cause
 * @param {AbortSignal} [signal]
 */
function explained(cause, signal) {
  if (signal?.aborted) return signal.reason;
  return cause instanceof WordNetError ? cause : new NetworkError(cause);
}

/**
 * @param {unknown} error
 * @param {Call} call
 */
function mayRetry(error, { once }) {
  if (error instanceof ApiError) {
    if ((error.retryAfter ?? 0) > LONGEST_RETRY_AFTER_SECONDS) return false;
    // A request that was rate limited had no effect, so even a `once` call can be resent.
    if (error.status === 429) return true;
  }
  return !once && isTransient(error);
}
