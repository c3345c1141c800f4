/** Where an invitation leads. It waits for a tap, since joining may start the clock. */

import { ApiError } from "/client/index.js";
import { h } from "../dom.js";
import { gameLink } from "../links.js";
import { client, currentPlayer, rename } from "../session.js";
import { form, nameField } from "../widgets.js";

/** @param {import("../main.js").Visit} visit */
export async function joinScreen({ id, query, signal }) {
  const player = await currentPlayer();
  const invite = query.get("invite");
  // People come back to their game by the link that they were sent.
  const { games } = await client.listGames({ limit: 100 }, { signal });
  if (games.some((game) => game.id === id)) location.replace(gameLink(id));

  /** @param {Record<string, string>} values */
  const join = async ({ name }) => {
    await rename(player, name);
    await client.joinGame(id, { invite }).catch((error) => {
      const missing = error instanceof ApiError && error.code === "not_found";
      throw missing ? new Error("This link leads to no game. Check that it is whole.") : error;
    });
    location.replace(gameLink(id));
  };
  return h(
    "section",
    { class: "page narrow" },
    h("h1", {}, invite ? "You’re invited to play" : "Take a seat"),
    h(
      "div",
      { class: "card" },
      form(
        "Join the game",
        join,
        h("p", {}, "Play starts as soon as every seat is taken."),
        nameField(player.name),
      ),
    ),
  );
}
