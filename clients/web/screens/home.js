/** The front page: offers, a card for each game, ways to meet people, your games and the lobby. */

import { friendList } from "../community/friends.js";
import { offerRow } from "../community/offers.js";
import { h, whenChanged } from "../dom.js";
import { followMyGames, myGames } from "../feed.js";
import { CODE_LINK, leaderboardLink, profileLink } from "../links.js";
import { firstItems, rowList } from "../lists.js";
import { isYourTurn, titleNews } from "../my-games.js";
import { dailyCard } from "../puzzles/choose.js";
import { poll } from "../refresh.js";
import { allLexicons, allRules, client, currentPlayer } from "../session.js";
import { announce, attempt, card } from "../widgets.js";
import { usualRules } from "../wording.js";
import { gameRow, lobbyRow } from "./game-lists.js";
import { openNewGame } from "./new-game.js";
import { openQuickGame } from "./quick-game.js";

/** @import { GameSummary, Player, Rules } from "../../client/index.js" */

// The feed says nothing of the lobby.
const LOBBY_POLL_SECONDS = 5;
const FRIENDS_POLL_SECONDS = 30;

/** @type {Record<string, { pitch: string, area: string, words: [string, string, number, number][] } | undefined>} */
const COVERS = {
  // Each run is its letters, first cell, direction and seat. A slash is a pivot.
  bridge: {
    pitch: "Grow a network of words from your corner, and race to reach your rival’s.",
    area: "-0.08 -0.14 9.16 3.16",
    words: [
      ["WORD", "A1", 0, 0],
      ["NE", "B2", 1, 0],
      ["ND", "C3", 0, 0],
      ["MEET", "F3", 0, 1],
      ["NE", "I1", 1, 1],
    ],
  },
  hex: {
    pitch: "A crossword in three directions, for up to four. Pivots bend your words round corners.",
    area: "2.29 5.56 9.16 3.16",
    words: [
      ["HONE/", "E6", 1, 0],
      ["YCOMB", "J9", 2, 0],
    ],
  },
};

/** @param {import("../main.js").Visit} visit */
export async function homeScreen({ signal, fail }) {
  const [player, all, lexicons] = await Promise.all([currentPlayer(), allRules(), allLexicons()]);
  const usual = usualRules(all);
  /** @type {Record<"games" | "offers", readonly GameSummary[]>} */
  let mine = { games: [], offers: [] };

  const offers = rowList(
    "Offers",
    null,
    async () => ({ items: mine.offers }),
    (offer) => offerRow(offer, all, lexicons, async () => myGames()?.refresh()),
  );
  const running = rowList(
    "Your games",
    "Games that you start are saved here.",
    async () => ({ items: [...mine.games].sort((a, b) => +isYourTurn(b) - +isYourTurn(a)) }),
    (game) => gameRow(game, all, lexicons),
  );
  const lobby = rowList(
    "Lobby",
    "Nobody is looking for a game just now. Ask for a quick game, and it will be listed here.",
    (count) =>
      firstItems(
        count,
        "games",
        (query) => client.listLobby(query, { signal }),
        ({ you }) => you === null,
      ),
    (game) => lobbyRow(game, all, lexicons),
  );
  const finished = rowList(
    "Finished games",
    null,
    (count) =>
      firstItems(
        count,
        "games",
        (query) => client.listGames(query, { signal }),
        ({ status }) => status === "finished" || status === "cancelled",
      ),
    (game) => gameRow(game, all, lexicons),
  );
  const friends = friendList();
  const offline = h("p", { class: "problem", role: "alert" }, "Reconnecting…");
  const tell = whenChanged((/** @type {string} */ news) => {
    document.title = `${news}Word Net`;
    if (news) announce(news.replace(" · ", "."));
  });

  const following = followMyGames(signal, (now) => {
    if (now.error) return fail(now.error);
    const hasGone = mine.games.some(({ id }) => !now.games.some((game) => game.id === id));
    if (hasGone) finished.refresh().catch(() => {});
    mine = now;
    offers.refresh();
    running.refresh();
    offline.hidden = now.connection !== "reconnecting";
    tell(titleNews(now));
  });
  await Promise.all([following, lobby.refresh(), finished.refresh(), friends.refresh()]);
  poll(FRIENDS_POLL_SECONDS, async () => friends.element.hidden || friends.refresh(), signal);
  poll(LOBBY_POLL_SECONDS, lobby.refresh, signal);
  offers.element.classList.add("urgent");
  // Someone with games running has most likely come back for those.
  const busy = mine.games.length > 0;

  return h(
    "div",
    { class: "page home" },
    h("h1", {}, "What shall we play?"),
    offline,
    offers.element,
    busy && running.element,
    dailyCard(usual),
    h(
      "div",
      { class: "columns" },
      usual.map((rules) =>
        cover(
          rules,
          attempt(() => openNewGame(rules, player)),
        ),
      ),
    ),
    people(usual[0], player),
    friends.element,
    h("div", { class: "columns" }, !busy && running.element, lobby.element, finished.element),
    h(
      "footer",
      {},
      h("a", { href: "#/help/words" }, "Dictionary credits"),
      h("a", { href: "docs" }, "API for developers"),
    ),
  );
}

/**
 * @param {Rules} rules The game that its dialogs offer first.
 * @param {Player} player
 */
function people(rules, player) {
  const element = card(
    "Play with people",
    h(
      "p",
      { class: "buttons" },
      h(
        "button",
        { class: "primary", onclick: attempt(() => openQuickGame(player)) },
        "Quick game",
      ),
      h(
        "button",
        { onclick: attempt(() => openNewGame(rules, player, "")) },
        "Play someone by name",
      ),
      h("a", { class: "button", href: CODE_LINK }, "Enter with a code"),
    ),
    h(
      "nav",
      { "aria-label": "Community" },
      h("a", { href: "#/tournaments" }, "Tournaments"),
      h("a", { href: leaderboardLink(rules.game) }, "Leaderboards"),
      h("a", { href: profileLink() }, "Your profile"),
    ),
  );
  element.classList.add("people");
  return element;
}

/**
 * @param {Rules} rules
 * @param {() => void} onclick
 */
function cover(rules, onclick) {
  const { pitch = rules.summary, area, words = [] } = COVERS[rules.game] ?? {};
  const tiles = words.flatMap(([text, first, direction, seat]) => {
    let cell = first;
    return [...text].map((letter) => {
      const tile = { cell, tile: letter === "/" ? "pivot" : letter, seat };
      cell = rules.cells.find(({ name }) => name === cell)?.next[direction] ?? cell;
      return tile;
    });
  });
  const board = h("wordnet-board", { area, lang: "en", readonly: true, "aria-hidden": "true" });
  return h(
    "section",
    { class: "card cover" },
    Object.assign(board, { rules, tiles }),
    h(
      "div",
      {},
      h("h2", {}, rules.title),
      h("p", {}, pitch),
      h("button", { class: "primary", onclick }, `Play ${rules.title}`),
    ),
  );
}
