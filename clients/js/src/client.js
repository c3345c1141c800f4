import { isTransient } from "./errors.js";
import { backoff, sleep } from "./timing.js";
import { Transport, openStream } from "./transport.js";

/** @import { Inputs, Method, Query, Reply, Route } from "./routes.js" */
/** @import * as Api from "./types.js" */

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

/** One method for each operation of the API, under its name in the OpenAPI document. */
export class Client {
  #transport;
  #auth;
  #token;
  #onToken;

  /**
   * @param {string} url The server, without `/v1`. In a browser it may be relative to the page.
   * @param {ClientOptions} [options]
   */
  constructor(url, options = {}) {
    const { auth = "bearer", token = null, retries = 5, timeoutSeconds = 30 } = options;
    this.#auth = auth;
    this.#token = token;
    this.#onToken = options.onToken;
    this.#transport = new Transport({
      baseUrl: baseUrl(url),
      auth,
      token: () => this.#token,
      retries,
      timeoutSeconds,
      fetch: options.fetch ?? ((...request) => fetch(...request)),
    });
  }

  /** The bearer token in use, if there is one. */
  get token() {
    return this.#token;
  }

  /**
   * Become a player at once. With valid credentials you stay who you are.
   * @param {Api.NewGuest} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Session>}
   */
  async createGuest(body, options) {
    return this.#remember(await this.#call("post", "/v1/guests", { body }, options));
  }

  /**
   * Register and sign in. A guest keeps their games.
   * @param {Api.NewAccount} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Session>}
   */
  async createAccount(body, options) {
    return this.#remember(await this.#call("post", "/v1/accounts", { body, once: true }, options));
  }

  /**
   * @param {Api.SignIn} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Session>}
   */
  async signIn(body, options) {
    return this.#remember(await this.#call("post", "/v1/sessions", { body, once: true }, options));
  }

  /** @param {CallOptions} [options] */
  async signOut(options) {
    await this.#call("delete", "/v1/sessions/current", { once: true }, options);
    this.#setToken(null);
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Player>}
   */
  async getMe(options) {
    return this.#call("get", "/v1/me", {}, options);
  }

  /**
   * @param {Api.PlayerChanges} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Player>}
   */
  async updateMe(body, options) {
    return this.#call("patch", "/v1/me", { body, once: true }, options);
  }

  /**
   * Delete this player for good, resigning their running games.
   * @param {CallOptions} [options]
   */
  async deleteMe(options) {
    await this.#call("delete", "/v1/me", { once: true }, options);
    this.#setToken(null);
  }

  /**
   * A named token for a bot. This client goes on using its own.
   * @param {Api.Schemas["NewToken"]} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.IssuedToken>}
   */
  async createToken(body, options) {
    return this.#call("post", "/v1/tokens", { body, once: true }, options);
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["TokenList"]>}
   */
  async listTokens(options) {
    return this.#call("get", "/v1/tokens", {}, options);
  }

  /**
   * @param {string} tokenId
   * @param {CallOptions} [options]
   */
  async revokeToken(tokenId, options) {
    await this.#call(
      "delete",
      "/v1/tokens/{token_id}",
      { path: { token_id: tokenId }, once: true },
      options,
    );
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["RulesList"]>}
   */
  async listRules(options) {
    return this.#call("get", "/v1/rules", {}, options);
  }

  /**
   * All that it takes to draw and explain a game.
   * @param {string} rulesId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Rules>}
   */
  async getRules(rulesId, options) {
    return this.#call("get", "/v1/rules/{rules_id}", { path: { rules_id: rulesId } }, options);
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["LexiconList"]>}
   */
  async listLexicons(options) {
    return this.#call("get", "/v1/lexicons", {}, options);
  }

  /**
   * @param {string} lexiconId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Lexicon>}
   */
  async getLexicon(lexiconId, options) {
    return this.#call(
      "get",
      "/v1/lexicons/{lexicon_id}",
      { path: { lexicon_id: lexiconId } },
      options,
    );
  }

  /**
   * @param {string} lexiconId
   * @param {CallOptions} [options]
   * @returns {Promise<string[]>}
   */
  async listWords(lexiconId, options) {
    const text = await this.#call(
      "get",
      "/v1/lexicons/{lexicon_id}/words",
      { path: { lexicon_id: lexiconId } },
      options,
    );
    return text.split("\n").filter(Boolean);
  }

  /**
   * @param {string} lexiconId
   * @param {string} word
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["WordLookup"]>}
   */
  async checkWord(lexiconId, word, options) {
    const path = { lexicon_id: lexiconId, word };
    return this.#call("get", "/v1/lexicons/{lexicon_id}/words/{word}", { path }, options);
  }

  /**
   * Retries share one idempotency key, so they make one game.
   * @param {Api.NewGame} [body]
   * @param {Query<"/v1/games", "post">} [query]
   * @param {CallOptions & { idempotencyKey?: string }} [options]
   * @returns {Promise<Api.Game>}
   */
  async createGame(body = {}, query, options) {
    const header = { "Idempotency-Key": options?.idempotencyKey ?? randomKey() };
    return this.#call("post", "/v1/games", { body, query, header }, options);
  }

  /**
   * A page of your games. With `my_turn` and `wait` it is a bot's inbox.
   * @param {Query<"/v1/games">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.GameList>}
   */
  async listGames(query, options) {
    return this.#call("get", "/v1/games", { query }, options);
  }

  /**
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  async getGame(gameId, query, options) {
    return this.#call("get", "/v1/games/{game_id}", { path: { game_id: gameId }, query }, options);
  }

  /**
   * Play, pass, exchange, challenge or resign. Its `turn` makes it safe to retry.
   * @param {string} gameId
   * @param {Api.Action} body
   * @param {Query<"/v1/games/{game_id}/actions", "post">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.ActionResult>}
   */
  async takeAction(gameId, body, query, options) {
    const path = { game_id: gameId };
    return this.#call("post", "/v1/games/{game_id}/actions", { path, body, query }, options);
  }

  /**
   * Judge and score a play without making it.
   * @param {string} gameId
   * @param {readonly Api.Placement[]} tiles
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Verdict>}
   */
  async previewPlay(gameId, tiles, options) {
    const inputs = { path: { game_id: gameId }, body: { tiles: [...tiles] } };
    return this.#call("post", "/v1/games/{game_id}/preview", inputs, options);
  }

  /**
   * Hints: the best plays for your rack.
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/plays">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Plays>}
   */
  async listPlays(gameId, query, options) {
    const path = { game_id: gameId };
    return this.#call("get", "/v1/games/{game_id}/plays", { path, query }, options);
  }

  /**
   * With `wait` it is a long poll.
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/events">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["EventList"]>}
   */
  async listEvents(gameId, query, options) {
    const path = { game_id: gameId };
    return this.#call("get", "/v1/games/{game_id}/events", { path, query }, options);
  }

  /**
   * A game's events as they happen, up to its last. A broken stream is resumed for as long as it
   * takes, with no gap and no duplicate.
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/stream">} [query]
   * @param {CallOptions} [options]
   * @returns {AsyncGenerator<Api.GameEvent, void>}
   */
  async *streamEvents(gameId, { after = 0, key } = {}, { signal } = {}) {
    for (let failures = 0; ; failures++) {
      let failure;
      try {
        const query = { after, key };
        const events = this[openStream](gameId, query, signal, () => (failures = 0));
        for await (const event of events) {
          if (event === null) return;
          after = event.seq;
          yield event;
          if (event.type === "finished" || event.type === "cancelled") return;
        }
      } catch (error) {
        if (!isTransient(error)) throw error;
        failure = error;
      }
      await sleep(backoff(failures, failure), signal);
    }
  }

  /**
   * @internal
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/stream">} query
   * @param {AbortSignal | undefined} signal
   * @param {() => void} onOpen
   * @returns {AsyncGenerator<Api.GameEvent | null, void>}
   */
  [openStream](gameId, query, signal, onOpen) {
    const call = { path: { game_id: gameId }, query, signal };
    return this.#transport.stream("/v1/games/{game_id}/stream", call, onOpen);
  }

  /**
   * @param {Query<"/v1/lobby">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.GameList>}
   */
  async listLobby(query, options) {
    return this.#call("get", "/v1/lobby", { query }, options);
  }

  /**
   * @param {string} gameId
   * @param {Api.Schemas["Join"]} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  async joinGame(gameId, body, options) {
    const path = { game_id: gameId };
    return this.#call("post", "/v1/games/{game_id}/join", { path, body }, options);
  }

  /**
   * Give up a seat before the game starts.
   * @param {string} gameId
   * @param {CallOptions} [options]
   */
  async leaveGame(gameId, options) {
    await this.#call("post", "/v1/games/{game_id}/leave", { path: { game_id: gameId } }, options);
  }

  /**
   * The new game. It waits until every player has asked.
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/rematch", "post">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  async requestRematch(gameId, query, options) {
    const path = { game_id: gameId };
    return this.#call("post", "/v1/games/{game_id}/rematch", { path, query }, options);
  }

  /**
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/record">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.GameRecord>}
   */
  async getRecord(gameId, query, options) {
    const path = { game_id: gameId };
    return this.#call("get", "/v1/games/{game_id}/record", { path, query }, options);
  }

  /**
   * A finished game's turns, each beside the best plays that its rack had.
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/review">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Review>}
   */
  async getReview(gameId, query, options) {
    const path = { game_id: gameId };
    return this.#call("get", "/v1/games/{game_id}/review", { path, query }, options);
  }

  /**
   * Judge a play on any board.
   * @param {Api.VerdictRequest} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Verdict>}
   */
  async judgePlay(body, options) {
    return this.#call("post", "/v1/analysis/verdict", { body }, options);
  }

  /**
   * The best plays for any rack on any board.
   * @param {Api.PlaysRequest} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Plays>}
   */
  async findPlays(body, options) {
    return this.#call("post", "/v1/analysis/plays", { body }, options);
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["Health"]>}
   */
  async checkHealth(options) {
    return this.#call("get", "/healthz", {}, options);
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["Readiness"]>}
   */
  async checkReadiness(options) {
    return this.#call("get", "/readyz", {}, options);
  }

  /**
   * @param {CallOptions} [options]
   * @returns {Promise<string>}
   */
  async getMetrics(options) {
    return this.#call("get", "/metrics", {}, options);
  }

  /**
   * @template {Method} M
   * @template {Route<M>} R
   * @param {M} method
   * @param {R} route
   * @param {Inputs<M, R> & { once?: boolean }} inputs
   * @param {CallOptions} [options]
   * @returns {Promise<Reply<M, R>>}
   */
  #call(method, route, inputs, options) {
    return this.#transport.send(method.toUpperCase(), route, {
      ...inputs,
      signal: options?.signal,
    });
  }

  /** @param {Api.Session} session */
  #remember(session) {
    this.#setToken(this.#auth === "bearer" ? session.token : null);
    return session;
  }

  /** @param {string | null} token */
  #setToken(token) {
    if (token === this.#token) return;
    this.#token = token;
    this.#onToken?.(token);
  }
}

/** @param {string} url */
function baseUrl(url) {
  const parsed = new URL(url, globalThis.location?.href ?? "file:");
  if (!parsed.protocol.startsWith("http")) {
    throw new TypeError(`Expected a URL such as http://127.0.0.1:8000, got "${url}".`);
  }
  return parsed.origin + parsed.pathname.replace(/\/+$/, "");
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how a home network is served. */
function randomKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
