/** Which keys are an element's own. */

/** @type {Record<string, "up" | "down" | "left" | "right" | undefined>} */
export const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

const FOR_WRITING = "dialog, input:not(.letter-box), textarea, select, [contenteditable]";

/**
 * Run the task for each key that has one, and keep that key from the rest of the page.
 * @param {HTMLElement} host
 * @param {boolean} pageWide Also take keys pressed outside it, unless another element has the focus.
 * @param {AbortSignal} signal
 * @param {(event: KeyboardEvent, target: Element) => (() => unknown) | null} taskFor
 */
export function onKeys(host, pageWide, signal, taskFor) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const path = event.composedPath().filter((node) => node instanceof Element);
    const owner = path.find(({ localName }) => localName.startsWith("wordnet-")) ?? host;
    // The page may have put the whole element in a dialog of its own.
    const inner = path.includes(host) ? path.slice(0, path.indexOf(host)) : path;
    if (owner !== host || !path.length || inner.some((node) => node.matches(FOR_WRITING))) return;
    const task = taskFor(event, path[0]);
    if (!task) return;
    event.preventDefault();
    event.stopPropagation();
    task();
  };
  /** @type {GlobalEventHandlers} */
  const scope = pageWide ? document : host;
  scope.addEventListener("keydown", onKey, { signal });
}
