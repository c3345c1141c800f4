import { BaseClient, call, idempotent, lines } from "../base.js";

/** @import { CallOptions, CreateOptions } from "../base.js" */
/** @import { Query } from "../operations.js" */
/** @import * as Api from "../../types.js" */

/** Organising, entering and following tournaments. */
export class TournamentRoutes extends BaseClient {
  /**
   * To play in it as well, join it.
   * @param {Api.NewTournament} body
   * @param {CreateOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  async createTournament(body, options) {
    return this[call]("post", "/v1/tournaments", { body, header: idempotent(options) }, options);
  }

  /**
   * The open ones, or with `mine` your own.
   * @param {Query<"/v1/tournaments">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["TournamentList"]>}
   */
  async listTournaments(query, options) {
    return this[call]("get", "/v1/tournaments", { query }, options);
  }

  /**
   * The id and invite of a tournament that has not started, from its short code.
   * @param {string} code
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["TournamentLink"]>}
   */
  async findTournament(code, options) {
    return this[call]("get", "/v1/tournaments/by-code", { query: { code } }, options);
  }

  /**
   * @param {string} tournamentId
   * @param {Query<"/v1/tournaments/{tournament_id}">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  async getTournament(tournamentId, query, options) {
    const path = { tournament_id: tournamentId };
    return this[call]("get", "/v1/tournaments/{tournament_id}", { path, query }, options);
  }

  /**
   * @param {string} tournamentId
   * @param {Query<"/v1/tournaments/{tournament_id}/pairings">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["PairingList"]>}
   */
  async listPairings(tournamentId, query, options) {
    const path = { tournament_id: tournamentId };
    return this[call]("get", "/v1/tournaments/{tournament_id}/pairings", { path, query }, options);
  }

  /**
   * The standings as CSV.
   * @param {string} tournamentId
   * @param {Query<"/v1/tournaments/{tournament_id}/standings.csv">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<string>}
   */
  async exportStandings(tournamentId, query, options) {
    const path = { tournament_id: tournamentId };
    return this[call](
      "get",
      "/v1/tournaments/{tournament_id}/standings.csv",
      { path, query },
      options,
    );
  }

  /**
   * Its finished games, as they arrive.
   * @param {string} tournamentId
   * @param {Query<"/v1/tournaments/{tournament_id}/records">} [query]
   * @param {CallOptions} [options]
   * @returns {AsyncGenerator<Api.ExportedGame, void>}
   */
  async *exportTournamentGames(tournamentId, query, options) {
    const path = { tournament_id: tournamentId };
    yield* this[lines]("/v1/tournaments/{tournament_id}/records", {
      path,
      query,
      signal: options?.signal,
    });
  }

  /**
   * @param {string} tournamentId
   * @param {Api.Schemas["Entering"]} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  async joinTournament(tournamentId, body, options) {
    const path = { tournament_id: tournamentId };
    return this[call]("post", "/v1/tournaments/{tournament_id}/join", { path, body }, options);
  }

  /**
   * Withdraw. It resigns a running game.
   * @param {string} tournamentId
   * @param {CallOptions} [options]
   */
  async leaveTournament(tournamentId, options) {
    const path = { tournament_id: tournamentId };
    await this[call]("post", "/v1/tournaments/{tournament_id}/leave", { path }, options);
  }

  /**
   * @param {string} tournamentId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  async startTournament(tournamentId, options) {
    const path = { tournament_id: tournamentId };
    return this[call]("post", "/v1/tournaments/{tournament_id}/start", { path }, options);
  }

  /**
   * @param {string} tournamentId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Tournament>}
   */
  async cancelTournament(tournamentId, options) {
    const path = { tournament_id: tournamentId };
    return this[call]("post", "/v1/tournaments/{tournament_id}/cancel", { path }, options);
  }

  /**
   * @param {string} tournamentId
   * @param {string} playerId
   * @param {CallOptions} [options]
   */
  async removeEntrant(tournamentId, playerId, options) {
    const path = { tournament_id: tournamentId, player_id: playerId };
    await this[call](
      "delete",
      "/v1/tournaments/{tournament_id}/players/{player_id}",
      { path },
      options,
    );
  }
}
