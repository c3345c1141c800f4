/** Shows the screen that the address names. */

import "../client/elements/index.js";
import { holdTaps } from "../client/elements/ui/double-tap.js";
import { ApiError } from "../client/index.js";
import { leaderboardScreen } from "./community/leaderboard.js";
import { profileScreen } from "./community/profile.js";
import { adoptStyles, byId, fill, h } from "./dom.js";
import { accountLink, whereNow } from "./links.js";
import { watchGames } from "./news/games.js";
import { watchMessages } from "./news/messages.js";
import { watchNotice } from "./news/notice.js";
import { watchTournaments } from "./news/tournaments.js";
import { choosePuzzlesScreen } from "./puzzles/choose.js";
import { dailyScreen, endlessScreen, missedScreen } from "./puzzles/play.js";
import { accountScreen } from "./screens/account.js";
import { gameScreen } from "./screens/game.js";
import { helpScreen } from "./screens/help.js";
import { homeScreen } from "./screens/home.js";
import { joinScreen } from "./screens/join.js";
import {
  confirmEmailScreen,
  resetPasswordScreen,
  unsubscribeScreen,
} from "./screens/mailed-links.js";
import { reviewScreen } from "./screens/review.js";
import { suspendedScreen } from "./screens/suspended.js";
import { followAnyPlayer, onPlayerChange } from "./session.js";
import { classroomScreen } from "./tournaments/classroom.js";
import { codeScreen } from "./tournaments/code.js";
import { tournamentListScreen } from "./tournaments/list.js";
import { tournamentScreen } from "./tournaments/screen.js";
import { explain } from "./wording.js";

/**
 * @typedef {object} Visit
 * @property {string} id The part of the address after the screen's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the player leaves the screen.
 * @property {(error: unknown) => void} fail Replaces the screen with an explanation.
 * @property {() => void} reload
 */

/** @type {Map<string, (visit: Visit) => Promise<HTMLElement>>} */
const SCREENS = new Map(
  Object.entries({
    "": homeScreen,
    games: gameScreen,
    review: reviewScreen,
    join: joinScreen,
    account: accountScreen,
    help: helpScreen,
    players: profileScreen,
    leaderboards: leaderboardScreen,
    tournaments: (/** @type {Visit} */ visit) =>
      (visit.id ? tournamentScreen : tournamentListScreen)(visit),
    classroom: classroomScreen,
    code: codeScreen,
    daily: dailyScreen,
    puzzles: (/** @type {Visit} */ visit) =>
      (visit.id ? endlessScreen : choosePuzzlesScreen)(visit),
    missed: missedScreen,
    "confirm-email": confirmEmailScreen,
    "reset-password": resetPasswordScreen,
    unsubscribe: unsubscribeScreen,
    staff: async (/** @type {Visit} */ visit) =>
      (await import("./staff/screen.js")).staffScreen(visit),
  }),
);

/** What a screen is about, if not a game. */
const SUBJECTS = new Map(
  Object.entries({
    players: "player",
    staff: "player",
    tournaments: "tournament",
    classroom: "tournament",
  }),
);

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
let visit = new AbortController();

async function show() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const { name, id, query } = whereNow();
  /** @param {HTMLElement} screen */
  const present = (screen) => {
    if (signal.aborted) return;
    fill(main, screen);
    holdTaps(main);
    main.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
  /** @param {unknown} error */
  const fail = (error) => {
    if (signal.aborted) return;
    present(trouble(error, SUBJECTS.get(name)));
    visit.abort();
  };
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.title = "Word Net";
  byId("who").setAttribute("href", accountLink());
  byId("help").setAttribute("href", "#/help");
  fill(main, h("p", { class: "loading" }, "Loading…"));
  try {
    const screen = SCREENS.get(name) ?? homeScreen;
    present(await screen({ id, query, signal, fail, reload: show }));
  } catch (error) {
    fail(error);
  }
  followAnyPlayer().catch(() => {});
}

/** @param {unknown} error */
function trouble(error, subject = "game") {
  if (error instanceof ApiError && error.code === "suspended") return suspendedScreen(error);
  const missing = error instanceof ApiError && error.code === "not_found";
  return h(
    "section",
    { class: "page narrow centred" },
    h("h1", {}, missing ? `We can’t find that ${subject}` : "Something went wrong"),
    h(
      "p",
      { role: "alert" },
      missing
        ? `Check that the link is whole. ${subject === "player" ? "Guests have no profile." : `If the ${subject} is yours, sign in to open it.`}`
        : explain(error),
    ),
    h(
      "p",
      { class: "buttons" },
      h("a", { class: "button primary", href: "#/" }, "Your games"),
      h("button", { onclick: show }, "Try again"),
    ),
  );
}

adoptStyles();
addEventListener("hashchange", show);
onPlayerChange(show);
watchGames();
watchTournaments();
watchMessages();
watchNotice();
show();
