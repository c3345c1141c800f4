/** A game: `<wordnet-game>`, and the ways from it to the rest of the page. */

import { isSolo } from "../../client/seats.js";
import { openGreetings } from "../community/greetings.js";
import { decline } from "../community/offers.js";
import { openPlayer } from "../community/player-dialog.js";
import { byId, h, refill } from "../dom.js";
import { myGames } from "../feed.js";
import { gameLink, go, helpLink, missedLink, tournamentLink } from "../links.js";
import { currentPlayer } from "../session.js";
import { tournamentLine } from "../tournaments/game-line.js";
import { inPage, slottedLink } from "./elements.js";

/** @import { Game, GameSnapshot } from "../../client/index.js" */

/** @param {import("../main.js").Visit} visit */
export async function gameScreen(visit) {
  const { id, query, signal } = visit;
  const key = query.get("key");
  if (!key) await currentPlayer();
  const element = inPage(
    h("wordnet-game", { game: id, "watch-key": key, "player-buttons": true }),
    visit,
  );
  element.myGames = myGames();
  const heading = h("h1", { class: "spoken" });
  /** @type {GameSnapshot & { game: Game }} */
  let now;
  /** @type {HTMLElement | undefined} */
  let line;

  function draw() {
    const { game, rules } = now;
    if (signal.aborted || !rules) return;
    refill(element, slotted(game), sayButton(game));
    const isOver = game.status === "finished" || game.status === "cancelled";
    if (isOver && game.tournament_id && game.you !== null) {
      line ??= tournamentLine(game.tournament_id, signal);
      if (!element.contains(line)) element.append(line);
    }
    const yourTurn = game.you !== null && game.to_move === game.you;
    const news = yourTurn ? "Your turn · " : "";
    document.title = `${news}${rules.title} · Word Net`;
    heading.textContent = rules.title;
    byId("help").setAttribute("href", helpLink(rules.game, game.lexicon));
  }

  element.addEventListener("update", ({ detail }) => {
    now = detail;
    draw();
  });
  element.addEventListener("player", ({ detail }) => openPlayer(now.game, detail.seat));
  element.addEventListener("leave", () => go("#/"));
  element.addEventListener("rematch", (event) => {
    event.preventDefault();
    go(gameLink(event.detail.id));
  });
  element.addEventListener("decline", (event) => {
    event.preventDefault();
    decline(event.detail.game, async () => go("#/"));
  });

  return h("div", {}, heading, element);
}

/**
 * The page's own links on the card that says how the game stands.
 * @param {Game} game
 */
function slotted({ id, status, tournament_id, you }) {
  return [
    tournament_id && you !== null
      ? slottedLink("actions", tournamentLink(tournament_id), "Back to the tournament")
      : slottedLink("actions", "#/", "New game"),
    status === "finished" &&
      you !== null &&
      slottedLink("notice", missedLink(id), "Try your missed plays as puzzles", "small"),
  ];
}

/** @param {Game} game */
function sayButton(game) {
  if (game.you === null || isSolo(game) || !["active", "finished"].includes(game.status))
    return null;
  const onclick = () => openGreetings(game.id);
  return h("button", { slot: "extras", "data-key": "say", onclick }, "Say something");
}
