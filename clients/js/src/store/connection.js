import { ApiError, NetworkError, isTransient } from "../errors.js";
import { backoff, sleep } from "../timing.js";

/**
 * What a connection keeps up to date.
 * @typedef {object} Subject
 * @property {(signal: AbortSignal) => Promise<void>} catchUp Reads all that has been missed.
 * @property {(signal: AbortSignal, onOpen: () => void) => Promise<void>} listen Follows a stream
 *   until it ends.
 * @property {(signal: AbortSignal) => Promise<void>} [check] Reads what the stream does not tell,
 *   now and then.
 * @property {() => boolean} isOver Whether nothing more can happen.
 */

/** @typedef {"connecting" | "live" | "reconnecting" | "closed"} ConnectionState */

const CHECK_MS = 10_000;
const PATIENCE_MS = 3000;
const HIDDEN_POLL_MS = 15_000;

/** Whether this is a browser page that nobody can see. */
export function isHidden() {
  return globalThis.document?.visibilityState === "hidden";
}

/** Keeps a stream open while the page is in view, notices when it fails, and opens another. */
export class Connection {
  #subject;
  #report;
  #attempt = new AbortController();

  /**
   * @param {Subject} subject
   * @param {(changes: { connection: ConnectionState, error?: Error | null }) => void} report
   */
  constructor(subject, report) {
    this.#subject = subject;
    this.#report = report;
  }

  /** Drop the stream, or cut short a pause, and begin again by catching up. */
  restart = () => this.#attempt.abort();

  /** @param {AbortSignal} stopped */
  async run(stopped) {
    const finished = new AbortController();
    const { signal } = finished;
    const goOffline = () => {
      this.#report({ connection: "reconnecting" });
      this.restart();
    };
    globalThis.document?.addEventListener("visibilitychange", this.restart, { signal });
    globalThis.addEventListener?.("online", this.restart, { signal });
    globalThis.addEventListener?.("offline", goOffline, { signal });
    stopped.addEventListener("abort", this.restart, { signal });
    this.#report({ connection: "connecting", error: null });
    try {
      await this.#stayConnected(stopped);
    } catch (error) {
      this.#report({ connection: "closed", error: /** @type {Error} */ (error) });
    } finally {
      finished.abort();
    }
  }

  /** @param {AbortSignal} stopped */
  async #stayConnected(stopped) {
    let failures = 0;
    const onLive = () => {
      failures = 0;
      this.#report({ connection: "live" });
    };
    while (!stopped.aborted) {
      const { signal } = (this.#attempt = new AbortController());
      let failure;
      try {
        await this.#subject.catchUp(signal);
        if (!this.#subject.isOver()) {
          if (isHidden()) {
            // Over HTTP/1.1 a browser allows six connections to a host, among all its tabs. So a
            // hidden page holds none, and polls.
            onLive();
            await sleep(HIDDEN_POLL_MS, signal);
            continue;
          }
          await this.#listen(signal, onLive);
        }
        if (this.#subject.isOver()) return this.#report({ connection: "closed" });
      } catch (error) {
        if (signal.aborted) continue;
        const serverFault = error instanceof ApiError && error.status >= 500;
        if (!isTransient(error) && !serverFault) throw error;
        failure = error;
      }
      if (signal.aborted) continue;
      this.#report({ connection: "reconnecting" });
      await sleep(backoff(failures++, failure), signal);
    }
  }

  /**
   * @param {AbortSignal} outer
   * @param {() => void} onOpen
   */
  async #listen(outer, onOpen) {
    const ended = new AbortController();
    const { signal } = ended;
    outer.throwIfAborted();
    outer.addEventListener("abort", () => ended.abort(), { signal });
    const listening = this.#subject.listen(signal, onOpen);
    // The checks are for a person at a page. A program can wait for the stream to time out.
    const check = globalThis.document && this.#subject.check;
    try {
      await (check ? Promise.race([listening, watch(check, signal)]) : listening);
    } finally {
      ended.abort();
    }
  }
}

/**
 * Runs a check now and then. Rejects when the server does not answer it.
 * @param {(signal: AbortSignal) => Promise<void>} check
 * @param {AbortSignal} signal
 */
async function watch(check, signal) {
  for (;;) {
    await sleep(CHECK_MS, signal);
    signal.throwIfAborted();
    const inTime = await Promise.race([check(signal).then(() => true), sleep(PATIENCE_MS, signal)]);
    if (!inTime) throw new NetworkError("No reply in time.");
  }
}
