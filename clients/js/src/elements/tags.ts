// Tells TypeScript what `document.createElement` and `querySelector` give for each tag.

import type { WordNetBoard } from "./board/element.js";
import type { WordNetGame } from "./game/element.js";
import type { WordNetReplay } from "./replay/element.js";

export interface Tags {
  "wordnet-board": WordNetBoard;
  "wordnet-game": WordNetGame;
  "wordnet-replay": WordNetReplay;
}

declare global {
  interface HTMLElementTagNameMap extends Tags {}
}
