import { BaseClient, call } from "../base.js";

/** @import { CallOptions } from "../base.js" */
/** @import { Query } from "../operations.js" */
/** @import * as Api from "../../types.js" */

/** For moderators and admins, in a session. Anyone else gets `forbidden`. */
export class StaffRoutes extends BaseClient {
  /**
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["Overview"]>}
   */
  async getOverview(options) {
    return this[call]("get", "/v1/admin/overview", {}, options);
  }

  /**
   * Find any player, by part of a name in `q`.
   * @param {Query<"/v1/admin/players">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["ManagedPlayerList"]>}
   */
  async listManagedPlayers(query, options) {
    return this[call]("get", "/v1/admin/players", { query }, options);
  }

  /**
   * @param {string} playerId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["PlayerFile"]>}
   */
  async getManagedPlayer(playerId, options) {
    const path = { player_id: playerId };
    return this[call]("get", "/v1/admin/players/{player_id}", { path }, options);
  }

  /**
   * The name stays until `releaseName`.
   * @param {string} playerId
   * @param {Api.Schemas["Renaming"]} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["ManagedPlayer"]>}
   */
  async renamePlayer(playerId, body, options) {
    const path = { player_id: playerId };
    return this[call]("post", "/v1/admin/players/{player_id}/rename", { path, body }, options);
  }

  /**
   * @param {string} playerId
   * @param {Api.Schemas["Grounds"]} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["ManagedPlayer"]>}
   */
  async releaseName(playerId, body, options) {
    const path = { player_id: playerId };
    return this[call](
      "post",
      "/v1/admin/players/{player_id}/release-name",
      { path, body },
      options,
    );
  }

  /**
   * @param {string} playerId
   * @param {Api.Schemas["Suspension"]} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["ManagedPlayer"]>}
   */
  async suspendPlayer(playerId, body, options) {
    const path = { player_id: playerId };
    return this[call]("post", "/v1/admin/players/{player_id}/suspend", { path, body }, options);
  }

  /**
   * @param {string} playerId
   * @param {Api.Schemas["Grounds"]} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["ManagedPlayer"]>}
   */
  async restorePlayer(playerId, body, options) {
    const path = { player_id: playerId };
    return this[call]("post", "/v1/admin/players/{player_id}/restore", { path, body }, options);
  }

  /**
   * @param {string} playerId
   * @param {Api.Schemas["Grounds"]} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["ResetLink"]>}
   */
  async createResetLink(playerId, body, options) {
    const path = { player_id: playerId };
    return this[call](
      "post",
      "/v1/admin/players/{player_id}/reset-link",
      { path, body, once: true },
      options,
    );
  }

  /**
   * @param {string} playerId
   * @param {Api.Schemas["NewRole"]} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["ManagedPlayer"]>}
   */
  async setRole(playerId, body, options) {
    const path = { player_id: playerId };
    return this[call]("put", "/v1/admin/players/{player_id}/role", { path, body }, options);
  }

  /**
   * @param {Query<"/v1/admin/reports">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["ReportList"]>}
   */
  async listReports(query, options) {
    return this[call]("get", "/v1/admin/reports", { query }, options);
  }

  /**
   * @param {string} reportId
   * @param {Api.Schemas["Closing"]} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["QueuedReport"]>}
   */
  async closeReport(reportId, body, options) {
    const path = { report_id: reportId };
    return this[call]("post", "/v1/admin/reports/{report_id}/close", { path, body }, options);
  }

  /**
   * @param {string} gameId
   * @param {Api.Schemas["Grounds"]} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["GameSummary"]>}
   */
  async cancelGame(gameId, body, options) {
    const path = { game_id: gameId };
    return this[call]("post", "/v1/admin/games/{game_id}/cancel", { path, body }, options);
  }

  /**
   * Start an import. Follow it with `getJob`.
   * @param {Api.Schemas["Upload"]} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["Job"]>}
   */
  async uploadLexicon(body, options) {
    return this[call]("post", "/v1/admin/lexicons", { body, once: true }, options);
  }

  /**
   * @param {string} jobId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["Job"]>}
   */
  async getJob(jobId, options) {
    const path = { job_id: jobId };
    return this[call]("get", "/v1/admin/jobs/{job_id}", { path }, options);
  }

  /**
   * @param {string} lexiconId
   * @param {CallOptions} [options]
   */
  async deleteLexicon(lexiconId, options) {
    const path = { lexicon_id: lexiconId };
    await this[call]("delete", "/v1/admin/lexicons/{lexicon_id}", { path, once: true }, options);
  }

  /**
   * @param {Api.Schemas["NewNotice"]} body
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["Notice"]>}
   */
  async setNotice(body, options) {
    return this[call]("put", "/v1/admin/notice", { body }, options);
  }

  /** @param {CallOptions} [options] */
  async clearNotice(options) {
    await this[call]("delete", "/v1/admin/notice", {}, options);
  }

  /**
   * @param {Query<"/v1/admin/log">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["LogPage"]>}
   */
  async listLog(query, options) {
    return this[call]("get", "/v1/admin/log", { query }, options);
  }
}
