import { BaseClient, addAreas } from "../client/base.js";
import { AnalysisRoutes } from "../client/routes/analysis.js";
import { CatalogRoutes } from "../client/routes/catalog.js";
import { EventRoutes } from "../client/routes/events.js";
import { GameRoutes } from "../client/routes/games.js";
import { PlayerRoutes } from "../client/routes/players.js";
import { PuzzleRoutes } from "../client/routes/puzzles.js";
import { SeatRoutes } from "../client/routes/seats.js";

/**
 * A `Client` with only the areas that the elements call, which keeps their script small.
 * @type {typeof import("../client/client.js").Client}
 */
export const SmallClient = /** @type {any} */ (class extends BaseClient {});

addAreas(SmallClient, [
  AnalysisRoutes,
  CatalogRoutes,
  EventRoutes,
  GameRoutes,
  PlayerRoutes,
  PuzzleRoutes,
  SeatRoutes,
]);
