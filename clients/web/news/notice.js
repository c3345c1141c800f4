/** The line that the server's staff put up for everyone. */

import { byId, fill, h } from "../dom.js";
import { poll, refresher } from "../refresh.js";
import { newClient } from "../session.js";
import { toast } from "../widgets.js";

const POLL_SECONDS = 60;

/** @type {string | null} */
let shown = null;

const anyone = newClient({ retries: 0 });
const read = refresher(() => anyone.getNotice(), showNotice);

/** The next poll makes up for a failure. */
export const refreshNotice = () => read().catch(() => {});

export function watchNotice() {
  refreshNotice();
  poll(POLL_SECONDS, read, new AbortController().signal);
}

/** @param {{ text: string | null }} notice */
function showNotice({ text }) {
  if (text === shown) return;
  const element = byId("notice");
  fill(element, h("p", { dir: "auto" }, (shown = text)));
  element.hidden = !text;
  // A board leaves it no room.
  if (text && getComputedStyle(element).display === "none") toast(text);
}
