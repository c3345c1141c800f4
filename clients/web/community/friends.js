/** Following a player, and seeing which of those you follow are online. */

import { h } from "../dom.js";
import { profileLink } from "../links.js";
import { firstItems, row, rowList } from "../lists.js";
import { client } from "../session.js";
import { attempt } from "../widgets.js";

async function everyoneFollowed() {
  return (await firstItems(Infinity, "players", (query) => client.listFollowing(query))).items;
}

/** @param {string} id */
export async function followButton(id) {
  let follows = (await everyoneFollowed()).some((player) => player.id === id);
  const label = () => (follows ? "Stop following" : "Follow");
  const onclick = attempt(async () => {
    await (follows ? client.unfollowPlayer(id) : client.followPlayer(id));
    follows = !follows;
    button.textContent = label();
  });
  const button = h("button", { onclick }, label());
  return button;
}

/** Those who are online come first. It is hidden while there are none at all. */
export function friendList() {
  return rowList(
    "Friends",
    null,
    async (count) => {
      const all = await everyoneFollowed();
      all.sort((a, b) => Number(b.online) - Number(a.online) || a.name.localeCompare(b.name));
      return { items: all.slice(0, count), more: all.length > count };
    },
    ({ id, name, username, kind, online }) =>
      row(
        profileLink(id),
        h("bdi", {}, name),
        [username !== name && username, kind === "bot" && "Bot"],
        online ? "Online" : "Away",
        online,
      ),
  );
}
