/** Keeps the second half of a double tap from pressing whatever the first half has brought up. */

const DOUBLE_TAP_MS = 400;
let lastTap = -Infinity;
/** @type {WeakMap<HTMLElement, ReturnType<typeof setTimeout>>} */
const timers = new WeakMap();

function noteTap() {
  lastTap = performance.now();
}

/** Call this before anything can be tapped. Calling it again does nothing. */
export function watchTaps() {
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, noteTap, true);
}

/**
 * Call this when an element's contents change. It takes no taps until the last one is old.
 * @param {HTMLElement} element
 */
export function holdTaps(element) {
  const left = lastTap + DOUBLE_TAP_MS - performance.now();
  if (left <= 0) return;
  element.style.pointerEvents = "none";
  clearTimeout(timers.get(element));
  timers.set(
    element,
    setTimeout(() => element.style.removeProperty("pointer-events"), left),
  );
}

/** @param {HTMLElement} element */
export function isHeld(element) {
  return element.style.pointerEvents === "none";
}
