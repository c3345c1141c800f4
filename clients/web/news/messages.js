/** Tells the player what others say in their games, and of a link that sets their password. */

import { phraseText } from "../community/greetings.js";
import { myGames, onFeedEntry } from "../feed.js";
import { gameLink, whereNow } from "../links.js";
import { client } from "../session.js";
import { toast } from "../widgets.js";
import { who } from "../wording.js";
import { showNote } from "./banner.js";

/** @import { FeedEntry } from "../../client/index.js" */

export function watchMessages() {
  onFeedEntry((entry) => {
    if (entry.type === "message") tellMessage(entry).catch(() => {});
    if (entry.type !== "reset_link") return;
    const text = entry.mailed
      ? "An admin has mailed you a link that sets a new password."
      : "An admin has made a link that sets a new password for your account.";
    showNote({ key: `reset ${entry.seq}`, text });
  });
}

/** @param {FeedEntry} entry */
async function tellMessage({ seq, game_id: id, seat, phrase }) {
  const [listener, said] = [myGames(), phraseText(phrase)];
  if (!id || !said || typeof seat !== "number") return;
  // Reading a running game would count as having come to it.
  const running = listener?.getSnapshot().games?.find((game) => game.id === id);
  const game = running ?? (await client.getGame(id, { background: true }));
  if (listener !== myGames()) return;
  const text = `${who(game, seat)}: “${said}”`;
  if (whereNow().name === "games" && whereNow().id === id) toast(text);
  else showNote({ key: `message ${seq}`, text, href: gameLink(id), action: "See the game" });
}
