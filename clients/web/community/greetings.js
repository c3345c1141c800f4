/** The few things that players can say to each other. */

import { h } from "../dom.js";
import { client } from "../session.js";
import { attempt, openDialog, toast } from "../widgets.js";

/** @import { Schemas } from "../../client/index.js" */

/** @type {Map<Schemas["NewMessage"]["phrase"], string>} */
const PHRASES = new Map([
  ["hello", "Hello!"],
  ["good_luck", "Good luck!"],
  ["nice_play", "Nice play!"],
  ["oops", "Oops!"],
  ["thanks", "Thanks!"],
  ["good_game", "Good game!"],
  ["one_more", "One more?"],
]);

/** @param {Schemas["FeedEntry"]["phrase"]} phrase A later server may have more. */
export const phraseText = (phrase) => phrase && PHRASES.get(phrase);

/** @param {string} gameId */
export function openGreetings(gameId) {
  const buttons = [...PHRASES].map(([phrase, text]) => {
    const onclick = attempt(async () => {
      dialog.close();
      await client.sendMessage(gameId, { phrase });
      toast(`You said “${text}”`);
    });
    return h("button", { onclick }, text);
  });
  const dialog = openDialog("Say something", h("p", { class: "buttons phrases" }, buttons));
}
