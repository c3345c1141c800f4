import { h } from "../ui/dom.js";
import { onKeys } from "../ui/keys.js";
import { keyboard } from "./keyboard.js";
import { enablePointer } from "./pointer.js";

/**
 * Puts a table's parts in their places, and lets keys, taps and drags reach it.
 * @param {import("./table.js").Table} table
 * @param {Record<"heading" | "tray" | "sidebar", HTMLElement>} parts
 * @param {{ host: HTMLElement & { pageKeys: boolean }, signal: AbortSignal, submit: () => unknown }} input
 */
export function layOut(table, { heading, tray, sidebar }, { host, signal, submit }) {
  const stage = h("div", { class: "stage" }, heading, table.viewport.element, tray);
  const element = h("div", { class: "table" }, stage, sidebar);
  onKeys(host, host.pageKeys, signal, keyboard(table, element, submit));
  enablePointer(table, element);
  return element;
}
