/** What a draft needs of the game, or the puzzle, that it is for. */

/** @import { Game, Lexicon, Placement, Rules, Verdict } from "../types.js" */

/**
 * @typedef {Pick<Game, "status" | "turn" | "last_event" | "to_move" | "you" | "board" | "rack">} Turn
 */

/**
 * @typedef {object} SourceSnapshot
 * @property {Turn | null} game
 * @property {Rules | null} rules
 * @property {Lexicon | null} lexicon
 * @property {boolean} [sending]
 * @property {string} [connection]
 * @property {number | null} [secondsLeft]
 */

/**
 * @template Result
 * @typedef {object} Source
 * @property {(listener: (snapshot: SourceSnapshot) => void) => () => void} subscribe
 * @property {() => SourceSnapshot} getSnapshot
 * @property {(tiles: readonly Placement[], signal: AbortSignal) => Promise<Verdict | null>} preview
 * @property {(tiles: readonly Placement[]) => Promise<Result>} play
 */

export {};
