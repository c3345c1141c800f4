/**
 * A finished game has no stream, and keeps its `rematch_id` after that rematch is called off. So
 * its rematch is looked for among the player's games.
 */

import { whenChanged } from "../ui/dom.js";

/**
 * @param {import("../../store/my-games.js").MyGamesStore} myGames
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function rematchWatcher(myGames, onChange, signal) {
  let exists = false;
  let stop = () => {};
  signal.addEventListener("abort", () => stop());
  const watch = whenChanged((/** @type {string | null} */ gameId) => {
    stop();
    if (!gameId) return;
    stop = myGames.subscribe(({ games, offers }) => {
      const before = exists;
      exists = [...offers, ...(games ?? [])].some(({ rematch_of }) => rematch_of === gameId);
      if (exists !== before) queueMicrotask(onChange);
    });
  });
  return { watch, exists: () => exists };
}
