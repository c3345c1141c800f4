import { BaseClient, call, idempotent } from "../base.js";

/** @import { CallOptions, CreateOptions } from "../base.js" */
/** @import { Query } from "../operations.js" */
/** @import * as Api from "../../types.js" */

/** Creating, reading, playing and reviewing games. */
export class GameRoutes extends BaseClient {
  /**
   * Every retry sends the same idempotency key, so only one game is created.
   * @param {Api.NewGame} [body]
   * @param {Query<"/v1/games", "post">} [query]
   * @param {CreateOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  async createGame(body = {}, query, options) {
    const header = idempotent(options);
    return this[call]("post", "/v1/games", { body, query, header }, options);
  }

  /**
   * A page of your games. With `my_turn` and `wait` it waits until you have a turn to take.
   * @param {Query<"/v1/games">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.GameList>}
   */
  async listGames(query, options) {
    return this[call]("get", "/v1/games", { query }, options);
  }

  /**
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Game>}
   */
  async getGame(gameId, query, options) {
    return this[call]("get", "/v1/games/{game_id}", { path: { game_id: gameId }, query }, options);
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
    return this[call]("post", "/v1/games/{game_id}/actions", { path, body, query }, options);
  }

  /**
   * Judge and score a play without making it. In the `background` it never starts your clock.
   * @param {string} gameId
   * @param {readonly Api.Placement[]} tiles
   * @param {CallOptions & { background?: boolean }} [options]
   * @returns {Promise<Api.Verdict>}
   */
  async previewPlay(gameId, tiles, options) {
    const query = { background: options?.background };
    const inputs = { path: { game_id: gameId }, query, body: { tiles: [...tiles] } };
    return this[call]("post", "/v1/games/{game_id}/preview", inputs, options);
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
    return this[call]("get", "/v1/games/{game_id}/plays", { path, query }, options);
  }

  /**
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/record">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.GameRecord>}
   */
  async getRecord(gameId, query, options) {
    const path = { game_id: gameId };
    return this[call]("get", "/v1/games/{game_id}/record", { path, query }, options);
  }

  /**
   * The board, the names and the scores, as the text of an SVG file.
   * @param {string} gameId
   * @param {Query<"/v1/games/{game_id}/board.svg">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<string>}
   */
  async drawBoard(gameId, query, options) {
    const path = { game_id: gameId };
    return this[call]("get", "/v1/games/{game_id}/board.svg", { path, query }, options);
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
    return this[call]("get", "/v1/games/{game_id}/review", { path, query }, options);
  }
}
