/** The dialog that asks what a wild or key stands for. */

import { h, hasKeyboard } from "../ui/dom.js";
import { characterOf, isComposing, letterBox, needsBox } from "./letter-box.js";

/**
 * @param {import("./table.js").Table} table
 * @param {string} cell
 */
export function openPicker({ t, surface, draft, alphabet }, cell) {
  const isWaiting = () => draft.getSnapshot().declaring === cell;
  /** @param {string} letter */
  const choose = (letter) => {
    draft.declare(letter, cell);
    dialog.close();
  };
  // C closes the dialog. An H after it goes to the board, where the draft makes the two CH.
  /** @param {string} character */
  const type = (character) => {
    if (!alphabet.uses(character)) return;
    draft.type(character);
    if (!isWaiting()) dialog.close();
  };
  const box = letterBox(t, type);
  const dialog = surface.openDialog(
    t("letters.which"),
    h(
      "div",
      { class: "alphabet", lang: alphabet.language },
      alphabet.letters.map((letter) =>
        h(
          "button",
          { class: [...letter].length > 2 && "long", onclick: () => choose(letter) },
          letter,
        ),
      ),
    ),
    box,
  );
  if (needsBox(alphabet) && hasKeyboard()) box.focus({ preventScroll: true });
  dialog.addEventListener("keydown", (event) => {
    if (isComposing(event)) return box.focus({ preventScroll: true });
    const character = characterOf(event);
    if (!character || !alphabet.uses(character)) return;
    event.preventDefault();
    type(character);
  });
  dialog.addEventListener("close", () => isWaiting() && draft.takeBack(cell));
}
