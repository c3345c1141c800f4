/** Dialogs, forms and messages that several screens use. */

import { Surface } from "../client/elements/ui/surface.js";
import * as shared from "../client/elements/ui/widgets.js";
import { fill, h } from "./dom.js";
import { t } from "./wording.js";

/** @import { Attributes, Child } from "./dom.js" */

const surface = new Surface(t, document.body);
export const { announce, ask, attempt, clearToast, confirmed, openDialog, toast } = surface;
export const { credits } = shared;

/** @type {(label: string, value: string) => HTMLElement} */
export const copyField = (label, value) => shared.copyField(t, label, value);

/**
 * @param {string} title
 * @param {Child[]} contents
 */
export function card(title, ...contents) {
  return h("section", { class: "card", "aria-label": title }, h("h2", {}, title), ...contents);
}

/**
 * A form that shows its own failure, and keeps what was typed.
 * @param {string} verb
 * @param {(values: Record<string, string>) => Promise<unknown>} send
 * @param {Child[]} fields
 */
export function form(verb, send, ...fields) {
  const problem = h("p", { class: "problem", role: "alert" });
  const submit = attempt(
    () => send(Object.fromEntries([...new FormData(element)].map(([k, v]) => [k, String(v)]))),
    (text) => fill(problem, text),
  );
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    fill(problem);
    submit();
  };
  /** @type {HTMLFormElement} */
  const element = h(
    "form",
    { onsubmit },
    ...fields,
    problem,
    h("button", { class: "primary" }, verb),
  );
  /** @param {Event} event A browser can't point at a field that is folded away. */
  const unfold = ({ target }) =>
    /** @type {HTMLElement} */ (target).closest("details")?.setAttribute("open", "");
  element.addEventListener("invalid", unfold, true);
  return element;
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function textField(label, attributes) {
  return h("label", {}, h("span", {}, label), h("input", { required: true, ...attributes }));
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function checkField(label, attributes) {
  return h("label", { class: "check" }, h("input", { type: "checkbox", ...attributes }), label);
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function linesField(label, attributes) {
  return h("label", {}, h("span", {}, label), h("textarea", { rows: 3, ...attributes }));
}

/** @param {string} name */
export function nameField(name) {
  return textField("Your name", {
    name: "name",
    value: name,
    maxlength: 40,
    autocomplete: "nickname",
  });
}

/**
 * @param {string} label
 * @param {string} name
 * @param {(string | number)[][]} options Pairs of a value and its text.
 * @param {string | number} [chosen]
 */
export function choiceField(label, name, options, chosen) {
  const items = options.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return h("label", {}, h("span", {}, label), h("select", { name, "data-key": name }, items));
}

/**
 * @param {string} label
 * @param {[href: string, text: string, current: boolean][]} links
 */
export function tabs(label, links) {
  return h(
    "nav",
    { class: "tabs", "aria-label": label },
    links.map(([href, text, current]) => h("a", { href, "aria-current": current && "page" }, text)),
  );
}

/** @param {Record<string, Child>} terms Those with nothing to say are left out. */
export function termList(terms) {
  const rows = Object.entries(terms).filter(([, text]) => text);
  return h(
    "dl",
    { class: "terms" },
    rows.map(([term, text]) => [h("dt", {}, term), h("dd", {}, text)]),
  );
}
