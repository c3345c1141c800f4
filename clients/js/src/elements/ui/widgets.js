/** Small pieces that several elements use. */

import { fill, h } from "./dom.js";

/** @import { Translator } from "../text/translator.js" */
/** @import { Child } from "./dom.js" */

/**
 * Text to hand on, such as a link.
 * @param {Translator} t
 * @param {string} label
 * @param {string} value
 */
export function copyField(t, label, value) {
  const rows = value.split("\n").length;
  const input = h(rows > 1 ? "textarea" : "input", {
    readonly: true,
    rows: rows > 1 && rows + 1,
    "aria-label": label,
    onfocus: (event) => event.target.select(),
  });
  input.defaultValue = value;
  const onclick = async () => {
    input.select();
    // Browsers withhold the clipboard API on plain HTTP, as on a home network.
    const done = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    fill(button, t(done || document.execCommand("copy") ? "copy.done" : "copy.failed"));
  };
  /** @type {HTMLElement} */
  const button = h("button", { type: "button", class: "primary", onclick }, t("copy"));
  return h("div", { class: "copy" }, input, button);
}

/**
 * @param {string} label
 * @param {string} text Of a permission notice.
 */
export function credits(label, text) {
  return h("pre", { tabindex: 0, role: "region", "aria-label": label }, text);
}

/** @type {(title: string, ...contents: Child[]) => HTMLElement} */
export const noticeCard = (title, ...contents) =>
  h("section", { class: "notice", part: "notice" }, h("h2", {}, title), ...contents);

/** @type {(...contents: Child[]) => HTMLElement} */
export const buttonRow = (...contents) => h("p", { class: "buttons" }, ...contents);
