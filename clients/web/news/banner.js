/** The strip above every screen. It shows the most pressing news, and the next once that is gone. */

import { holdTaps } from "../../client/elements/ui/double-tap.js";
import { byId, h, icon, refill } from "../dom.js";
import { onMyGames } from "../feed.js";
import { whereNow } from "../links.js";

/**
 * @typedef {object} News
 * @property {string} key Once dismissed, news with this key is not shown again.
 * @property {string} text
 * @property {string} [href] Where it leads.
 * @property {string} [action] The words on that link.
 * @property {boolean} [urgent] A clock is running. Only such news shows on a classroom's screen.
 */

const element = byId("news");
/** @type {News[]} */
let standing = [];
/** @type {News[]} */
let notes = [];
/** @type {Set<string>} */
const dismissed = new Set();
/** @type {string | undefined} */
let shownKey;

/**
 * Replace the news that holds only while a game or an offer does. It comes before any note.
 * @param {News[]} news
 */
export function showStanding(news) {
  standing = news;
  draw();
}

/**
 * Tell of something that has happened, until the player dismisses it or goes where it leads.
 * @param {News} note
 */
export function showNote(note) {
  notes = [note, ...notes.filter(({ key }) => key !== note.key)];
  draw();
}

function draw() {
  notes = notes.filter(({ href }) => href?.split("?")[0] !== location.hash.split("?")[0]);
  const isPublic = whereNow().name === "classroom";
  const news = [...standing, ...notes].find(
    ({ key, urgent }) => !dismissed.has(key) && (urgent || !isPublic),
  );
  refill(element, news && strip(news));
  // A tap that was meant for what was here before must not answer it.
  if (news && news.key !== shownKey) holdTaps(element);
  shownKey = news?.key;
}

/** @param {News} news */
function strip({ key, text, href, action = "Open" }) {
  const onclick = () => {
    dismissed.add(key);
    draw();
  };
  return h(
    "div",
    { "data-news": key },
    h("p", {}, text),
    href && h("a", { class: "button primary", href, "data-key": "open" }, action),
    h(
      "button",
      { class: "round", "aria-label": "Dismiss", "data-key": "dismiss", onclick },
      icon("close"),
    ),
  );
}

addEventListener("hashchange", draw);
onMyGames(({ games }) => {
  if (games) return;
  notes = [];
  dismissed.clear();
  draw();
});
