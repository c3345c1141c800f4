/** Playing by keyboard. */

import { isSpecial } from "../../draft/rack.js";
import { directionName, tileName } from "../text/names.js";
import { focusIn } from "../ui/dom.js";
import { ARROWS } from "../ui/keys.js";
import { characterOf, isComposing, letterBox, needsBox } from "./letter-box.js";

/** @type {Record<string, string | undefined>} */
const SPECIAL_TILES = { "?": "wild", "!": "key", "/": "pivot" };

/** @type {Record<string, string | undefined>} Where an English keyboard has those. */
const SPECIAL_PLACES = { "Shift Slash": "wild", "Shift Digit1": "key", Slash: "pivot" };

/**
 * Returns what `onKeys` needs: the task for each key.
 * @param {import("./table.js").Table} table
 * @param {HTMLElement} screen
 * @param {() => unknown} submit
 */
export function keyboard(table, screen, submit) {
  const { t, surface, alphabet, board, draft, rules, viewport } = table;
  const { toast, announce } = surface;
  const isLatin = alphabet.letters.some((letter) => /\p{Script=Latin}/u.test(letter));
  const box = letterBox(t, (character) => {
    const task = table.canLay && taskForText(character);
    if (task) run(task);
  });
  viewport.element.append(box);

  /** @param {string} text */
  const type = (text) => {
    const letters = isSpecial(text) ? [text] : draft.lettersFor(text);
    if (draft.type(text)) return table.declare();
    if (!letters) return toast(t("typed.unknown", { text }));
    const wanted = letters.join("");
    const inHand = draft.getSnapshot().rack.some(({ tile, cell }) => tile === wanted && !cell);
    toast(t(inHand ? "typed.no_room" : "typed.lacking", { tile: tileName(t, { tile: wanted }) }));
  };
  const turn = () => {
    draft.turnCursor();
    announce(directionName(t, rules.directions[draft.getSnapshot().cursor?.direction ?? 0].name));
  };
  /** @param {NonNullable<(typeof ARROWS)[string]>} arrow */
  const move = (arrow) => {
    draft.moveCursor(arrow);
    // A screen reader follows the cursor by itself only while the board has the focus.
    const { cursor } = draft.getSnapshot();
    if (!cursor || !focusIn(box)) return;
    announce(board.space(cursor.cell).getAttribute("aria-label") ?? "");
  };

  /**
   * Whatever writes a letter of the set comes before any shortcut.
   * @param {string} character
   * @param {string} [place] Of its key. Keyboards for other scripts may lack the usual signs.
   */
  const taskForText = (character, place = "") => {
    // A letter from the wrong layout lays nothing, but is pointed out.
    if (alphabet.uses(character) || /\p{L}/u.test(character)) return () => type(character);
    const tile = SPECIAL_TILES[character.normalize("NFKC")] ?? (!isLatin && SPECIAL_PLACES[place]);
    return tile ? () => type(tile) : null;
  };

  /**
   * @param {KeyboardEvent} event
   * @param {Element} target
   */
  const taskFor = (event, target) => {
    const { key, code, shiftKey } = event;
    const character = characterOf(event);
    if (character && character !== " ") {
      return table.canLay ? taskForText(character, shiftKey ? `Shift ${code}` : code) : null;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return null;
    const arrow = ARROWS[key];
    // Someone who has tabbed to a list scrolls it with these.
    if ((arrow || key === " ") && target.matches(".moves:focus-visible")) return null;
    // Even a watcher may explore the board, which is how a screen reader reads it.
    if (arrow && (table.canLay || target === board.element || target === box))
      return () => move(arrow);
    if (!table.canLay) return null;
    if (key === "Backspace" || key === "Delete") return () => draft.backspace();
    if (key === "Escape") return table.recall;
    if (target.closest("button, a, summary")) return null;
    const { selected, cursor } = draft.getSnapshot();
    if (selected !== null && cursor && (key === " " || key === "Enter")) {
      return () => {
        draft.tapTile(selected);
        table.declare();
      };
    }
    return key === " " ? turn : key === "Enter" ? submit : null;
  };

  /** @param {() => unknown} task */
  const run = (task) => {
    (needsBox(alphabet) ? box : board.element).focus({ preventScroll: true });
    task();
    const { cursor } = draft.getSnapshot();
    if (cursor) viewport.follow(cursor.cell);
  };

  // After a click the next thing is typing. After a tap, the box would bring up a keyboard.
  let byMouse = false;
  screen.addEventListener("pointerdown", (event) => (byMouse = event.pointerType === "mouse"));
  screen.addEventListener("click", () => {
    if (byMouse && needsBox(alphabet) && focusIn(board.element)) box.focus({ preventScroll: true });
  });

  /** @type {(event: KeyboardEvent, target: Element) => (() => void) | null} */
  return (event, target) => {
    if (isComposing(event)) {
      box.focus({ preventScroll: true });
      return null;
    }
    const task = taskFor(event, target);
    return task && (() => run(task));
  };
}
