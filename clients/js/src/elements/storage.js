/** The browser's storage. One that blocks cookies blocks this too, and then memory stands in. */

/** @typedef {"localStorage" | "sessionStorage"} Area */

/** @type {Map<string, string>} */
const memory = new Map();

/**
 * @param {Area} area
 * @param {string} key
 */
export function recall(area, key) {
  try {
    return globalThis[area].getItem(`wordnet:${key}`) ?? memory.get(key);
  } catch {
    return memory.get(key);
  }
}

/**
 * @param {Area} area
 * @param {string} key
 * @param {string} text
 */
export function remember(area, key, text) {
  try {
    globalThis[area].setItem(`wordnet:${key}`, text);
  } catch {
    memory.set(key, text);
  }
}
