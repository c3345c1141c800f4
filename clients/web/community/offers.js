/** A game that waits for the player's answer. */

import { sender } from "../../client/elements/text/terms.js";
import { h } from "../dom.js";
import { listName } from "../languages.js";
import { gameLink, go } from "../links.js";
import { client } from "../session.js";
import { attempt, choiceField, form, openDialog } from "../widgets.js";
import { conditions, identified, rulesName, t } from "../wording.js";
import { blockButton } from "./blocks.js";

/** @import { GameSummary, Lexicon, Rules, Schemas } from "../../client/index.js" */

const REASONS = /** @type {const} */ ([
  "later",
  "too_fast",
  "too_slow",
  "rules",
  "rated",
  "casual",
]);

/**
 * @param {GameSummary} offer
 * @param {string} [game] The name of its rules.
 */
export function offerTitle(offer, game) {
  const from = sender(offer);
  const name = identified(from) + (from.rating ? `, rated ${from.rating},` : "");
  if (offer.rematch_of) return `${name} offers a rematch${game ? ` at ${game}` : ""}`;
  return `${name} offers ${game ?? "you a game"}`;
}

/**
 * @param {GameSummary} offer
 * @param {Rules[]} all
 * @param {Lexicon[]} lexicons
 * @param {() => Promise<unknown>} declined
 */
export function offerRow(offer, all, lexicons, declined) {
  return h(
    "li",
    {},
    h(
      "div",
      { class: "offer" },
      h(
        "p",
        {},
        h("strong", {}, offerTitle(offer, rulesName(offer.rules, all))),
        h("span", { class: "quiet" }, conditions(offer, listName(offer.lexicon, lexicons))),
      ),
      answerButtons(offer, declined),
    ),
  );
}

/**
 * @param {GameSummary} offer
 * @param {() => Promise<unknown>} declined
 */
function answerButtons(offer, declined) {
  const accept = attempt(async () => go(gameLink((await client.joinGame(offer.id)).id)));
  return h(
    "p",
    { class: "buttons" },
    h("button", { class: "primary", "data-key": `accept ${offer.id}`, onclick: accept }, "Accept"),
    h(
      "button",
      { "data-key": `decline ${offer.id}`, onclick: () => decline(offer, declined) },
      "Decline",
    ),
  );
}

/**
 * @param {GameSummary} offer
 * @param {() => Promise<unknown>} declined
 */
export function decline(offer, declined) {
  const { player_id, name } = sender(offer);
  const done = () => {
    dialog.close();
    return declined();
  };
  /** @param {Record<string, string>} values */
  const send = async (values) => {
    const reason = /** @type {Schemas["Leave"]["reason"]} */ (values.reason);
    await client.leaveGame(offer.id, { reason });
    await done();
  };
  const pointless = offer.options.rated ? "rated" : "casual";
  const reasons = REASONS.filter((reason) => reason !== pointless).map((reason) => [
    reason,
    t(`decline.${reason}`),
  ]);
  const dialog = openDialog(
    "Decline this game?",
    form("Decline", send, choiceField("What to tell them", "reason", reasons)),
    player_id && blockButton(player_id, name ?? "", done),
  );
}
