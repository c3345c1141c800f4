/** What can be done about someone else at a game. */

import { h } from "../dom.js";
import { profileLink } from "../links.js";
import { openDialog } from "../widgets.js";
import { mark, seatName } from "../wording.js";
import { blockButton } from "./blocks.js";
import { reportButton } from "./reports.js";

/** @import { Game, Seat } from "../../client/index.js" */

/**
 * @param {Game} game
 * @param {Seat} seat
 */
export function openPlayer(game, { seat, player_id: id, kind, username }) {
  if (!id) return;
  const name = seatName(game, seat);
  const hasProfile = kind !== "guest";
  const dialog = openDialog(
    name,
    h("p", { class: "quiet" }, mark({ player_id: id, username })),
    !hasProfile && h("p", {}, "They are a guest, and have no profile."),
    h(
      "p",
      { class: "buttons" },
      game.you !== null && blockButton(id, name, () => dialog.close()),
      game.you !== null && reportButton(id, name, game.id, () => dialog.close()),
      hasProfile && h("a", { class: "button primary", href: profileLink(id) }, "See their profile"),
    ),
  );
}
