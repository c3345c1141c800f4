/** Registering, signing in and out, and looking after an account. */

import { fill, h } from "../dom.js";
import { go } from "../links.js";
import { client, currentPlayer, rename } from "../session.js";
import {
  attempt,
  confirmed,
  copyField,
  form,
  nameField,
  openDialog,
  textField,
  toast,
} from "../widgets.js";

const USERNAME = {
  name: "username",
  autocomplete: "username",
  autocapitalize: "none",
  spellcheck: "false",
};
const NEW_PASSWORD = {
  name: "password",
  type: "password",
  autocomplete: "new-password",
  minlength: 8,
};
const OLD_PASSWORD = { type: "password", autocomplete: "current-password" };

/** @type {(title: string, ...contents: import("../dom.js").Child[]) => HTMLElement} */
const card = (title, ...contents) =>
  h("section", { class: "card", "aria-label": title }, h("h2", {}, title), ...contents);

/** @param {import("../main.js").Visit} visit */
export async function accountScreen({ reload }) {
  const player = await currentPlayer();
  const guest = player.kind === "guest";
  /** @param {Record<string, string>} values */
  const saveName = async ({ name }) => {
    await rename(player, name);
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
        : `You are signed in as ${player.username}.`,
    ),
    h(
      "div",
      { class: "columns" },
      guest ? guestCards() : await memberCards(),
      card("Name", form("Save name", saveName, nameField(player.name))),
      !guest && leavingCard(),
    ),
  );
}

function guestCards() {
  /** @param {Record<string, string>} values */
  const signIn = async ({ username, password }) => {
    await client.signIn({ username, password });
    go("#/");
  };
  /** @param {Record<string, string>} values */
  const register = async ({ username, password }) => {
    await client.createAccount({ username, password });
    toast("Your account is ready, and your games are in it.");
    go("#/");
  };
  const rules = {
    minlength: 3,
    maxlength: 32,
    pattern: "[A-Za-z0-9][A-Za-z0-9_.\\-]*",
    title: "Letters, digits, _, . and -",
  };
  return [
    card(
      "Sign in",
      form(
        "Sign in",
        signIn,
        textField("Username", USERNAME),
        textField("Password", { ...OLD_PASSWORD, name: "password" }),
      ),
    ),
    card(
      "Register",
      form(
        "Register",
        register,
        textField("Username", { ...USERNAME, ...rules }),
        textField("Password (8 characters or more)", NEW_PASSWORD),
      ),
    ),
  ];
}

async function memberCards() {
  /** @param {Record<string, string>} values */
  const change = async ({ password, current_password }) => {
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
  const showTokens = async () => {
    const { tokens } = await client.listTokens();
    const rows = tokens.map(({ id, name }) => {
      const onclick = attempt(() => client.revokeToken(id).then(showTokens));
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
  /** @param {Record<string, string>} values */
  const issue = async ({ name }) => {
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
    card("Password", passwordForm),
    card(
      "Tokens for bots",
      list,
      form("Make a token", issue, textField("What it is for", { name: "name", maxlength: 40 })),
    ),
  ];
}

function leavingCard() {
  const signOut = attempt(async () => {
    await client.signOut();
    go("#/");
  });
  const remove = attempt(async () => {
    const text = "Your running games will be resigned. This cannot be undone.";
    if (!(await confirmed("Delete your account?", text, "Delete", { danger: true }))) return;
    await client.deleteMe();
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
