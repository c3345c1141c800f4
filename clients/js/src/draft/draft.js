import { Alphabet } from "../alphabet.js";
import { ApiError } from "../errors.js";
import { Observable } from "../observable.js";
import { Bends } from "./bends.js";
import { neighbour } from "./cursor.js";
import { Position } from "./position.js";
import { Preview } from "./preview.js";
import * as racks from "./rack.js";
import { tapCell } from "./taps.js";
import { Typist } from "./typist.js";

/** @import { ActionResult, Placement, Verdict } from "../types.js" */
/** @import { Arrow, Cursor } from "./cursor.js" */
/** @import { RackTile } from "./rack.js" */
/** @import { Source, Turn } from "./source.js" */
/** @import { Layout, Stroke } from "./typist.js" */

/**
 * @typedef {object} DraftSnapshot
 * @property {readonly RackTile[]} rack In the player's order, laid tiles included.
 * @property {readonly Placement[]} placements The laid tiles, in the order of laying.
 * @property {number | null} selected The `id` of the tile that the next tap on a cell lays.
 * @property {Cursor | null} cursor Where the next typed tile goes.
 * @property {string | null} declaring The cell of a wild or key that waits for `declare`.
 * @property {string} pending Typed text that waits for the rest of its letter, such as the C of CH.
 * @property {Verdict | null} verdict On exactly these placements. Null until it arrives.
 */

/**
 * The play that has not been submitted yet. It draws nothing, and suits both boards.
 * @template [Result=ActionResult] What submitting gives.
 */
