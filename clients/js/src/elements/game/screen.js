/** A game that has been read. It puts the parts together, and redraws them when anything changes. */

import { isSolo } from "../../seats.js";
import { MyGamesStore } from "../../store/my-games.js";
import { layOut } from "../table/layout.js";
import { draftKeeper } from "../table/saved-draft.js";
import { Table } from "../table/table.js";
import { tray } from "../table/tray.js";
import { Dictionary } from "../ui/definitions.js";
import { whenChanged } from "../ui/dom.js";
import { Commands } from "./commands.js";
import { guidance } from "./guidance.js";
import { Newsreader } from "./news.js";
import { canRematch, notice } from "./notices.js";
import { playerPanels } from "./players.js";
import { rematchWatcher } from "./rematch.js";
import { sidebar } from "./sidebar.js";

/** @import { GameSnapshot, GameStore } from "../../store/store.js" */
/** @import { Game, GameEvent, Lexicon, Rules } from "../../types.js" */
/** @import { Showing } from "../element.js" */
/** @import { GameProperties } from "./element.js" */

/**
 * What the parts of the screen share.
 * @typedef {object} Sitting
 * @property {Table} table
 * @property {GameStore} store
 * @property {() => GameSnapshot & { game: Game }} now
 * @property {() => GameEvent[]} history The events that the board shows. Later ones can arrive first.
 * @property {Dictionary} dictionary
 * @property {GameProperties} host
 * @property {Showing["emit"]} emit
 * @property {() => boolean} hasRematch Whether one is on offer or running.
 * @property {(id: string) => void} open Moves the element to another game.
 */

/**
 * @param {HTMLElement & GameProperties} host
 * @param {Showing} showing
 * @param {GameStore} store
 * @param {Sitting["open"]} open
 */
export function gameScreen(host, { surface, signal, show, fail, emit }, store, open) {
  const now = () =>
    /** @type {GameSnapshot & { game: Game, rules: Rules, lexicon: Lexicon }} */ (
      store.getSnapshot()
    );
  const history = () => now().events.slice(0, now().game.last_event);
  const { rules, lexicon } = now();
  const table = new Table(surface, store, rules, lexicon, draw);
  const dictionary = new Dictionary(surface, lexicon, (word) =>
    store.client.checkWord(lexicon.id, word),
  );
  const rematch = rematchWatcher(host.myGames ?? new MyGamesStore(store.client), draw, signal);
  /** @type {Sitting} */
  const sitting = {
    table,
    store,
    now,
    history,
    dictionary,
    host,
    emit,
    open,
    hasRematch: rematch.exists,
  };
  const commands = new Commands(sitting, draw);
  const newsreader = new Newsreader(sitting, draw);
  const players = playerPanels(sitting);
  const hand = tray(table, commands.tools);
  const side = sidebar(sitting, newsreader, commands.resign);

  const keepDraft = draftKeeper(table, now().game.id);
  const report = whenChanged((/** @type {unknown[]} */ ..._facts) => emit("update", now()));
  let drawn = now().game;

  function draw() {
    const { game, events, connection, error } = now();
    if (signal.aborted) return;
    if (error) return fail(error);
    // Show the whole board after the player's own turn. Other moves leave the zoom alone.
    const turnEnded = drawn.to_move === game.you && drawn.turn !== game.turn;
    if (turnEnded || drawn.status !== game.status) table.viewport.showAll();
    drawn = game;
    const last = history().findLast(({ type, upheld }) => type === "play" || upheld);
    table.show(last?.type === "play" ? last : null);
    for (const part of [newsreader, players, side]) part.update();
    rematch.watch(canRematch(game, events) && !isSolo(game) ? game.id : null);
    hand.update(guidance(sitting, commands, newsreader), notice(sitting, newsreader));
    keepDraft();
    report(game, events, connection);
  }

  const parts = { heading: players.element, tray: hand.element, sidebar: side.element };
  show(layOut(table, parts, { host, signal, submit: commands.submit }));
  for (const stop of [table.draft.subscribe(draw), store.subscribe(draw)]) {
    signal.addEventListener("abort", stop);
  }
}
