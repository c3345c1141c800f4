/** The line that the server's staff put up for everyone. */

import { byId, fill, h, poll } from "../dom.js";
import { newClient } from "../session.js";
import { toast } from "../widgets.js";

const POLL_SECONDS = 60;

/** @type {string | null} */
let shown = null;

export function watchNotice() {
  const anyone = newClient({ retries: 0 });
  const read = async () => showNotice((await anyone.getNotice()).text);
  read().catch(() => {});
  poll(POLL_SECONDS, read, new AbortController().signal);
}

/** @param {string | null} text */
export function showNotice(text) {
  if (text === shown) return;
  const element = byId("notice");
  fill(element, h("p", { dir: "auto" }, (shown = text)));
  element.hidden = !text;
  // A board leaves it no room.
  if (text && getComputedStyle(element).display === "none") toast(text);
}
