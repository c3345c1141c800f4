/** Who did what. The log holds ids, so each player's present name is looked up. */

import { ApiError } from "../../client/index.js";
import { h } from "../dom.js";
import { firstItems, rowList } from "../lists.js";
import { client } from "../session.js";
import { moment } from "../wording.js";
import { entry, playerLink } from "./deeds.js";

/** @import { Schemas } from "../../client/index.js" */
/** @typedef {Map<string, string | null>} Names Null for a player who has gone. */

/** @type {Record<Schemas["LogEntry"]["action"], string>} */
const DEEDS = {
  rename: "renamed",
  release_name: "released the name of",
  suspend: "suspended",
  restore: "restored",
  grant: "gave a role to",
  revoke: "took the role of",
  reset_link: "made a reset link for",
  reset_password: "set the password of",
  forget_second_factor: "forgot the second factor of",
  close_report: "closed a report about",
  cancel_game: "cancelled game",
  add_lexicon: "added the word list",
  remove_lexicon: "removed the word list",
  set_notice: "put up a notice",
  clear_notice: "took the notice down",
};

/** @type {import("./screen.js").Part} */
export async function logPart({ signal }) {
  /** @type {Names} */
  const names = new Map();
  /** @param {number} count */
  const read = async (count) => {
    const page = await firstItems(count, "entries", (query) => client.listLog(query, { signal }));
    return { ...page, items: await logRows(page.items, names) };
  };
  const list = rowList("Log", "Nothing has been done yet.", read, (row) => row);
  await list.refresh();
  return list.element;
}

/**
 * @param {Schemas["LogEntry"][]} entries
 * @param {Names} names Those known so far. It gets the rest.
 */
export async function logRows(entries, names) {
  const ids = new Set(entries.flatMap(({ actor_id, player_id }) => [actor_id, player_id]));
  await Promise.all(
    [...ids].map(async (id) => id && !names.has(id) && names.set(id, await nameOf(id))),
  );
  /** @param {string} id */
  const named = (id) => {
    const name = names.get(id);
    return name ? playerLink(id, name) : "a deleted player";
  };
  return entries.map(
    ({ actor_id, action, player_id, game_id, lexicon_id, role, until, reason, at }) =>
      entry([
        h(
          "span",
          {},
          actor_id ? named(actor_id) : "A command",
          ` ${DEEDS[action] ?? action} `,
          player_id ? named(player_id) : (lexicon_id ?? game_id?.slice(-6)),
          role && `: ${role}`,
          until && ` until ${moment(until)}`,
        ),
        h("span", { class: "quiet" }, moment(at), reason && [" · ", h("bdi", {}, reason)]),
      ]),
  );
}

/** @param {string} id */
async function nameOf(id) {
  try {
    return (await client.getManagedPlayer(id)).name;
  } catch (error) {
    if (error instanceof ApiError && error.code === "not_found") return null;
    throw error;
  }
}
