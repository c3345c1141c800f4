/** @import { Game } from "../types.js" */

/** Counts down to a deadline by the server's time. The device's date is never read. */
export class Countdown {
  /** @type {number | null} What `performance.now()` will be at the deadline. */
  #end = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {(() => void) | null} */
  #onTick = null;
  /** @type {Pick<Game, "clock" | "to_move"> | null} */
  #game = null;
  #arrived = 0;

  /**
   * @param {Pick<Game, "clock" | "to_move">} game
   * @param {number} arrived The `performance.now()` at which that reply came.
   */
  set(game, arrived) {
    const { state, deadline, server_time } = game.clock;
    this.#game = game;
    this.#arrived = arrived;
    this.#end =
      state === "running" && deadline
        ? arrived + Date.parse(deadline) - Date.parse(server_time)
        : null;
    this.#schedule();
  }

  get secondsLeft() {
    return this.#end === null ? null : wholeSeconds(this.#end - performance.now());
  }

  /** Each seat's time bank. The mover's stops at the deadline, as it does on the server. */
  get banks() {
    const used = this.#end === null ? 0 : Math.min(this.#end, performance.now()) - this.#arrived;
    /** @type {(bank: number | null, seat: number) => number | null} */
    const left = (bank, seat) =>
      bank && wholeSeconds(bank * 1000 - (seat === this.#game?.to_move ? used : 0));
    return this.#game?.clock.banks?.map(left) ?? null;
  }

  /**
   * Call back as each second goes by, until the signal aborts.
   * @param {() => void} onTick
   * @param {AbortSignal} signal
   */
  run(onTick, signal) {
    this.#onTick = onTick;
    this.#schedule();
    signal.addEventListener("abort", () => {
      this.#onTick = null;
      this.#schedule();
    });
  }

  #schedule() {
    clearTimeout(this.#timer);
    const left = (this.#end ?? 0) - performance.now();
    if (!this.#onTick || left <= 0) return;
    const tick = () => {
      this.#schedule();
      this.#onTick?.();
    };
    this.#timer = setTimeout(tick, (left % 1000) + 1);
  }
}

/** @param {number} milliseconds */
function wholeSeconds(milliseconds) {
  return Math.max(0, Math.ceil(Math.round(milliseconds) / 1000));
}
