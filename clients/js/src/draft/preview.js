import { sleep } from "../timing.js";

/** @import { Placement, Verdict } from "../types.js" */
/** @import { Source } from "./source.js" */

// Long enough that fast typing makes one request.
const DELAY_MS = 120;

/** Asks the server what the laid tiles would score. Only the latest question gets an answer. */
export class Preview {
  #source;
  #onVerdict;
  #asking = new AbortController();

  /**
   * @param {Source<unknown>} source
   * @param {(verdict: Verdict | null) => void} onVerdict
   */
  constructor(source, onVerdict) {
    this.#source = source;
    this.#onVerdict = onVerdict;
  }

  /** @param {readonly Placement[]} tiles */
  async ask(tiles) {
    this.cancel();
    const { signal } = (this.#asking = new AbortController());
    await sleep(DELAY_MS, signal);
    if (signal.aborted) return;
    // A failure is not worth reporting: submitting the play will say whatever is wrong.
    const verdict = await this.#source.preview(tiles, signal).catch(() => null);
    if (!signal.aborted) this.#onVerdict(verdict);
  }

  cancel() {
    this.#asking.abort();
  }
}
