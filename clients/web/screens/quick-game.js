/** The dialog that asks the server to find an opponent. */

import { h } from "../dom.js";
import { takeName } from "../guest-name.js";
import { gameLink, go } from "../links.js";
import { allLexicons, allRules, client } from "../session.js";
import { choiceField, form, nameField, openDialog } from "../widgets.js";
import { clockField, clockOf, gameField, lexiconField, ratedField } from "./setup-fields.js";

/** @import { Player, Seek } from "../../client/index.js" */

const USUAL_CLOCK = "60";
const OPPONENTS = [
  ["anyone", "Anyone"],
  ["people", "People only"],
  ["bots", "Bots only"],
];

/** @param {Player} player */
export async function openQuickGame(player) {
  const [all, lexicons] = await Promise.all([allRules(), allLexicons()]);
  /** @param {Record<string, string>} values */
  const find = async ({ name, game, clock, rated, against, lexicon }) => {
    if (name) await takeName(player, name);
    const { id } = await client.findMatch({
      rules: game,
      lexicon,
      ...clockOf(clock),
      rated: Boolean(rated),
      against: /** @type {Seek["against"]} */ (against),
    });
    go(gameLink(id));
  };
  const extras = h("div", { class: "fields" }, choiceField("Opponent", "against", OPPONENTS));
  openDialog(
    "Quick game",
    form(
      "Find an opponent",
      find,
      h("p", { class: "quiet" }, "You will meet someone who has made the same choices."),
      gameField(all),
      lexiconField(lexicons),
      clockField(USUAL_CLOCK),
      player.kind === "guest" ? nameField(player.name) : ratedField(),
      h("details", {}, h("summary", {}, "More options"), extras),
    ),
  );
}
