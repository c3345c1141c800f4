/** Fits a game or a puzzle into the page. */

import { byId, h } from "../dom.js";
import { client } from "../session.js";
import { clearToast, toast } from "../widgets.js";

/** @import { WordNetGame, WordNetPuzzle } from "../../client/elements/index.js" */

/**
 * Its messages go over the masthead, its failure replaces the screen, and "How to play" opens over it.
 * @template {WordNetGame | WordNetPuzzle} Element
 * @param {Element} element
 * @param {import("../main.js").Visit} visit
 */
export function inPage(element, { signal, fail }) {
  element.client = client;
  element.pageKeys = true;
  /** @type {import("../../client/elements/element.js").Emitter<import("../../client/elements/element.js").CommonEvents>} */
  const emitter = element;
  emitter.addEventListener("say", (event) => {
    event.preventDefault();
    toast(event.detail.text);
    signal.addEventListener("abort", clearToast);
  });
  emitter.addEventListener("failure", (event) => {
    event.preventDefault();
    fail(event.detail.error);
  });
  /** @param {MouseEvent} event */
  const onHelp = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    element.showRules();
  };
  byId("help").addEventListener("click", onHelp, { signal });
  return element;
}

/**
 * A link for one of an element's slots.
 * @param {"actions" | "notice"} slot
 * @param {string} href
 * @param {string} text
 */
export function slottedLink(slot, href, text, look = "button") {
  return h("a", { slot, href, class: look, "data-key": href }, text);
}
