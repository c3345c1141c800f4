export { Alphabet } from "./alphabet.js";
export { Client } from "./client/client.js";
export { Draft } from "./draft/draft.js";
export { ApiError, NetworkError, WordNetError } from "./errors.js";
export { isEvent } from "./events.js";
export { eachItem, eachPage } from "./paging.js";
export { MyGamesStore } from "./store/my-games.js";
export { GameStore } from "./store/store.js";
export * from "./types.js";

/** @typedef {import("./bot.js").BotOptions} BotOptions */
/** @typedef {import("./bot.js").Chooser} Chooser */
/** @typedef {import("./bot.js").TimeLeft} TimeLeft */
/** @typedef {import("./client/base.js").ClientOptions} ClientOptions */
/** @typedef {import("./draft/cursor.js").Cursor} Cursor */
/** @typedef {import("./draft/draft.js").DraftSnapshot} DraftSnapshot */
/** @typedef {import("./errors.js").ErrorCode} ErrorCode */
/** @typedef {import("./draft/rack.js").RackTile} RackTile */
/** @typedef {import("./store/store.js").GameSnapshot} GameSnapshot */
/** @typedef {import("./store/my-games.js").MyGamesSnapshot} MyGamesSnapshot */

/**
 * @template {import("./types.js").GameEvent["type"]} Type
 * @typedef {import("./events.js").EventOf<Type>} EventOf
 */
