/** Tells the player, wherever they are, that a tournament has ended or has removed them. */

import { myGames, onFeedEntry } from "../feed.js";
import { tournamentLink, whereNow } from "../links.js";
import { client } from "../session.js";
import { progress } from "../tournaments/wording.js";
import { isolated } from "../wording.js";
import { showNote } from "./banner.js";

/** @import { FeedEntry } from "../../client/index.js" */

export function watchTournaments() {
  onFeedEntry((entry) => void tell(entry).catch(() => {}));
}

/** @param {FeedEntry} entry */
async function tell({ type, tournament_id: id }) {
  if (!id || (type !== "tournament_ended" && type !== "tournament_removed")) return;
  const listener = myGames();
  const tournament = await client.getTournament(id);
  if (listener !== myGames() || whereNow().id === id) return;
  // The card of one of its games tells of the end itself.
  if (type === "tournament_ended" && document.querySelector(`[data-tournament="${id}"]`)) return;
  const name = isolated(tournament.name);
  showNote({
    key: `${type} ${id}`,
    text:
      type === "tournament_removed"
        ? `The organiser has removed you from ${name}.`
        : `${name}: ${progress(tournament)}`,
    href: tournamentLink(id),
    action: "Standings",
  });
}
