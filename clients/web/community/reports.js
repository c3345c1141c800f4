/** Telling the server's staff about a player. */

import { h } from "../dom.js";
import { client } from "../session.js";
import { choiceField, form, linesField, openDialog, toast } from "../widgets.js";
import { isolated } from "../wording.js";

/** @import { Schemas } from "../../client/index.js" */

export const COMPLAINTS = {
  name: "An offensive name",
  stalling: "Stalling",
  cheating: "Cheating",
  other: "Something else",
};

/**
 * @param {string} id
 * @param {string} name
 * @param {string} [gameId]
 * @param {() => void} [opened]
 */
export function reportButton(id, name, gameId, opened) {
  const onclick = () => {
    opened?.();
    /** @param {Record<string, string>} values */
    const send = async (values) => {
      const reason = /** @type {Schemas["NewReport"]["reason"]} */ (values.reason);
      const text = values.text.trim() || null;
      await client.createReport({ player_id: id, game_id: gameId, reason, text });
      dialog.close();
      toast("Thank you. The server’s staff will look at it.");
    };
    const dialog = openDialog(
      `Report ${isolated(name)}`,
      h("p", {}, "This goes to the server’s staff. The player is never told who sent it."),
      form(
        "Send report",
        send,
        choiceField("What is wrong", "reason", Object.entries(COMPLAINTS)),
        linesField("What happened (optional)", { name: "text", maxlength: 2000 }),
      ),
    );
  };
  return h("button", { onclick }, "Report");
}
