/** Fits an element into the page. */

import { clearToast, toast } from "../widgets.js";

/**
 * Its messages go over the masthead, and its failure replaces the screen.
 * @template {HTMLElementTagNameMap["wordnet-game"]} Element
 * @param {Element} element
 * @param {import("../main.js").Visit} visit
 */
export function inPage(element, { signal, fail }) {
  element.pageKeys = true;
  element.addEventListener("say", (event) => {
    event.preventDefault();
    toast(event.detail.text);
    signal.addEventListener("abort", clearToast);
  });
  element.addEventListener("failure", (event) => {
    event.preventDefault();
    fail(event.detail.error);
  });
  return element;
}
