/** The API's shapes, by name. `schema.ts` is generated from the OpenAPI document. */

/**
 * Every schema, for those that have no name of their own below.
 * @typedef {import("./schema.js").components["schemas"]} Schemas
 */

/** @typedef {Schemas["Action"]} Action */
/** @typedef {Schemas["ActionResult"]} ActionResult */
/** @typedef {Schemas["Adjustment"]} Adjustment */
/** @typedef {Schemas["BridgeDetails"]} BridgeDetails */
/** @typedef {Schemas["Cell"]} Cell */
/** @typedef {Schemas["Clock"]} Clock */
/** @typedef {Schemas["DailyRound"]} DailyRound */
/** @typedef {Schemas["FeedEntry"]} FeedEntry */
/** @typedef {Schemas["FieldError"]} FieldError */
/** @typedef {Schemas["Game"]} Game */
/** @typedef {Schemas["Event"]} GameEvent */
/** @typedef {Schemas["GameList"]} GameList */
/** @typedef {Schemas["Record"]} GameRecord */
/** @typedef {Schemas["GameSummary"]} GameSummary */
/** @typedef {Schemas["HexDetails"]} HexDetails */
/** @typedef {Schemas["IssuedToken"]} IssuedToken */
/** @typedef {Schemas["Letter"]} Letter */
/** @typedef {Schemas["Lexicon"]} Lexicon */
/** @typedef {Schemas["NewAccount"]} NewAccount */
/** @typedef {Schemas["NewGame"]} NewGame */
/** @typedef {Schemas["NewGuest"]} NewGuest */
/** @typedef {Schemas["NewTournament"]} NewTournament */
/** @typedef {Schemas["Opponent"]} Opponent */
/** @typedef {Schemas["Outcome"]} Outcome */
/** @typedef {Schemas["Pairing"]} Pairing */
/** @typedef {Schemas["Placement"]} Placement */
/** @typedef {Schemas["Play"]} Play */
/** @typedef {Schemas["Player"]} Player */
/** @typedef {Schemas["PlayerChanges"]} PlayerChanges */
/** @typedef {Schemas["Plays"]} Plays */
/** @typedef {Schemas["PlaysRequest"]} PlaysRequest */
/** @typedef {Schemas["Problem"]} Problem */
/** @typedef {Schemas["Profile"]} Profile */
/** @typedef {Schemas["Puzzle"]} Puzzle */
/** @typedef {Schemas["Review"]} Review */
/** @typedef {Schemas["ReviewPlayer"]} ReviewPlayer */
/** @typedef {Schemas["ReviewTurn"]} ReviewTurn */
/** @typedef {Schemas["Rules"]} Rules */
/** @typedef {Schemas["ScoreItem"]} ScoreItem */
/** @typedef {Schemas["Seat"]} Seat */
/** @typedef {Schemas["Seek"]} Seek */
/** @typedef {Schemas["Session"]} Session */
/** @typedef {Schemas["SignIn"]} SignIn */
/** @typedef {Schemas["Standing"]} Standing */
/** @typedef {Schemas["StrongerMove"]} StrongerMove */
/** @typedef {Schemas["Token"]} Token */
/** @typedef {Schemas["Tournament"]} Tournament */
/** @typedef {Schemas["TournamentSummary"]} TournamentSummary */
/** @typedef {Schemas["Verdict"]} Verdict */
/** @typedef {Schemas["VerdictRequest"]} VerdictRequest */
/** @typedef {Schemas["Violation"]} Violation */
/** @typedef {Schemas["Word"]} Word */

/**
 * A line of an export.
 * @typedef {{ game: GameSummary, record: GameRecord }} ExportedGame
 */

export {};
