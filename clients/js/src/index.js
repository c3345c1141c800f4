export { Client } from "./client.js";
export { Draft } from "./draft.js";
export { ApiError, NetworkError, WordNetError } from "./errors.js";
export { GameStore } from "./store.js";
export * from "./types.js";

/** @typedef {import("./client.js").ClientOptions} ClientOptions */
/** @typedef {import("./cursor.js").Cursor} Cursor */
/** @typedef {import("./draft.js").DraftSnapshot} DraftSnapshot */
/** @typedef {import("./errors.js").ErrorCode} ErrorCode */
/** @typedef {import("./rack.js").RackTile} RackTile */
/** @typedef {import("./store.js").GameSnapshot} GameSnapshot */
