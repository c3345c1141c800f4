/** Text from any keyboard. Dead keys and input methods work only in a text field, so this has one. */

import { h } from "../ui/dom.js";

/** @import { Alphabet } from "../../alphabet.js" */

// Safari sends the key that ends a composition after its end, and only this code tells.
const COMPOSING = 229;

/**
 * A field that shows only while a letter is being composed.
 * @param {import("../text/translator.js").Translator} t
 * @param {(character: string) => void} onCharacter
 */
export function letterBox(t, onCharacter) {
  const empty = () => {
    const text = box.value.normalize("NFC");
    box.value = "";
    for (const character of text) onCharacter(character);
  };
  const box = h("input", {
    class: "letter-box",
    tabindex: -1,
    "aria-label": t("letters.type"),
    placeholder: " ",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    oninput: (event) => event.isComposing || empty(),
    oncompositionend: empty,
  });
  return box;
}

/**
 * Whether some letters may have to be composed, so that the box should have the focus beforehand.
 * @param {Alphabet} alphabet
 */
export function needsBox({ letters }) {
  return letters.some((letter) => /[^A-Z]/.test(letter));
}

/**
 * Whether a key is part of a composition, whose text the box will get.
 * @param {KeyboardEvent} event
 */
export function isComposing({ key, keyCode, isComposing }) {
  return isComposing || keyCode === COMPOSING || key === "Dead" || key === "Process";
}

/**
 * The character that a key types, or null for a named key or one of the browser's shortcuts.
 * @param {KeyboardEvent} event
 */
export function characterOf(event) {
  const { key, ctrlKey, altKey, metaKey } = event;
  if (metaKey || /^[A-Z]\w+$/.test(key)) return null;
  if (event.getModifierState("AltGraph") || !(ctrlKey || altKey)) return key;
  // Windows takes Ctrl and Alt together for AltGr, and a Mac types letters with Option.
  const types = ctrlKey || /^(Mac|iP)/.test(navigator.platform);
  return altKey && types && !/^\w$/.test(key) ? key : null;
}
