/** Finding any player. */

import { h } from "../dom.js";
import { go, staffLink } from "../links.js";
import { firstItems, row, rowList } from "../lists.js";
import { client } from "../session.js";
import { card, choiceField, form, textField } from "../widgets.js";
import { capitalised, day } from "../wording.js";

const GROUPS = [
  ["", "Everyone"],
  ["suspended", "Suspended players"],
  ["moderator", "Moderators"],
  ["admin", "Admins"],
];

/** @type {import("./screen.js").Part} */
export async function searchPart({ query, signal }, me) {
  const [q, among] = [query.get("q") ?? "", query.get("among") ?? ""];
  const role = among === "moderator" || among === "admin" ? among : null;
  const filter = /** @type {const} */ ({ q, role, suspended: among === "suspended" });
  const list = rowList(
    "Players",
    "Nobody matches.",
    (count) =>
      firstItems(count, "players", (page) =>
        client.listManagedPlayers({ ...page, ...filter }, { signal }),
      ),
    ({ id, name, username, kind, role, standing, created_at }) =>
      row(
        staffLink("players", { id }),
        h("bdi", {}, name),
        [username !== name && username, `Since ${day(created_at)}`],
        capitalised(standing === "suspended" ? standing : (role ?? kind)),
        standing === "suspended",
      ),
  );
  await list.refresh();
  const label = `Part of a name, or a whole id${me.role === "admin" ? " or email address" : ""}`;
  const search = form(
    "Search",
    async (values) => go(staffLink("players", values)),
    textField(label, { name: "q", type: "search", value: q, required: false, maxlength: 256 }),
    choiceField("Among", "among", GROUPS, among),
  );
  search.classList.add("search");
  return [card("Find a player", search), list.element];
}
