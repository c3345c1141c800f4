/** Defines the elements. On a server it does nothing, and nor does a second copy on a page. */

import { WordNetBoard } from "./board/element.js";
import { WordNetGame } from "./game/element.js";
import { WordNetPuzzle } from "./puzzle/element.js";
import { WordNetReplay } from "./replay/element.js";

export { WordNetBoard, WordNetGame, WordNetPuzzle, WordNetReplay };

/** @typedef {import("./types/tags.js").Tags} Tags */

const ELEMENTS = {
  "wordnet-board": WordNetBoard,
  "wordnet-game": WordNetGame,
  "wordnet-puzzle": WordNetPuzzle,
  "wordnet-replay": WordNetReplay,
};

for (const [tag, element] of Object.entries(ELEMENTS)) {
  if (!globalThis.customElements?.get(tag)) globalThis.customElements?.define(tag, element);
}
