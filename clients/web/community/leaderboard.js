/** The best players of each game and language, and a way to find any player. */

import { fill, h } from "../dom.js";
import { RATED_LANGUAGES, poolName, poolOf, poolParts } from "../languages.js";
import { go, leaderboardLink, profileLink } from "../links.js";
import { figureTable, firstItems } from "../lists.js";
import { allRules, client, currentPlayer } from "../session.js";
import { attempt, card, form, tabs, textField } from "../widgets.js";
import { identified, languageName, usualRules } from "../wording.js";

const FIRST_PAGE = 25;

/** @param {import("../main.js").Visit} visit */
export async function leaderboardScreen({ id, query, signal }) {
  const [me, all] = await Promise.all([currentPlayer(), allRules()]);
  const games = usualRules(all);
  const asked = poolParts(id);
  const { game } = games.find(({ game }) => game === asked.game) ?? games[0];
  const language = RATED_LANGUAGES.find((tag) => tag === asked.language) ?? "en";
  const pool = poolOf(game, language);
  const title = poolName(pool);
  const kind = query.get("kind") === "bot" ? "bot" : "account";
  /** @type {(other: string, text: string) => [string, string, boolean]} */
  const tab = (other, text) => [leaderboardLink(other, kind), text, other === pool];
  const table = h("div", { class: "fields" });

  /** @param {number} count */
  const show = async (count) => {
    const { items, more } = await firstItems(count, "players", (page) =>
      client.getLeaderboard(pool, { ...page, kind }, { signal }),
    );
    const rows = items.map(({ rank, player, rating, games }) => ({
      own: player.id === me.id,
      cells: [rank, rankedPlayer(player), h("strong", {}, rating), games],
    }));
    fill(
      table,
      rows.length
        ? figureTable(["Rank", "Player", "Rating", "Games"], rows, 1)
        : h("p", {}, "Nobody is listed yet."),
      more &&
        h(
          "button",
          { class: "link", "data-key": "more", onclick: attempt(() => show(count * 2)) },
          "Show more",
        ),
    );
  };
  await show(FIRST_PAGE);
  signal.throwIfAborted();
  document.title = `${title} leaderboard · Word Net`;

  return h(
    "div",
    { class: "page prose" },
    h("h1", {}, "Leaderboards"),
    h(
      "div",
      { class: "buttons" },
      tabs(
        "Game",
        games.map((each) => tab(poolOf(each.game, language), each.title)),
      ),
      tabs(
        "Language",
        RATED_LANGUAGES.map((tag) => tab(poolOf(game, tag), languageName(tag))),
      ),
      tabs("Players", [
        [leaderboardLink(pool), "People", kind === "account"],
        [leaderboardLink(pool, "bot"), "Bots", kind === "bot"],
      ]),
    ),
    card(
      `Best ${kind === "bot" ? "bots" : "people"} at ${title}`,
      table,
      h(
        "p",
        { class: "quiet small" },
        "It takes ten rated games, against three opponents or more, and one in the last 90 days.",
      ),
    ),
    card(
      "Find a player",
      form(
        "Find",
        find,
        textField("Username", { name: "username", autocapitalize: "none", autocomplete: "off" }),
      ),
    ),
  );
}

/**
 * A name with its username, so that namesakes can be told apart.
 * @param {{ id: string, name: string, username: string | null }} player
 */
export function rankedPlayer(player) {
  const { id, name, username } = player;
  const shown = name === username ? name : identified({ ...player, player_id: id });
  return h("a", { href: profileLink(id) }, shown);
}

/** @param {Record<string, string>} values */
async function find({ username }) {
  const { players } = await client.listPlayers({ username: username.trim() });
  if (!players.length) throw new Error("Nobody has that username.");
  go(profileLink(players[0].id));
}
