/** Building elements. Strings always become text nodes, so a player's name is never markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | readonly (Leaf | readonly (Leaf | readonly Leaf[])[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes] A function under `onclick`, say, is a listener.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children. If one had the focus, the new child with the same `data-key`
 * gets it.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const key = focusIn(element)?.getAttribute("data-key");
  element.replaceChildren(
    ...children.flat(3).flatMap((child) => {
      if (child instanceof Node) return child;
      return child || child === 0 ? String(child) : [];
    }),
  );
  const successor = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

/**
 * The document, or the shadow root, that an element is in.
 * @param {Element} element
 */
export function rootOf(element) {
  return /** @type {Document | ShadowRoot} */ (element.getRootNode());
}

/**
 * What has the focus, if that is this element or is inside it.
 * @param {Element} element
 */
export function focusIn(element) {
  const focused = rootOf(element).activeElement;
  return focused && element.contains(focused) ? focused : null;
}

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * Like `fill`, but leaves the children alone if they would look the same. Replacing them loses
 * what has been typed, and a tap that is under way.
 * @param {Element} element
 * @param {Child[]} children
 */
export function refill(element, ...children) {
  const draft = h("div", {}, ...children);
  if (drawn.get(element) === draft.innerHTML) return;
  drawn.set(element, draft.innerHTML);
  fill(element, [...draft.childNodes]);
}

/**
 * Wraps `draw` so that it runs only when its arguments change. The store updates every second
 * for the countdown, and most of the page has no need to be redrawn then.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => void} draw
 * @returns {(...values: Arguments) => void}
 */
export function whenChanged(draw) {
  /** @type {Arguments | undefined} */
  let last;
  return (...values) => {
    if (last?.every((value, index) => value === values[index])) return;
    last = values;
    draw(...values);
  };
}

/** A device with a mouse or a touchpad is taken to have a keyboard too. */
export function hasKeyboard() {
  return matchMedia("(any-pointer: fine)").matches;
}

/**
 * Words of the game among those of the page, marked so that a screen reader says them properly.
 * @param {string | undefined} language
 * @param {string} text
 */
export function inLanguage(language, text) {
  return h("span", { lang: language }, text);
}
