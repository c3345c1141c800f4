/**
 * Puts the client together. Each class in `routes/` has the methods for one area of the API. For a
 * new area, add a file there, and name its class in both lists below.
 */

import { Bot } from "../bot.js";
import { BaseClient, addAreas } from "./base.js";
import { AnalysisRoutes } from "./routes/analysis.js";
import { CatalogRoutes } from "./routes/catalog.js";
import { CommunityRoutes } from "./routes/community.js";
import { EventRoutes } from "./routes/events.js";
import { FriendRoutes } from "./routes/friends.js";
import { GameRoutes } from "./routes/games.js";
import { HostingRoutes } from "./routes/hosting.js";
import { OperationRoutes } from "./routes/operations.js";
import { PlayerRoutes } from "./routes/players.js";
import { PuzzleRoutes } from "./routes/puzzles.js";
import { SeatRoutes } from "./routes/seats.js";
import { StaffRoutes } from "./routes/staff.js";
import { TournamentRoutes } from "./routes/tournaments.js";

/** @import { BotOptions, Chooser } from "../bot.js" */
/** @import { ClientOptions } from "./base.js" */

const AREAS = [
  AnalysisRoutes,
  CatalogRoutes,
  CommunityRoutes,
  EventRoutes,
  FriendRoutes,
  GameRoutes,
  HostingRoutes,
  OperationRoutes,
  PlayerRoutes,
  PuzzleRoutes,
  SeatRoutes,
  StaffRoutes,
  TournamentRoutes,
];

/**
 * @typedef {AnalysisRoutes & CatalogRoutes & CommunityRoutes & EventRoutes & GameRoutes
 *   & OperationRoutes & PlayerRoutes & PuzzleRoutes & SeatRoutes & TournamentRoutes
 *   & FriendRoutes & HostingRoutes & StaffRoutes} AllRoutes
 */

/** Tells the type checker about the methods that `addAreas` copies in. */
const Base = /** @type {new (url: string, options?: ClientOptions) => AllRoutes} */ (BaseClient);

/** One method for each operation of the API, under its name in the OpenAPI document. */
export class Client extends Base {
  /**
   * Take the action that `choose` returns, on your turn in every game. It only ever rejects: with
   * the signal's reason, or with an error that is not handled and will not pass.
   * @param {Chooser} choose
   * @param {BotOptions} [options]
   * @returns {Promise<never>}
   */
  async playForever(choose, options = {}) {
    return new Bot(this, choose, options).run();
  }
}

addAreas(Client, AREAS);
