/** Where a player types the short code that is on the classroom's screen. */

import { h } from "../dom.js";
import { go, tournamentLink } from "../links.js";
import { client, currentPlayer } from "../session.js";
import { card, form, textField } from "../widgets.js";

export async function codeScreen() {
  await currentPlayer();
  /** @param {Record<string, string>} values */
  const find = async ({ code }) => {
    const { id, invite } = await client.findTournament(code);
    go(tournamentLink(id, invite));
  };
  const field = textField("Code", {
    name: "code",
    maxlength: 20,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  return h(
    "section",
    { class: "page narrow" },
    h("h1", {}, "Enter a tournament"),
    card("Type the organiser’s code", form("Find it", find, field)),
  );
}
