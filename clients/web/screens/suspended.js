/** What a suspended player sees in place of any screen. */

import { h } from "../dom.js";
import { moment } from "../wording.js";

/** @param {import("../../client/index.js").ApiError} refusal */
export function suspendedScreen({ reason, until }) {
  return h(
    "section",
    { class: "page narrow centred" },
    h("h1", {}, "You are suspended"),
    reason && h("p", {}, "The server’s staff say: ", h("q", {}, h("bdi", {}, reason))),
    h(
      "p",
      { role: "alert" },
      until ? `You can play again on ${moment(until)}.` : "Ask whoever runs this server about it.",
    ),
  );
}
