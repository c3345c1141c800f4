/** Where the links in mail lead. Scanners open links, so nothing happens until a button is pressed. */

import { fill, h } from "../dom.js";
import { client, forgetPlayer, serverFeatures } from "../session.js";
import { form, textField } from "../widgets.js";
import { EMAIL } from "./email.js";
import { NEW_PASSWORD } from "./sign-in.js";

/** @import { Child } from "../dom.js" */
/** @import { Visit } from "../main.js" */

/** @param {Visit} visit */
export async function confirmEmailScreen({ query }) {
  const token = query.get("token") ?? "";
  return step(
    "Confirm your address",
    "It will be used for new passwords, and any reminders that you ask for.",
    "Confirm",
    async () => {
      await client.confirmEmail({ token });
      return outcome("Your address is confirmed.", "#/account", "Your account");
    },
  );
}

/** @param {Visit} visit */
export async function unsubscribeScreen({ query }) {
  const token = query.get("token") ?? "";
  return step(
    "Stop reminders",
    "You will no longer be mailed when it is your turn.",
    "Stop reminders",
    async () => {
      await client.unsubscribe({ token });
      return outcome(
        "Reminders are off. You can turn them on again in your account.",
        "#/",
        "Your games",
      );
    },
  );
}

/** @param {Visit} visit */
export async function resetPasswordScreen({ query }) {
  const token = query.get("token");
  if (!token) return askForLink();
  /** @param {Record<string, string>} values */
  const send = async ({ password }) => {
    await client.resetPassword({ token, password });
    forgetPlayer();
    return outcome("Your password is changed.", "#/account", "Sign in");
  };
  const screen = step(
    "Choose a new password",
    "This signs you out everywhere, and ends any tokens for bots.",
    "Set password",
    send,
    textField("New password (8 characters or more)", NEW_PASSWORD),
  );
  screen.querySelector("form")?.append(h("a", { href: "#/reset-password" }, "Ask for a new link"));
  return screen;
}

async function askForLink() {
  const title = "Forgot your password?";
  if (!(await serverFeatures()).email) {
    return frame(title, h("p", {}, "This server sends no email. Ask whoever runs it for a link."));
  }
  /** @param {Record<string, string>} values */
  const send = async ({ email }) => {
    await client.requestPasswordReset({ email });
    const text = `If an account has confirmed ${email}, a link is on its way. It works for an hour.`;
    return outcome(text, "#/account", "Back to signing in");
  };
  const lead =
    "We will mail you a link. If your account has no address, ask whoever runs this server.";
  return step(title, lead, "Send a link", send, textField("Email address", EMAIL));
}

/**
 * A form that gives way to what came of it.
 * @param {string} title
 * @param {string} lead
 * @param {string} verb
 * @param {(values: Record<string, string>) => Promise<Child>} send
 * @param {Child[]} fields
 */
function step(title, lead, verb, send, ...fields) {
  /** @param {Record<string, string>} values */
  const submit = async (values) => {
    fill(body, await send(values));
    body.querySelector("a")?.focus();
  };
  /** @type {HTMLElement} */
  const body = h("div", { class: "card" }, h("p", {}, lead), form(verb, submit, ...fields));
  return frame(title, body);
}

/** @type {(title: string, body: Child) => HTMLElement} */
function frame(title, body) {
  document.title = `${title} · Word Net`;
  return h("div", { class: "page narrow" }, h("h1", {}, title), body);
}

/** @type {(text: string, href: string, action: string) => Child} */
function outcome(text, href, action) {
  return [h("p", { role: "status" }, text), h("a", { class: "button primary", href }, action)];
}
