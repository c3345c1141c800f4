import { Transport } from "./transport.js";

/** @import { Inputs, Method, Reply, Route } from "./operations.js" */
/** @import { Call, StreamListeners } from "./transport.js" */

/**
 * @typedef {object} ClientOptions
 * @property {"bearer" | "cookie"} [auth] With `bearer`, the default, the client keeps the token
 *   that it is given at sign-in and uses no cookies. `cookie` leaves the session to the browser.
 * @property {string | null} [token] A token from an earlier session, or a bot's named token.
 * @property {(token: string | null) => void} [onToken] Hears each new token, to save it.
 * @property {number} [retries] Further tries after a failure that may pass. 5 by default.
 * @property {number} [timeoutSeconds] For each try, on top of any `wait`. 30 by default.
 * @property {typeof fetch} [fetch] Used in place of the global one.
 */

/** @typedef {{ signal?: AbortSignal }} CallOptions */
/** @typedef {CallOptions & { idempotencyKey?: string }} CreateOptions */

// The files in `routes/` reach these methods by symbol, which keeps them out of the public names.
export const call = Symbol("call");
export const stream = Symbol("stream");
export const lines = Symbol("lines");
export const keepToken = Symbol("keepToken");

/** What every route needs: the server's address, the player's token and a way to send requests. */
export class BaseClient {
  #transport;
  #auth;
  #token;
  #onToken;
  #url;

  /**
   * @param {string} url The server, without `/v1`. In a browser it may be relative to the page.
   * @param {ClientOptions} [options]
   */
  constructor(url, options = {}) {
    const { auth = "bearer", token = null, retries = 5, timeoutSeconds = 30 } = options;
    this.#auth = auth;
    this.#token = token;
    this.#onToken = options.onToken;
    this.#url = baseUrl(url);
    this.#transport = new Transport({
      baseUrl: this.#url,
      auth,
      token: () => this.#token,
      retries,
      timeoutSeconds,
      fetch: options.fetch ?? ((...request) => fetch(...request)),
    });
  }

  /** The server's address, with no slash at the end. */
  get url() {
    return this.#url;
  }

  /** The bearer token in use, if there is one. */
  get token() {
    return this.#token;
  }

  /**
   * Send a request. The method and route decide the types of the inputs and of the reply.
   * @internal
   * @template {Method} M
   * @template {Route<M>} R
   * @param {M} method
   * @param {R} route
   * @param {Inputs<M, R> & Pick<Call, "once">} inputs
   * @param {CallOptions} [options]
   * @returns {Promise<Reply<M, R>>}
   */
  [call](method, route, inputs, options) {
    return this.#transport.send(method.toUpperCase(), route, {
      ...inputs,
      signal: options?.signal,
    });
  }

  /**
   * Open one connection to a stream of Server-Sent Events.
   * @internal
   * @param {Route<"get">} route
   * @param {Call} inputs
   * @param {StreamListeners} listeners
   */
  [stream](route, inputs, listeners) {
    return this.#transport.stream(route, inputs, listeners);
  }

  /**
   * Read an NDJSON reply, a line at a time.
   * @internal
   * @param {Route<"get">} route
   * @param {Call} inputs
   */
  [lines](route, inputs) {
    return this.#transport.lines(route, inputs);
  }

  /**
   * Use this token from now on. With cookies the browser holds the session, so no token is kept.
   * @internal
   * @param {string | null} token
   */
  [keepToken](token) {
    const kept = this.#auth === "bearer" ? token : null;
    if (kept === this.#token) return;
    this.#token = kept;
    this.#onToken?.(kept);
  }
}

/**
 * A class can extend only one other, so the areas' methods are copied.
 * @param {typeof BaseClient} client
 * @param {(typeof BaseClient)[]} areas
 */
export function addAreas(client, areas) {
  for (const { prototype } of areas) {
    const { constructor, ...methods } = Object.getOwnPropertyDescriptors(prototype);
    Object.defineProperties(client.prototype, methods);
  }
}

/**
 * The header that lets a retry create nothing new.
 * @param {CreateOptions} [options]
 */
export function idempotent(options) {
  // Not `crypto.randomUUID`, which browsers withhold on plain HTTP, as on a home network.
  const key = options?.idempotencyKey ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  return { "Idempotency-Key": key };
}

/** @param {string} url */
function baseUrl(url) {
  const parsed = new URL(url, globalThis.location?.href ?? "file:");
  if (!parsed.protocol.startsWith("http")) {
    throw new TypeError(`Expected a URL such as http://127.0.0.1:8000, got "${url}".`);
  }
  return parsed.origin + parsed.pathname.replace(/\/+$/, "");
}
