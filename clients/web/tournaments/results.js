/** A tournament's standings and pairings, kept up to date while they are in view. */

import { h, refill } from "../dom.js";
import { poll } from "../refresh.js";
import { client } from "../session.js";
import { card, choiceField } from "../widgets.js";
import { pairingRow } from "./pairings.js";
import { standingTables } from "./standings.js";

/** @import { Pairing, Tournament } from "../../client/index.js" */

// The feed does not carry standings.
const POLL_SECONDS = 3;

/**
 * @param {import("../main.js").Visit} visit
 * @param {(tournament: Tournament, latest: Pairing[]) => void} onRead
 * @param {import("./standings.js").Look & { key?: string }} look With a key, if the link may lack one.
 */
export function results({ id, query, signal }, onRead, look) {
  let secret = { key: query.get("key") ?? look.key, invite: query.get("invite") };
  /** @type {number | null} Null follows the latest. */
  let chosenRound = null;
  let reads = 0;
  let over = false;
  const standings = h("div", { class: "standings" });
  const [rounds, boards] = [h("div"), h("ul", { class: "rows pairings" })];
  const pairings = card("Pairings", rounds, boards);
  const offline = h("p", { class: "problem", role: "alert", hidden: true }, "Reconnecting…");

  /** @param {number} round */
  const readRound = async (round) =>
    round ? (await client.listPairings(id, { ...secret, round }, { signal })).pairings : [];

  async function refresh() {
    const read = ++reads;
    const tournament = await client.getTournament(id, secret, { signal });
    // With the key, someone who has just withdrawn can still see it.
    secret = { key: tournament.watch_key, invite: null };
    const latest = await readRound(tournament.round);
    const shown = chosenRound ? await readRound(chosenRound) : latest;
    // Dropped even before the later read is back, since that may be for another round.
    if (read < reads && standings.hasChildNodes()) return;
    const numbers = Array.from({ length: tournament.round }, (_, index) => [
      index + 1,
      `Round ${index + 1}`,
    ]);
    refill(standings, standingTables(tournament, look));
    refill(rounds, choiceField("Show", "round", numbers, chosenRound ?? tournament.round));
    refill(
      boards,
      shown.map((pairing) => pairingRow(pairing, tournament, look)),
    );
    rounds.hidden = numbers.length < 2;
    pairings.hidden = !shown.length;
    // A rated game goes on after its tournament is cancelled.
    const playing = latest.some(({ games }) => games.at(-1)?.status === "active");
    over = !playing && ["finished", "cancelled"].includes(tournament.status);
    onRead(tournament, latest);
  }

  let waiting = false;
  /** A read that is still on its way at the next poll counts as a lost connection. */
  const update = async () => {
    if (waiting) return void (offline.hidden = false);
    waiting = true;
    offline.hidden = await refresh().then(
      () => true,
      () => false,
    );
    waiting = false;
  };
  rounds.addEventListener("change", ({ target }) => {
    const { selectedIndex, length } = /** @type {HTMLSelectElement} */ (target);
    chosenRound = selectedIndex + 1 < length ? selectedIndex + 1 : null;
    refresh().catch(() => (offline.hidden = false));
  });
  poll(POLL_SECONDS, async () => over || update(), signal);
  return { standings: card("Standings", standings), pairings, offline, refresh };
}
