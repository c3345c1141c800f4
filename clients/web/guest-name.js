/** On a shared device, a new name may be a new person, who must not rename the last one. */

import { h } from "./dom.js";
import { firstItems } from "./lists.js";
import { client, rename, startAfresh } from "./session.js";
import { ask, attempt, confirmed } from "./widgets.js";
import { isolated } from "./wording.js";

/** @import { Player } from "../client/index.js" */

const SOMEONE_NEW = "I am someone new";

/**
 * Give the player the name that they typed. If others know this guest by another, ask first.
 * @param {Player} player
 * @param {string} typed
 */
export async function takeName(player, typed) {
  const name = typed.trim() || typed;
  if (name !== player.name && player.kind === "guest" && (await isKnownToOthers())) {
    const old = isolated(player.name);
    const answer = await ask(
      `Are you ${old}?`,
      `If so, ${isolated(name)} replaces that name everywhere, in past results too. ${ifNew(player)}`,
      ["Change my name", SOMEONE_NEW],
      { danger: true },
    );
    if (!answer) throw new Error("Nothing was changed.");
    if (answer === SOMEONE_NEW) await startAfresh(player);
  }
  await rename(player, name);
}

/**
 * @param {Player} guest
 * @param {() => void} done
 */
export function someoneNewButton(guest, done) {
  const onclick = attempt(async () => {
    const title = `Not ${isolated(guest.name)}?`;
    if (!(await confirmed(title, ifNew(guest), SOMEONE_NEW, { danger: true }))) return;
    await startAfresh(guest);
    done();
  });
  return h("button", { type: "button", "data-key": "new", onclick }, "Start as someone new");
}

/** @param {Player} guest */
function ifNew({ name }) {
  const old = isolated(name);
  return `If you are someone new, ${old} keeps their name and results, but nobody can play as ${old} again.`;
}

async function isKnownToOthers() {
  const { tournaments } = await client.listTournaments({ mine: true, limit: 1 });
  if (tournaments.length) return true;
  const { items } = await firstItems(
    1,
    "games",
    (query) => client.listGames(query),
    ({ seats }) => seats.filter(({ player_id }) => player_id).length > 1,
  );
  return items.length > 0;
}
