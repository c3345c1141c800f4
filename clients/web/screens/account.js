/** The account screen: a guest signs in or registers, and a member looks after their account. */

import { fill, h } from "../dom.js";
import { someoneNewButton, takeName } from "../guest-name.js";
import { go, profileLink } from "../links.js";
import { refresher } from "../refresh.js";
import { checkStill, client, currentPlayer, forgetPlayer, serverFeatures } from "../session.js";
import {
  attempt,
  card,
  confirmed,
  copyField,
  form,
  nameField,
  openDialog,
  textField,
  toast,
} from "../widgets.js";
import { dataCard, emailCard } from "./email.js";
import { NEW_PASSWORD, OLD_PASSWORD, guestCards } from "./sign-in.js";

/** @import { Player } from "../../client/index.js" */

/** @param {import("../main.js").Visit} visit */
export async function accountScreen({ query, reload }) {
  const [player, features] = await Promise.all([currentPlayer(), serverFeatures()]);
  const guest = player.kind === "guest";
  const goBack = () => go(`#/${query.get("next") ?? ""}`);
  /** @param {Record<string, string>} values */
  const saveName = async ({ name }) => {
    await takeName(player, name);
    toast("Your name is saved.");
    reload();
  };
  return h(
    "div",
    { class: "page" },
    h("h1", {}, guest ? "Keep your games" : "Your account"),
    h(
      "p",
      { class: "lead" },
      guest
        ? "As a guest, your games stay with this browser. With an account they open anywhere."
        : [
            `You are signed in as ${player.username ?? player.name}. `,
            h("a", { href: profileLink() }, "See your profile"),
            ".",
          ],
    ),
    h(
      "div",
      { class: "columns" },
      guest ? guestCards(player, goBack) : await memberCards(player),
      !guest && (features.email || player.email) && emailCard(player, reload),
      card(
        "Name",
        player.name_locked
          ? h(
              "p",
              {},
              "The server’s staff have set your name to ",
              h("bdi", {}, player.name),
              ". It stays until they release it.",
            )
          : form("Save name", saveName, nameField(player.name)),
      ),
      dataCard(player),
      guest ? card("Sharing this device?", someoneNewButton(player, reload)) : leavingCard(player),
    ),
  );
}

/** @param {Player} player */
async function memberCards(player) {
  /** @param {Record<string, string>} values */
  const change = async ({ password, current_password }) => {
    await checkStill(player);
    await client.updateMe({ password, current_password });
    passwordForm.reset();
    toast("Your password is changed, and other devices are signed out.");
  };
  const passwordForm = form(
    "Change password",
    change,
    textField("Current password", { ...OLD_PASSWORD, name: "current_password" }),
    textField("New password", NEW_PASSWORD),
  );

  const list = h("ul", { class: "rows" });
  /** @param {import("../../client/index.js").Schemas["TokenList"]} reply */
  const drawTokens = ({ tokens }) => {
    const rows = tokens.map(({ id, name }) => {
      const onclick = attempt(async () => {
        const text = "Any bot that uses this token will stop working.";
        if (!(await confirmed(`Revoke ${name}?`, text, "Revoke", { danger: true }))) return;
        await checkStill(player);
        await client.revokeToken(id);
        await showTokens();
      });
      return h(
        "li",
        {},
        h(
          "div",
          {},
          h("bdi", {}, name),
          h("button", { class: "link", "aria-label": `Revoke ${name}`, onclick }, "Revoke"),
        ),
      );
    });
    fill(list, rows);
  };
  const showTokens = refresher(() => client.listTokens(), drawTokens);
  /** @param {Record<string, string>} values */
  const issue = async ({ name }) => {
    await checkStill(player);
    const { token } = await client.createToken({ name });
    openDialog(
      "Your new token",
      h("p", {}, "Copy it now. It is not shown again."),
      copyField("Token", token),
    );
    await showTokens();
  };
  await showTokens();
  return [
    player.has_password && card("Password", passwordForm),
    card(
      "Tokens for bots",
      list,
      form("Make a token", issue, textField("What it is for", { name: "name", maxlength: 40 })),
    ),
  ];
}

/** @param {Player} player */
function leavingCard(player) {
  const signOut = attempt(async () => {
    await checkStill(player);
    await client.signOut();
    forgetPlayer();
    go("#/");
  });
  const remove = attempt(async () => {
    const text = "Your running games will be resigned. This cannot be undone.";
    if (!(await confirmed(`Delete ${player.username}?`, text, "Delete", { danger: true }))) return;
    await checkStill(player);
    await client.deleteMe();
    forgetPlayer();
    go("#/");
  });
  return card(
    "Leaving",
    h(
      "p",
      { class: "buttons" },
      h("button", { onclick: signOut }, "Sign out"),
      h("button", { onclick: remove }, "Delete account"),
    ),
  );
}
