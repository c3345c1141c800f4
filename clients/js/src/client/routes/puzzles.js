import { BaseClient, call } from "../base.js";

/** @import { CallOptions } from "../base.js" */
/** @import { Query } from "../operations.js" */
/** @import * as Api from "../../types.js" */

/** Puzzles and the daily round. */
export class PuzzleRoutes extends BaseClient {
  /**
   * Your open puzzle for these options, or else a new one near your rating.
   * @param {Api.Schemas["PuzzleRequest"]} [body]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Puzzle>}
   */
  async nextPuzzle(body, options) {
    return this[call]("post", "/v1/puzzles/next", { body }, options);
  }

  /**
   * @param {string} puzzleId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Puzzle>}
   */
  async getPuzzle(puzzleId, options) {
    return this[call]("get", "/v1/puzzles/{puzzle_id}", { path: { puzzle_id: puzzleId } }, options);
  }

  /**
   * Judge and score a play without using a try.
   * @param {string} puzzleId
   * @param {readonly Api.Placement[]} tiles
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Verdict>}
   */
  async previewAttempt(puzzleId, tiles, options) {
    const inputs = { path: { puzzle_id: puzzleId }, body: { tiles: [...tiles] } };
    return this[call]("post", "/v1/puzzles/{puzzle_id}/preview", inputs, options);
  }

  /**
   * A legal play uses a try, unless it is the same play again.
   * @param {string} puzzleId
   * @param {readonly Api.Placement[]} tiles
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["AttemptResult"]>}
   */
  async attemptPuzzle(puzzleId, tiles, options) {
    const inputs = { path: { puzzle_id: puzzleId }, body: { tiles: [...tiles] } };
    return this[call]("post", "/v1/puzzles/{puzzle_id}/attempts", inputs, options);
  }

  /**
   * The puzzle with the cells of a best play. If it is rated, it then counts as lost.
   * @param {string} puzzleId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Puzzle>}
   */
  async getPuzzleHint(puzzleId, options) {
    const path = { puzzle_id: puzzleId };
    return this[call]("post", "/v1/puzzles/{puzzle_id}/hint", { path }, options);
  }

  /**
   * @param {string} puzzleId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Puzzle>}
   */
  async giveUpPuzzle(puzzleId, options) {
    const path = { puzzle_id: puzzleId };
    return this[call]("post", "/v1/puzzles/{puzzle_id}/give-up", { path }, options);
  }

  /**
   * The turns of your finished game where you missed most.
   * @param {string} gameId
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["PuzzleList"]>}
   */
  async makeGamePuzzles(gameId, options) {
    const path = { game_id: gameId };
    return this[call]("post", "/v1/games/{game_id}/puzzles", { path }, options);
  }

  /**
   * @param {string} game `bridge` or `hex`.
   * @param {Query<"/v1/daily/{game}">} [query] With the player's own `date`.
   * @param {CallOptions} [options]
   * @returns {Promise<Api.DailyRound>}
   */
  async getDailyRound(game, query, options) {
    return this[call]("get", "/v1/daily/{game}", { path: { game }, query }, options);
  }

  /**
   * @param {string} game
   * @param {Query<"/v1/daily/{game}/leaderboard">} [query]
   * @param {CallOptions} [options]
   * @returns {Promise<Api.Schemas["DailyLeaderboard"]>}
   */
  async getDailyLeaderboard(game, query, options) {
    return this[call]("get", "/v1/daily/{game}/leaderboard", { path: { game }, query }, options);
  }
}
