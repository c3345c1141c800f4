/** The three screens that show `<wordnet-puzzle>`. */

import { h, refill } from "../dom.js";
import { allPuzzlesLink, gameLink } from "../links.js";
import { inPage, slottedLink } from "../screens/elements.js";
import { allRules, client, currentPlayer } from "../session.js";
import { puzzleRating } from "./ratings.js";

/** @import { Visit } from "../main.js" */

/** @param {Visit} visit */
export async function dailyScreen(visit) {
  const [lexicon, date] = ["lexicon", "date"].map((name) => visit.query.get(name));
  const board = slottedLink("actions", allPuzzlesLink(lexicon), "Leaderboard");
  const { screen, element } = await playing(visit, "Daily round", {
    daily: visit.id || "bridge",
    lexicon,
    date,
  });
  element.addEventListener("update", ({ detail }) =>
    refill(element, detail.round?.finished && board),
  );
  return screen;
}

/** @param {Visit} visit */
export async function missedScreen(visit) {
  const { screen, element } = await playing(visit, "Missed plays", { "from-game": visit.id });
  element.append(slottedLink("actions", gameLink(visit.id), "Back to the game"));
  return screen;
}

/** @param {Visit} visit */
export async function endlessScreen(visit) {
  const [lexicon, theme] = ["lexicon", "theme"].map((name) => visit.query.get(name));
  const game = (await allRules()).find(({ id }) => id === visit.id)?.game ?? "";
  const { screen, element } = await playing(visit, "Puzzles", { rules: visit.id, lexicon, theme });
  const rating = h("p", { slot: "notice", class: "quiet small" });
  element.append(rating, slottedLink("actions", allPuzzlesLink(lexicon), "Other themes"));
  element.addEventListener("update", async ({ detail }) => {
    rating.textContent = "";
    // The card that it goes on is there only once the puzzle is over.
    const stats = detail.puzzle.status !== "open" && (await client.getStats().catch(() => null));
    if (stats) rating.textContent = puzzleRating(stats, game);
  });
  return screen;
}

/**
 * @param {Visit} visit
 * @param {string} title
 * @param {import("../dom.js").Attributes} attributes
 */
async function playing(visit, title, attributes) {
  await currentPlayer();
  visit.signal.throwIfAborted();
  document.title = `${title} · Word Net`;
  const element = inPage(h("wordnet-puzzle", attributes), visit);
  return { element, screen: h("div", {}, h("h1", { class: "spoken" }, title), element) };
}
