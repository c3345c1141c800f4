/** Where puzzles are chosen: the daily rounds with their leaderboards, and each game's themes. */

import { today } from "../../client/dates.js";
import { rankedPlayer } from "../community/leaderboard.js";
import { h } from "../dom.js";
import { accountLink, allPuzzlesLink, dailyLink, go, puzzlesLink } from "../links.js";
import { figureTable, firstItems } from "../lists.js";
import { lexiconField } from "../screens/setup-fields.js";
import { allLexicons, allRules, client, currentPlayer } from "../session.js";
import { card } from "../widgets.js";
import { t, usualRules } from "../wording.js";
import { puzzleRating } from "./ratings.js";

/** @import { Player, Rules } from "../../client/index.js" */

const RANKED = 25;

/**
 * For the front page.
 * @param {Rules[]} games
 */
export function dailyCard(games) {
  const links = games.map((rules) => dailyButton(rules, null));
  const element = card(
    "Daily round",
    h("p", { class: "buttons" }, links),
    h("nav", { "aria-label": "Puzzles" }, h("a", { href: allPuzzlesLink() }, "More puzzles")),
  );
  element.classList.add("people", "daily");
  return element;
}

/** @param {import("../main.js").Visit} visit */
export async function choosePuzzlesScreen({ query, signal }) {
  const [player, all, lexicons] = await Promise.all([currentPlayer(), allRules(), allLexicons()]);
  const [games, lexicon] = [usualRules(all), query.get("lexicon")];
  const [stats, ...rounds] = await Promise.all([
    client.getStats({ signal }),
    ...games.map((rules) => roundCard(rules, lexicon, player)),
  ]);
  signal.throwIfAborted();
  document.title = "Puzzles · Word Net";
  const themeCards = games.map(({ id, game, title, puzzle_themes }) => {
    const links = ["", ...puzzle_themes].map((theme) =>
      h(
        "a",
        { class: "button", href: puzzlesLink(id, theme, lexicon) },
        theme ? t.maybe(`theme.${theme}`) || theme : "Any theme",
      ),
    );
    return card(
      `${title} puzzles`,
      h("p", { class: "quiet" }, puzzleRating(stats, game)),
      h("p", { class: "buttons" }, links),
    );
  });
  const list = lexiconField(lexicons, lexicon ?? undefined);
  list.addEventListener("change", ({ target }) =>
    go(allPuzzlesLink(/** @type {HTMLSelectElement} */ (target).value)),
  );
  return h(
    "div",
    { class: "page" },
    h("h1", {}, "Puzzles"),
    h(
      "p",
      { class: "lead" },
      "Find the best play. Each day has a round of five, with one try at each. ",
      player.kind === "guest" && [
        h("a", { href: accountLink() }, "Register"),
        " before you play it to be on its leaderboard.",
      ],
    ),
    h("div", { class: "columns halves" }, rounds, themeCards),
    list,
  );
}

/** @type {(rules: Rules, lexicon: string | null) => HTMLElement} */
const dailyButton = ({ game, title }, lexicon) =>
  h("a", { class: "button primary", href: dailyLink(game, lexicon) }, `Today’s ${title}`);

/**
 * @param {Rules} rules
 * @param {string | null} lexicon
 * @param {Player} you
 */
async function roundCard(rules, lexicon, you) {
  const { items } = await firstItems(RANKED, "players", (page) =>
    client.getDailyLeaderboard(rules.game, { ...page, lexicon, date: today() }),
  );
  const rows = items.map(({ rank, player, score }) => ({
    own: player.id === you.id,
    cells: [rank, rankedPlayer(player), score],
  }));
  return card(
    `${rules.title} daily round`,
    h("p", { class: "buttons" }, dailyButton(rules, lexicon)),
    rows.length
      ? figureTable(["Rank", "Player", "Score"], rows, 1)
      : h("p", { class: "none" }, "Nobody is on today’s leaderboard yet."),
  );
}
