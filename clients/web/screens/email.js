/** The account screen's cards for the player's address, and for their data. */

import { h } from "../dom.js";
import { checkStill, client } from "../session.js";
import { attempt, card, checkField, form, openDialog, textField, toast } from "../widgets.js";
import { OLD_PASSWORD } from "./sign-in.js";

/** @import { Player } from "../../client/index.js" */

export const EMAIL = { name: "email", type: "email", autocomplete: "email", maxlength: 254 };

/**
 * @param {Player} player
 * @param {() => void} reload
 */
export function emailCard(player, reload) {
  const { email, pending_email: pending } = player;
  /** @param {Record<string, string>} values */
  const save = async ({ email = "", current_password }) => {
    await checkStill(player);
    const { pending_email } = await client.updateMe({ email, current_password });
    reload();
    if (pending_email) toast(`Follow the link that is on its way to ${pending_email}.`);
  };
  const password = () => textField("Your password", { ...OLD_PASSWORD, name: "current_password" });
  const change = () =>
    openDialog(
      "Your email address",
      form(
        "Send a link",
        save,
        textField("Email address", { ...EMAIL, value: pending }),
        password(),
      ),
    );
  const remove = () =>
    openDialog(
      "Remove your address?",
      h("p", {}, "Only the server’s staff could then help if you forget your password."),
      form("Remove", save, password()),
    );
  return card(
    "Email",
    email
      ? h("p", {}, "Your address is ", h("strong", {}, email), ". Other players never see it.")
      : h("p", {}, "With an address you can get a new password, and reminders of your turn."),
    pending && h("p", {}, h("strong", {}, pending), " is not confirmed yet. Look for our mail."),
    email && remindersField(player),
    player.has_password &&
      h(
        "p",
        { class: "buttons" },
        h(
          "button",
          { class: !email && "primary", onclick: change },
          email || pending ? "Change address" : "Add an address",
        ),
        (email || pending) && h("button", { onclick: remove }, "Remove"),
      ),
  );
}

/** @param {Player} player */
function remindersField(player) {
  /** @param {Event & { target: HTMLInputElement }} event */
  const onchange = ({ target }) =>
    attempt(async () => {
      try {
        await checkStill(player);
        Object.assign(player, await client.updateMe({ reminders: target.checked }));
        toast(player.reminders ? "Reminders are on." : "Reminders are off.");
      } finally {
        target.checked = Boolean(player.reminders);
      }
    })();
  const label = "Remind me of my turn in slow games, once a day at most";
  return checkField(label, { checked: player.reminders, onchange });
}

/** @param {Player} player */
export function dataCard(player) {
  const onclick = attempt(async () => {
    await checkStill(player);
    const text = JSON.stringify(await client.getMyData(), null, 2);
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    h("a", { href, download: "word-net-data.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  return card(
    "Your data",
    h("p", {}, "One file with all that this server stores about you."),
    h("p", { class: "buttons" }, h("button", { onclick }, "Download")),
  );
}
