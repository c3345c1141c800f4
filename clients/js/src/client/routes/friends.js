import { BaseClient, call, idempotent } from "../base.js";

/** @import { CallOptions, CreateOptions } from "../base.js" */
/** @import { Query } from "../operations.js" */
/** @import * as Api from "../../types.js" */

/** Following, greeting and reporting other players. */
export class FriendRoutes extends BaseClient {
  /**
   * @param {Query<"/v1/me/following">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["ProfileList"]>}
   */
  async listFollowing(query, options) {
    return this[call]("get", "/v1/me/following", { query }, options);
  }

  /**
   * @param {string} playerId
   * @param {CallOptions} [options]
   */
  async followPlayer(playerId, options) {
    const path = { player_id: playerId };
    await this[call]("put", "/v1/me/following/{player_id}", { path }, options);
  }

  /**
   * @param {string} playerId
   * @param {CallOptions} [options]
   */
  async unfollowPlayer(playerId, options) {
    const path = { player_id: playerId };
    await this[call]("delete", "/v1/me/following/{player_id}", { path }, options);
  }

  /**
   * Say a fixed phrase. It reaches the other players' feeds.
   * @param {string} gameId
   * @param {Api.Schemas["NewMessage"]} body
   * @param {CreateOptions} [options]
   * @returns {Promise<Api.Schemas["Message"]>}
   */
  async sendMessage(gameId, body, options) {
    const path = { game_id: gameId };
    return this[call](
      "post",
      "/v1/games/{game_id}/messages",
      { path, body, header: idempotent(options) },
      options,
    );
  }

  /**
   * @param {Api.Schemas["NewReport"]} body
   * @param {CreateOptions} [options]
   * @returns {Promise<Api.Schemas["Report"]>}
   */
  async createReport(body, options) {
    return this[call]("post", "/v1/reports", { body, header: idempotent(options) }, options);
  }
}
