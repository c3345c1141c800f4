/** What the staff's screens share: a button that asks before it acts, and a player's name as a link. */

import { h } from "../dom.js";
import { staffLink } from "../links.js";
import { form, openDialog, textField } from "../widgets.js";

/** @import { Child } from "../dom.js" */

/**
 * @param {string} verb
 * @param {string} text What it will do.
 * @param {(values: Record<string, string>) => Promise<unknown>} send
 * @param {() => Child} [fields]
 */
export function deedButton(verb, text, send, fields = reasonField) {
  const onclick = () => {
    /** @param {Record<string, string>} values */
    const submit = async (values) => {
      await send(values);
      dialog.close();
    };
    const dialog = openDialog(verb, h("p", {}, text), form(verb, submit, fields()));
  };
  return h("button", { onclick }, verb);
}

export function reasonField(label = "Why, for the log (optional)") {
  return textField(label, { name: "reason", required: false, maxlength: 500 });
}

/** @param {Record<string, string>} values */
export const grounds = ({ reason }) => ({ reason: reason.trim() || null });

/** @type {(id: string, name: string) => HTMLElement} */
export const playerLink = (id, name) =>
  h("a", { href: staffLink("players", { id }) }, h("bdi", {}, name));

/**
 * A row of a list: some lines, and what can be done about them.
 * @param {Child[]} lines
 * @param {Child} [action]
 */
export function entry(lines, action) {
  return h("li", {}, h("div", { class: "entry" }, h("div", {}, ...lines), action));
}