export class Draft {
  #store;
  #state = new Observable(
    /** @type {DraftSnapshot} */ ({
      rack: [],
      placements: [],
      selected: null,
      cursor: null,
      declaring: null,
      pending: "",
      verdict: null,
    }),
    (signal) => this.#start(signal),
  );
  /** @type {readonly RackTile[]} Kept while the server hides the rack, so that its order lasts. */
  #rack = [];
  /** @type {Turn | null} */
  #game = null;
  #nextId = 0;
  #preview;
  /** @type {Stroke | null} Forgotten as soon as anything else changes the draft. */
  #stroke = null;
  /** @type {number[]} The tiles that taps on the rack have laid since the cursor was last set. */
  #tapped = [];
  #bends = new Bends();

  /** @param {Source<Result>} store */
  constructor(store) {
    this.#store = store;
    this.#preview = new Preview(store, (verdict) => this.#state.update({ verdict }));
  }

  /**
   * Calls the listener now and after every change. Returns the function that unsubscribes.
   * The draft follows its store only while it has a subscriber.
   * @type {(listener: (snapshot: DraftSnapshot) => void) => () => void}
   */
  subscribe = (listener) => this.#state.subscribe(listener);

  /** @type {() => DraftSnapshot} */
  getSnapshot = () => this.#state.snapshot;

  /**
   * A tap on a rack tile: lay it at the cursor if there is one, or else select or deselect it.
   * @param {number} id
   */
  tapTile(id) {
    const { cursor, selected } = this.getSnapshot();
    const held = this.#rack.find((held) => held.id === id);
    const tapped = this.#tapped;
    if (held?.cell) this.takeBack(held.cell);
    else if (held && cursor && this.#layAtCursor(held, cursor, "cursorAfter"))
      this.#tapped = [...tapped, id];
    else this.select(id === selected ? null : id);
  }

  /**
   * A tap on a cell: lay the selected tile, take back a laid one, or else put the cursor there.
   * More taps on the cursor turn it through each direction, and then put it away.
   * @param {string} cell
   */
  tapCell(cell) {
    tapCell(this, this.#position, cell, this.#tapped);
  }

  /** @param {number | null} id */
  select(id) {
    const selected = this.getSnapshot().rack.some((held) => held.id === id) ? id : null;
    this.#state.update({ selected });
  }

  /**
   * Lay a tile, or move one that is laid. A draft tile on that cell goes back to the rack.
   * @param {string} cell
   * @param {number} id
   * @returns {boolean} False if the cell has an old tile, or the rack has no such tile.
   */
  place(cell, id) {
    const held = this.getSnapshot().rack.find((held) => held.id === id);
    if (!held || this.#isOld(cell)) return false;
    this.#change(racks.withLaid(this.#rack, { ...held, cell }), { cursor: null });
    return true;
  }

  /**
   * Say what a laid wild or key stands for.
   * @param {string} letter
   */
  declare(letter, cell = this.getSnapshot().declaring) {
    const letters = this.#alphabet.spell(letter);
    if (letters?.length !== 1) {
      const all = this.#alphabet.letters.join(" ");
      throw new RangeError(`Expected a letter, one of ${all}, got "${letter}".`);
    }
    const held = cell && this.#position.laidOn(cell);
    if (!held || !racks.needsLetter(held.tile)) return;
    this.#change(racks.withLaid(this.#rack, { ...held, letter: letters[0] }));
  }

  /** @param {string} cell */
  takeBack(cell) {
    const { cursor } = this.getSnapshot();
    const rack = this.#rack.map((held) => (held.cell === cell ? racks.inHand(held) : held));
    const direction = cursor && this.#bends.directionAt(this.#position, cell, cursor.direction);
    this.#change(rack, { cursor: direction === null ? null : { cell, direction } });
  }

  /**
   * @param {string | null} cell Null puts the cursor away.
   * @param {number} [direction] An index into `rules.directions`.
   */
  setCursor(cell, direction = this.getSnapshot().cursor?.direction ?? 0) {
    if (cell !== null && this.#position.cell(cell).next[direction] === undefined) {
      throw new RangeError(`This board has no direction ${direction}.`);
    }
    this.#tapped = [];
    this.#stroke = null;
    this.#state.update({ cursor: cell === null ? null : { cell, direction }, pending: "" });
  }

  /**
   * Without a cursor, this puts one on the player's start cell.
   * @param {Arrow} arrow
   */
  moveCursor(arrow) {
    const { cursor } = this.getSnapshot();
    this.setCursor(
      cursor ? neighbour(this.#position.rules, cursor.cell, arrow) : this.#position.startCell,
    );
  }

  /** Point the next way. Just after a pivot, the cursor swings round the pivot. */
  turnCursor() {
    const { cursor } = this.getSnapshot();
    const position = this.#position;
    if (!cursor) return this.setCursor(position.startCell);
    const { cell, direction } = this.#bends.turned(position, cursor);
    this.setCursor(cell, direction);
  }

  /**
   * Lay written text, or `"wild"`, `"key"` or `"pivot"`, at the cursor and move on. A letter that
   * the rack lacks uses a wild, or a key where one may go. The cursor waits on a letter of the
   * board: that letter steps over it, and any other is laid beyond it. A tile such as CH may be
   * typed a key at a time.
   * @param {string} text
   * @returns {boolean} False, with nothing laid, if the rack has no such tile or there is no room.
   */
  type(text) {
    if (!this.#game?.rack || !text) return false;
    if (racks.isSpecial(text)) {
      const position = this.#position;
      const held = position.firstInHand(text);
      const cursor = this.getSnapshot().cursor ?? { cell: position.startCell, direction: 0 };
      return held ? this.#layAtCursor(held, cursor, "step") : false;
    }
    const typist = this.#typist;
    const stroke = typist.stroke(text, this.#layout, this.#stroke);
    const layout = typist.lay(stroke);
    const waits = !layout && typist.mayGrow(stroke);
    if (layout) this.#adopt(layout);
    // Even a refused letter may grow, as N does by a tilde. A refused ending is forgotten.
    if (layout || waits || stroke.text === text) this.#stroke = stroke;
    this.#state.update({ pending: waits ? this.#alphabet.upper(stroke.text) : "" });
    return Boolean(layout) || waits;
  }

  /**
   * The letters that `type` would take this text for just now: after C, H is CH.
   * @param {string} text
   * @returns {string[] | null} Null if the game's set cannot spell it.
   */
  lettersFor(text) {
    return this.#alphabet.spell(this.#typist.stroke(text, this.#layout, this.#stroke).text);
  }

  /** Drop a half-typed letter, or take back the tile under the cursor, or else the last one laid. */
  backspace() {
    const { cursor, placements, pending } = this.getSnapshot();
    this.#stroke = null;
    if (pending) return this.#state.update({ pending: "" });
    const cell = (placements.find(({ cell }) => cell === cursor?.cell) ?? placements.at(-1))?.cell;
    if (cell) this.takeBack(cell);
  }

  /** Take every laid tile back. */
  recall() {
    const { cursor, placements } = this.getSnapshot();
    const pivot = placements.find(({ tile }) => tile === "pivot");
    const direction =
      cursor &&
      this.#bends.directionAt(this.#position, pivot?.cell ?? cursor.cell, cursor.direction);
    const cell = placements[0]?.cell;
    this.#change(this.#rack.map(racks.inHand), {
      cursor: cell && direction !== null ? { cell, direction } : null,
    });
  }

  shuffle() {
    this.#arrange(racks.shuffled(this.#rack));
  }

  /**
   * Move a tile to another place in the rack.
   * @param {number} id
   * @param {number} index
   */
  reorder(id, index) {
    const rack = this.#rack.filter((held) => held.id !== id);
    rack.splice(index, 0, ...this.#rack.filter((held) => held.id === id));
    this.#arrange(rack);
  }

  /**
   * Replace the draft with a whole play, such as a hint.
   * @param {readonly Placement[]} placements
   * @returns {boolean} False, with nothing changed, if the rack or the board does not allow it.
   */
  load(placements) {
    const rack = racks.withPlay(this.getSnapshot().rack, placements);
    if (!rack || placements.some(({ cell }) => this.#isOld(cell))) return false;
    if (this.#game?.rack) this.#change(rack, { cursor: null }, placements);
    return true;
  }

  /** Play the laid tiles. A refusal rejects, leaves them where they are, and becomes the verdict. */
  async submit() {
    const { placements } = this.getSnapshot();
    // A preview that reached the server after the play would start the next turn's clock.
    this.#preview.cancel();
    try {
      return await this.#store.play(placements);
    } catch (error) {
      const unchanged = placements === this.getSnapshot().placements;
      if (unchanged && error instanceof ApiError && error.code === "illegal_play") {
        const { violations } = error;
        this.#state.update({
          verdict: { legal: false, score: 0, words: [], breakdown: [], violations },
        });
      }
      throw error;
    }
  }

  /** @param {AbortSignal} signal */
  #start(signal) {
    let wasCutOff = false;
    const unsubscribe = this.#store.subscribe(({ game, secondsLeft, connection }) => {
      const isCutOff = connection === "reconnecting";
      if (game) this.#follow(game, isCutOff);
      const { placements, verdict } = this.getSnapshot();
      if (wasCutOff && !isCutOff && !verdict) this.#judge(placements);
      wasCutOff = isCutOff;
      // A preview that was retried after the deadline could start the next turn's clock.
      if (secondsLeft === 0) this.#preview.cancel();
    });
    signal.addEventListener("abort", () => {
      unsubscribe();
      this.#preview.cancel();
    });
  }

  /**
   * @param {Turn} game
   * @param {boolean} isCutOff A turn that ended meanwhile was not given up, so its tiles stay.
   */
  #follow(game, isCutOff) {
    const before = this.#game;
    this.#game = game;
    if (before?.last_event === game.last_event && !before.rack === !game.rack) return;
    const turnEnded = before?.to_move === game.you && before.turn !== game.turn;
    const startOver = (turnEnded && !isCutOff) || game.status !== "active";
    let rack = racks.withoutPlayed(this.#rack, game);
    if (startOver) rack = rack.map(racks.inHand);
    if (game.rack) rack = racks.refilled(rack, game.rack, () => this.#nextId++);
    this.#change(rack, startOver ? { cursor: null } : {});
  }

  /**
   * Change the rack's order, which leaves the play and its verdict as they are.
   * @param {readonly RackTile[]} rack
   */
  #arrange(rack) {
    this.#rack = rack;
    this.#stroke = null;
    if (this.#game?.rack) this.#state.update({ rack, pending: "" });
  }

  /**
   * Change which tiles are laid, and ask for a new verdict.
   * @param {readonly RackTile[]} rack
   * @param {Partial<DraftSnapshot>} [others]
   * @param {readonly Placement[]} [earlier] Sets the order of laying. New cells come after these.
   */
  #change(rack, others = {}, earlier = this.getSnapshot().placements) {
    this.#rack = rack;
    this.#stroke = null;
    if ("cursor" in others) this.#tapped = [];
    const shown = this.#game?.rack ? rack : [];
    const placements = racks.placementsOf(shown, earlier);
    const declaring = racks.undeclared(placements);
    this.#judge(placements);
    this.#bends.keep(placements);
    const cleared = { selected: null, pending: "", verdict: null };
    this.#state.update({ rack: shown, placements, declaring, ...cleared, ...others });
  }

  /** @param {readonly Placement[]} placements */
  #judge(placements) {
    const isWhole = placements.length > 0 && !racks.undeclared(placements);
    if (isWhole && this.#game?.status === "active") this.#preview.ask(placements);
    else this.#preview.cancel();
  }

  /** @param {Layout} layout */
  #adopt({ rack, placements, cursor }) {
    // Stepping over an old letter leaves the play, and so its verdict, as it is.
    if (rack === this.#rack) this.setCursor(cursor?.cell ?? null, cursor?.direction);
    else this.#change(rack, { cursor }, placements);
  }

  /**
   * @param {RackTile} held
   * @param {Cursor} cursor
   * @param {"step" | "cursorAfter"} onwards How the cursor moves on from a letter.
   */
  #layAtCursor(held, cursor, onwards) {
    const position = this.#position;
    const cell = position.landing(cursor);
    if (!cell) return false;
    const at = { ...cursor, cell };
    this.#change(racks.withLaid(this.#rack, { ...held, cell, letter: null }), {
      cursor: held.tile === "pivot" ? this.#bends.enter(position, at) : position[onwards](at),
    });
    return true;
  }

  /** @param {string} cell Throws if the board has no such cell. */
  #isOld(cell) {
    return Boolean(this.#position.oldOn(this.#position.cell(cell).name));
  }

  get #position() {
    const { rules, game } = this.#read;
    return new Position(rules, game, this.#rack);
  }

  get #alphabet() {
    return new Alphabet(this.#read.lexicon);
  }

  get #typist() {
    return new Typist(this.#read.rules, this.#read.game, this.#alphabet);
  }

  /** @returns {Layout} */
  get #layout() {
    const { placements, cursor } = this.getSnapshot();
    return { rack: this.#rack, placements, cursor };
  }

  get #read() {
    const { rules, game, lexicon } = this.#store.getSnapshot();
    if (!rules || !game || !lexicon) throw new Error("The game has not been read yet.");
    return { rules, game, lexicon };
  }
}
