/** @import { FieldError, Problem, Violation } from "./types.js" */

/**
 * The codes known today. Later servers may send others.
 * @typedef {"unauthenticated" | "forbidden" | "hints_off" | "not_found" | "method_not_allowed"
 *   | "stale_turn" | "turn_expired" | "not_your_turn" | "game_over" | "game_not_started"
 *   | "game_started" | "game_not_finished" | "game_full" | "username_taken" | "too_large"
 *   | "illegal_play" | "illegal_action" | "invalid_request" | "rate_limited" | "busy"
 *   | "account_required" | "not_accepting" | "suspended" | "cursor_expired" | "email_taken"
 *   | "lexicon_in_use"
 *   | "internal_error" | "unexpected_reply" | (string & {})} ErrorCode
 */

/** The base of the errors that a call can fail with. `message` is fit to show to a player. */
export class WordNetError extends Error {
  name = "WordNetError";
}

/** No reply arrived, so a write may or may not have happened. */
export class NetworkError extends WordNetError {
  name = "NetworkError";

  /** @param {unknown} cause */
  constructor(cause) {
    super("The server could not be reached.", { cause });
  }
}

/** The server refused the request. */
export class ApiError extends WordNetError {
  name = "ApiError";

  /**
   * @param {number} status
   * @param {Partial<Problem>} problem
   * @param {number | null} [retryAfter]
   */
  constructor(status, problem, retryAfter = null) {
    super(problem.detail ?? `The server gave an unexpected reply, with status ${status}.`);
    this.status = status;
    /**
     * `unexpected_reply` when something other than the API answered, such as a proxy.
     * @type {ErrorCode}
     */
    this.code = problem.code ?? "unexpected_reply";
    /**
     * With `illegal_play`: every rule that the play breaks.
     * @type {Violation[]}
     */
    this.violations = problem.violations ?? [];
    /**
     * With `invalid_request`: the fields at fault.
     * @type {FieldError[]}
     */
    this.errors = problem.errors ?? [];
    /** With `suspended`: why, if staff said. */
    this.reason = problem.reason ?? null;
    /** With `suspended`: when it ends, if it does. */
    this.until = problem.until ?? null;
    /** How many seconds the server asked for before the next try. */
    this.retryAfter = retryAfter;
  }
}

/**
 * Whether the same request might succeed later.
 * @param {unknown} error
 */
export function isTransient(error) {
  return (
    error instanceof NetworkError ||
    (error instanceof ApiError && [429, 502, 503, 504].includes(error.status))
  );
}
