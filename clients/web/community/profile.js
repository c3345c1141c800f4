/** A player's ratings and rated games. Their own profile adds statistics and blocks. */

import { h, inLanguage } from "../dom.js";
import { poolName, poolParts } from "../languages.js";
import { accountLink, leaderboardLink, reviewLink, staffLink } from "../links.js";
import { figureTable, firstItems, rowList } from "../lists.js";
import { puzzleStatistics } from "../puzzles/ratings.js";
import { gameRow } from "../screens/game-lists.js";
import { openNewGame } from "../screens/new-game.js";
import { allLexicons, allRules, client, currentPlayer } from "../session.js";
import { attempt, card, termList } from "../widgets.js";
import { counted } from "../wording.js";
import { blockButton, blockList, isBlocked, unblockButton } from "./blocks.js";
import { followButton } from "./friends.js";
import { ratingChart } from "./rating-chart.js";
import { reportButton } from "./reports.js";

/** @import { Lexicon, Player, Profile, Rules, Schemas } from "../../client/index.js" */

/** @param {import("../main.js").Visit} visit */
export async function profileScreen({ id, signal, reload }) {
  const [player, all, lexicons] = await Promise.all([currentPlayer(), allRules(), allLexicons()]);
  const own = !id || id === player.id;
  const profile =
    own && player.kind === "guest" ? null : await client.getPlayer(id || player.id, { signal });
  const [ratings, games, personal, actions] = await Promise.all([
    profile && Promise.all(profile.ratings.map((rating) => ratingCard(profile, rating))),
    profile && ratedGames(profile, all, lexicons),
    own ? ownCards() : [],
    profile && !own && meeting(profile, player, all[0], reload),
  ]);
  signal.throwIfAborted();
  const { name } = profile ?? player;
  document.title = `${name} · Word Net`;
  return h(
    "div",
    { class: "page profile" },
    h("h1", {}, h("bdi", {}, name)),
    h(
      "p",
      { class: "lead" },
      profile
        ? about(profile)
        : [
            "You are a guest. ",
            h("a", { href: accountLink() }, "Register"),
            " to play rated games, and to be found by name.",
          ],
    ),
    actions,
    h("div", { class: "columns halves" }, ratings, personal, games),
  );
}

/** @param {Profile} profile */
function about({ username, kind, online }) {
  const notes = [
    username && `Username ${username}`,
    kind === "bot" && "Bot",
    online ? "Online" : "Away",
  ];
  return notes.filter(Boolean).join(" · ");
}

/**
 * @param {Profile} profile
 * @param {Player} player
 * @param {Rules} rules
 * @param {() => void} reload
 */
async function meeting(profile, player, rules, reload) {
  const { id, name } = profile;
  const onclick = attempt(() => openNewGame(rules, player, profile));
  return h(
    "p",
    { class: "buttons" },
    (await isBlocked(id))
      ? unblockButton(id, name, reload)
      : [
          h("button", { class: "primary", onclick }, "Offer a game"),
          await followButton(id),
          blockButton(id, name, reload),
        ],
    reportButton(id, name),
    player.role && h("a", { class: "button", href: staffLink("players", { id }) }, "Moderate"),
  );
}

/**
 * @param {Profile} profile
 * @param {Schemas["Rating"]} rating
 */
async function ratingCard({ id, kind }, { pool, rating, games, provisional }) {
  const { items } = await firstItems(Infinity, "history", ({ cursor }) =>
    client.getRatingHistory(id, pool, { cursor }),
  );
  return card(
    `${poolName(pool)} rating`,
    h(
      "p",
      { class: "headline" },
      h("strong", {}, rating),
      " ",
      h("span", { class: "quiet" }, `after ${counted(games, "game")}`),
    ),
    items.length > 0 && ratingChart(items),
    provisional
      ? h("p", { class: "quiet" }, "Provisional until ten games, against three opponents or more.")
      : h("a", { href: leaderboardLink(pool, kind) }, `${poolName(pool)} leaderboard`),
  );
}

/**
 * @param {Profile} profile
 * @param {Rules[]} all
 * @param {Lexicon[]} lexicons
 */
async function ratedGames({ id }, all, lexicons) {
  const list = rowList(
    "Rated games",
    "None have been played yet.",
    (count) => firstItems(count, "games", (query) => client.listPlayerGames(id, query)),
    (game) =>
      gameRow(game, all, lexicons, game.seats.find(({ player_id }) => player_id === id)?.seat),
  );
  await list.refresh();
  return list.element;
}

async function ownCards() {
  const blocks = blockList();
  const [stats] = await Promise.all([client.getStats(), blocks.refresh()]);
  const { pools } = stats;
  const none = card(
    "Statistics",
    h("p", { class: "none" }, "Finish a game, and it will count here."),
  );
  return [
    ...(pools.length ? pools.map(statistics) : [none]),
    ...puzzleStatistics(stats),
    blocks.element,
  ];
}

/** @param {Schemas["PoolStats"]} stats */
function statistics(stats) {
  const { pool, mean_score, best_play: best, levels } = stats;
  /** @type {(label: string, results: Schemas["LevelStats"] | typeof stats) => { cells: (string | number)[] }} */
  const line = (label, { won, drawn, lost }) => ({ cells: [label, won, drawn, lost] });
  return card(
    `${poolName(pool)} statistics`,
    termList({
      Played: counted(stats.played, "game"),
      "Mean score": stats.scored > 0 && String(Math.round(mean_score)),
      "Best play":
        best &&
        h(
          "a",
          { href: reviewLink(best.game_id, null, "best") },
          inLanguage(poolParts(pool).language, best.words.join(", ")),
          ` for ${best.score}`,
        ),
    }),
    figureTable(
      ["Against", "Won", "Drawn", "Lost"],
      [line("Everyone", stats), ...levels.map((each) => line(`Computer: ${each.level}`, each))],
      0,
    ),
  );
}
