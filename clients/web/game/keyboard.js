/** Playing by keyboard, wherever on the screen the focus is. */

import { isSpecial } from "../board/tile.js";
import { announce, toast } from "../widgets.js";
import { characterOf, isComposing, letterBox, needsBox } from "./letter-box.js";

/** @type {Record<string, "up" | "down" | "left" | "right" | undefined>} */
const ARROWS = { ArrowUp: "up", ArrowDown: "down", ArrowLeft: "left", ArrowRight: "right" };

/** @type {Record<string, string | undefined>} */
const SPECIAL_TILES = { "?": "wild", "!": "key", "/": "pivot" };

/** @type {Record<string, string | undefined>} Where an English keyboard has those. */
const SPECIAL_PLACES = { "Shift Slash": "wild", "Shift Digit1": "key", Slash: "pivot" };

/**
 * @param {boolean} special Whether the game has wilds, keys and pivots.
 * @returns {string[][]} Pairs of keys and what they do.
 */
export function shortcuts(special) {
  return [
    ["Arrow keys", "Move the cursor"],
    ["A letter", special ? "Lay that letter, or a wild if you lack it" : "Lay that letter"],
    ...(special ? [["/ ? !", "Lay a pivot, a wild or a key"]] : []),
    ["Space", "Turn the cursor"],
    ["Backspace", "Take a tile back"],
    ["Enter", "Submit"],
    ["Escape", "Recall"],
  ];
}

/**
 * @param {import("./screen.js").Table} table
 * @param {import("./commands.js").Commands} commands
 * @param {AbortSignal} signal
 */
export function enableKeyboard({ alphabet, board, draft, rules, viewport }, commands, signal) {
  const isLatin = alphabet.letters.some((letter) => /\p{Script=Latin}/u.test(letter));
  const box = letterBox((character) => {
    const task = commands.canLay && taskForText(character);
    if (task) run(task);
  });
  viewport.element.append(box);

  /** @param {string} text */
  const type = (text) => {
    const letters = isSpecial(text) ? [text] : draft.lettersFor(text);
    if (draft.type(text)) return commands.declare();
    if (!letters) return toast(`“${text}” is not a letter in this game.`);
    const wanted = letters.join("");
    const inHand = draft.getSnapshot().rack.some(({ tile, cell }) => tile === wanted && !cell);
    toast(inHand ? "There is no room for a tile there." : `You have no ${wanted} to lay.`);
  };
  const turn = () => {
    draft.turnCursor();
    announce(rules.directions[draft.getSnapshot().cursor?.direction ?? 0].name);
  };
  /** @param {NonNullable<(typeof ARROWS)[string]>} arrow */
  const move = (arrow) => {
    draft.moveCursor(arrow);
    // A screen reader follows the cursor by itself only while the board has the focus.
    const { cursor } = draft.getSnapshot();
    if (!cursor || document.activeElement !== box) return;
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

  /** @param {KeyboardEvent} event */
  const taskFor = (event) => {
    const { key, code, target, shiftKey } = event;
    const character = characterOf(event);
    if (character && character !== " ") {
      return commands.canLay ? taskForText(character, shiftKey ? `Shift ${code}` : code) : null;
    }
    if (event.ctrlKey || event.metaKey || event.altKey) return null;
    const arrow = ARROWS[key];
    // Even a watcher may explore the board, which is how a screen reader reads it.
    if (arrow && (commands.canLay || target === board.element || target === box))
      return () => move(arrow);
    if (!commands.canLay) return null;
    if (key === "Backspace" || key === "Delete") return () => draft.backspace();
    if (key === "Escape") return commands.recall;
    if (target instanceof Element && target.closest("button, a, summary")) return null;
    const { selected, cursor } = draft.getSnapshot();
    if (selected !== null && cursor && (key === " " || key === "Enter")) {
      return () => {
        draft.tapTile(selected);
        commands.declare();
      };
    }
    return key === " " ? turn : key === "Enter" ? commands.submit : null;
  };

  /** @param {() => unknown} task */
  const run = (task) => {
    (needsBox(alphabet) ? box : board.element).focus({ preventScroll: true });
    task();
    const { cursor } = draft.getSnapshot();
    if (cursor) viewport.follow(cursor.cell);
  };

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const { target } = event;
    if (target !== box && target instanceof Element && target.closest("dialog, input, .moves")) {
      return;
    }
    if (isComposing(event)) return box.focus({ preventScroll: true });
    const task = taskFor(event);
    if (!task) return;
    event.preventDefault();
    run(task);
  };
  document.addEventListener("keydown", onKey, { signal });

  // After a click the next thing is typing. After a tap, the box would bring up a keyboard.
  let byMouse = false;
  const onClick = () => {
    if (byMouse && needsBox(alphabet) && document.activeElement === board.element) {
      box.focus({ preventScroll: true });
    }
  };
  /** @param {PointerEvent} event */
  const onPointer = ({ pointerType }) => (byMouse = pointerType === "mouse");
  document.addEventListener("pointerdown", onPointer, { signal });
  document.addEventListener("click", onClick, { signal });
}
