// What TypeScript knows of each tag. The files beside this one tell each framework.

import type { BoardEvents, BoardProperties, WordNetBoard } from "../board/element.js";
import type { CommonEvents } from "../element.js";
import type { GameEvents, GameProperties, WordNetGame } from "../game/element.js";
import type { PuzzleEvents, PuzzleProperties, WordNetPuzzle } from "../puzzle/element.js";
import type { ReplayEvents, ReplayProperties, WordNetReplay } from "../replay/element.js";

interface Contracts {
  "wordnet-board": [WordNetBoard, BoardProperties, BoardEvents];
  "wordnet-game": [WordNetGame, GameProperties, GameEvents];
  "wordnet-puzzle": [WordNetPuzzle, PuzzleProperties, PuzzleEvents];
  "wordnet-replay": [WordNetReplay, ReplayProperties, ReplayEvents];
}

export type Tag = keyof Contracts;
export type Tags = { [T in Tag]: Contracts[T][0] };

/** Null or undefined gives a property its default. */
export type Properties<T extends Tag> = {
  [Name in keyof Contracts[T][1]]?: Contracts[T][1][Name] | null;
} & { "color-scheme"?: "light" | "dark" };

export type Events<T extends Tag> = Contracts[T][2] & CommonEvents;
export type Listener<T extends Tag, Type extends keyof Events<T>> = (
  event: CustomEvent<Events<T>[Type]>,
) => void;

/** As React and Svelte name them: `oncell`. */
export type Listeners<T extends Tag> = {
  [Type in keyof Events<T> & string as `on${Type}`]?: Listener<T, Type>;
};

declare global {
  interface HTMLElementTagNameMap extends Tags {}
}
