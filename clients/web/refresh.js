/** Keeping a part of the page up to date by reading it again. */

/**
 * Makes a function that reads and then shows. A slow reply never undoes a later one.
 * @template Reply
 * @param {() => Promise<Reply>} read
 * @param {(reply: Reply) => void} show
 */
export function refresher(read, show) {
  let [reads, shown] = [0, 0];
  return async () => {
    const number = ++reads;
    const reply = await read();
    if (number < shown) return;
    shown = number;
    show(reply);
  };
}

/**
 * Run a task now and then while the page is in view, until the signal aborts.
 * @param {number} seconds
 * @param {() => Promise<unknown>} task
 * @param {AbortSignal} signal
 */
export function poll(seconds, task, signal) {
  const run = () => document.hidden || task().catch(() => {});
  const timer = setInterval(run, seconds * 1000);
  document.addEventListener("visibilitychange", run, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}
