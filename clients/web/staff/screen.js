/** The staff's screens, under one row of tabs. */

import { h } from "../dom.js";
import { staffLink } from "../links.js";
import { currentPlayer } from "../session.js";
import { tabs } from "../widgets.js";
import { logPart } from "./log.js";
import { overviewPart } from "./overview.js";
import { playerPart } from "./player.js";
import { reportsPart } from "./reports.js";
import { searchPart } from "./search.js";
import { wordListsPart } from "./word-lists.js";

/** @import { Player } from "../../client/index.js" */
/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../main.js" */

/** @typedef {(visit: Visit, me: Player) => Promise<Child>} Part */

/** @type {[id: string, title: string, part: Part, forAdmins: boolean][]} */
const PARTS = [
  ["overview", "Server", overviewPart, true],
  ["reports", "Reports", reportsPart, false],
  [
    "players",
    "Players",
    (visit, me) => (visit.query.has("id") ? playerPart : searchPart)(visit, me),
    false,
  ],
  ["words", "Words", wordListsPart, true],
  ["log", "Log", logPart, true],
];

/** @param {Visit} visit */
export async function staffScreen(visit) {
  const me = await currentPlayer();
  if (!me.role) throw new Error("This is for the server’s staff. If you are one of them, sign in.");
  const parts = PARTS.filter(([, , , forAdmins]) => me.role === "admin" || !forAdmins);
  const [shown, title, part] = parts.find(([id]) => id === visit.id) ?? parts[0];
  const contents = await part(visit, me);
  visit.signal.throwIfAborted();
  document.title = `${title} · Staff · Word Net`;
  return h(
    "div",
    { class: "page staff" },
    h("h1", {}, "Staff"),
    tabs(
      "Staff",
      parts.map(([id, text]) => [staffLink(id), text, id === shown]),
    ),
    contents,
  );
}
