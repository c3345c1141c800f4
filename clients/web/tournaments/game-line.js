/** On a finished game's card: what comes next in its tournament, or who won that. */

import { fill, h } from "../dom.js";
import { onFeedEntry } from "../feed.js";
import { refresher } from "../refresh.js";
import { client } from "../session.js";
import { progress } from "./wording.js";

/**
 * @param {string} id
 * @param {AbortSignal} signal
 */
export function tournamentLine(id, signal) {
  const element = h("p", { slot: "notice", role: "status", "data-tournament": id });
  const read = refresher(
    () => client.getTournament(id, {}, { signal }),
    (tournament) =>
      fill(element, h("strong", {}, h("bdi", {}, tournament.name), ": "), progress(tournament)),
  );
  // The card does without it.
  const refresh = () => read().catch(() => {});
  onFeedEntry(({ tournament_id }) => tournament_id === id && refresh(), signal);
  refresh();
  return element;
}
