/** The game screen. It makes the store and the draft, and redraws its parts when they change. */

import { Alphabet, Draft, GameStore } from "../../client/index.js";
import { Board } from "../board/board.js";
import { Viewport } from "../board/viewport.js";
import { byId, fill, h, poll, whenChanged } from "../dom.js";
import { helpLink } from "../links.js";
import { openHowToPlay } from "../screens/help.js";
import { allLexicons, client, currentPlayer } from "../session.js";
import { openNextGame } from "../tournaments/next-game.js";
import { clearToast } from "../widgets.js";
import { Commands } from "./commands.js";
import { enableKeyboard } from "./keyboard.js";
import { Newsreader } from "./news.js";
import { canRematch, notice } from "./notices.js";
import { playerPanels } from "./players.js";
import { enablePointer } from "./pointer.js";
import { draftKeeper } from "./saved-draft.js";
import { sidebar } from "./sidebar.js";
import { tray } from "./tray.js";

/** @import { DraftSnapshot, Game, GameEvent, GameSnapshot, Lexicon, Rules } from "../../client/index.js" */

/**
 * What the parts of the screen share.
 * @typedef {object} Table
 * @property {GameStore} store
 * @property {Draft} draft
 * @property {Rules} rules
 * @property {Lexicon} lexicon
 * @property {Lexicon[]} lexicons All that the server has.
 * @property {Alphabet} alphabet
 * @property {Board} board
 * @property {Viewport} viewport
 * @property {string | undefined} key The watch key, if the player came by one.
 * @property {() => GameSnapshot & { game: Game }} now
 */

const REMATCH_POLL_SECONDS = 4;

/** @param {import("../main.js").Visit} visit */
export async function gameScreen({ id, query, signal, fail }) {
  const key = query.get("key") ?? undefined;
  if (!key) await currentPlayer();
  const store = new GameStore(client, id, { key });
  const [lexicons] = await Promise.all([allLexicons(), store.refresh()]);
  signal.throwIfAborted();
  const now = () =>
    /** @type {GameSnapshot & { game: Game, rules: Rules, lexicon: Lexicon }} */ (
      store.getSnapshot()
    );
  const { lexicon } = now();
  const rules = { ...now().rules, language: lexicon.language };
  const alphabet = new Alphabet(lexicon);
  const draft = new Draft(store);
  const board = new Board(rules, {
    role: "application",
    tabindex: 0,
    "aria-label": `${rules.title} board. Move with the arrow keys, type to lay tiles, turn with Space and submit with Enter.`,
  });
  const viewport = new Viewport(board);
  /** @type {Table} */
  const table = { store, draft, rules, lexicon, lexicons, alphabet, board, viewport, key, now };
  const commands = new Commands(table, draw);
  const newsreader = new Newsreader(table, draw);
  const players = playerPanels(table);
  const hand = tray(table, commands, newsreader);
  const side = sidebar(table, commands, newsreader);
  const notices = h("div", { class: "notices" });
  const element = h(
    "div",
    { class: "table" },
    h("h1", { class: "spoken" }, rules.title),
    h(
      "div",
      { class: "stage" },
      players.element,
      viewport.element,
      h("div", { class: "tray" }, viewport.button, hand.element, notices),
    ),
    side.element,
  );

  const showBoard = whenChanged((/** @type {Parameters<typeof position>} */ ...state) =>
    board.show(position(...state)),
  );
  const showNotice = whenChanged((/** @type {Parameters<typeof notice>} */ ...state) => {
    const card = notice(...state);
    const hadFocus = (card ? hand.element : notices).contains(document.activeElement);
    fill(notices, card);
    hand.element.hidden = card !== null;
    if (hadFocus) board.element.focus({ preventScroll: true });
  });
  const keepDraft = draftKeeper(table);
  let drawn = now().game;
  /** @type {string | undefined} */
  let nextGame;
  const lookForNextGame = whenChanged((/** @type {string | null} */ tournamentId) => {
    if (!tournamentId) return;
    openNextGame(tournamentId, signal, (running) => {
      nextGame = running.find((other) => other !== id);
      draw();
    }).catch(() => lookForNextGame(null));
  });

  function draw() {
    const { game, events, connection, error } = now();
    if (signal.aborted) return;
    if (error) return fail(error);
    // Show the whole board after the player's own turn. Other moves leave the zoom alone.
    const turnEnded = drawn.to_move === game.you && drawn.turn !== game.turn;
    if (turnEnded || drawn.status !== game.status) viewport.showAll();
    drawn = game;
    showBoard(game, events, draft.getSnapshot());
    board.element.classList.toggle("refused", commands.refused);
    showNotice(table, game, events, newsreader.recap, connection === "reconnecting", nextGame);
    lookForNextGame(
      game.you === null || connection === "closed" ? (game.tournament_id ?? null) : null,
    );
    for (const part of [newsreader, players, hand, side]) part.update();
    const yourTurn = game.you !== null && game.to_move === game.you;
    const news = nextGame ? "Your next game has begun · " : yourTurn ? "Your turn · " : "";
    document.title = `${news}${rules.title} · Word Net`;
    keepDraft();
  }
  for (const cleanUp of [draft.subscribe(draw), store.subscribe(draw), clearToast]) {
    signal.addEventListener("abort", cleanUp);
  }

  // "How to play" opens over the game, so that the clock stays in sight.
  /** @param {MouseEvent} event */
  const onHelp = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    openHowToPlay(rules, lexicon);
  };
  byId("help").setAttribute("href", helpLink(rules.game, lexicon.id));
  byId("help").addEventListener("click", onHelp, { signal });
  enableKeyboard(table, commands, signal);
  enablePointer(table, commands, element);
  // A finished game has no stream, so an offer of a rematch has to be looked for.
  const lookForRematch = async () => {
    if (awaitsRematch(now()) && (await client.getGame(id)).rematch_id) await store.refresh();
  };
  poll(REMATCH_POLL_SECONDS, lookForRematch, signal);
  return element;
}

/**
 * @param {Game} game
 * @param {readonly GameEvent[]} events
 * @param {DraftSnapshot} draft
 * @returns {import("../board/board.js").Position}
 */
function position(game, events, { placements, verdict, cursor }) {
  const last = events
    .slice(0, game.last_event)
    .findLast(({ type, upheld }) => type === "play" || upheld);
  const recent = last?.type === "play" ? last : null;
  return {
    tiles: game.board,
    draft: placements.map((tile) => ({ ...tile, seat: game.you })),
    recent: recent?.tiles?.map(({ cell }) => cell),
    words: (placements.length ? verdict?.words : recent?.words)?.filter(
      (word) => word.path.length > word.cells.length,
    ),
    faults: verdict?.violations.flatMap(({ cells }) => cells),
    score: verdict?.legal ? verdict.score : null,
    cursor,
  };
}

/** @param {ReturnType<Table["now"]>} snapshot */
function awaitsRematch({ game, events }) {
  const people = game.seats.filter(({ player_id }) => player_id);
  return canRematch(game, events) && !game.rematch_id && people.length > 1;
}
