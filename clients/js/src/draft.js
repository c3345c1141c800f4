import { cellNamed, firstFree, leaving, neighbour } from "./cursor.js";
import { ApiError } from "./errors.js";
import { Observable } from "./observable.js";
import { inHand, needsLetter, refilled, shuffled } from "./rack.js";
import { sleep } from "./timing.js";

/** @import { Arrow, Cursor } from "./cursor.js" */
/** @import { RackTile } from "./rack.js" */
/** @import { GameStore } from "./store.js" */
/** @import { Game, Placement, Verdict } from "./types.js" */

/**
 * @typedef {object} DraftSnapshot
 * @property {readonly RackTile[]} rack In the player's order, laid tiles included.
 * @property {readonly Placement[]} placements The laid tiles, in the order of laying.
 * @property {number | null} selected The `id` of the tile that the next tap on a cell lays.
 * @property {Cursor | null} cursor Where the next typed tile goes.
 * @property {string | null} declaring The cell of a wild or key that waits for `declare`.
 * @property {Verdict | null} verdict On exactly these placements. Null until it arrives.
 */

// Long enough that fast typing makes one request.
const PREVIEW_DELAY_MS = 120;

/** The play that has not been submitted yet. It draws nothing, and suits both boards. */
export class Draft {
  #store;
  #state = new Observable(
    /** @type {DraftSnapshot} */ ({
      rack: [],
      placements: [],
      selected: null,
      cursor: null,
      declaring: null,
      verdict: null,
    }),
    (signal) => this.#start(signal),
  );
  /** @type {readonly RackTile[]} Remembered while a waiting clock hides the rack. */
  #rack = [];
  /** @type {Game | null} */
  #game = null;
  #nextId = 0;
  #preview = new AbortController();

  /** @param {GameStore} store */
  constructor(store) {
    this.#store = store;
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
    if (held?.cell) this.takeBack(held.cell);
    else if (!(held && cursor && this.#layAtCursor(held))) this.select(id === selected ? null : id);
  }

  /**
   * A tap on a cell: lay the selected tile, take back a laid one, or else put the cursor there.
   * More taps on the cursor turn it through each direction, and then put it away.
   * @param {string} cell
   */
  tapCell(cell) {
    const { cursor, selected } = this.getSnapshot();
    if (selected !== null) this.place(cell, selected);
    else if (this.#laidOn(cell)) this.takeBack(cell);
    else if (cursor?.cell !== cell) this.setCursor(cell, 0);
    else if (this.#pivotBehind() || cursor.direction + 1 < this.#rules().directions.length) {
      this.turnCursor();
    } else this.setCursor(null);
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
    if (!held || this.#oldOn(cellNamed(this.#rules(), cell).name)) return false;
    this.#lay(held, cell, held.letter, null);
    return true;
  }

  /**
   * Say what a laid wild or key stands for.
   * @param {string} letter
   */
  declare(letter, cell = this.getSnapshot().declaring) {
    if (!isLetter(letter)) throw new RangeError(`Expected a letter, A to Z, got "${letter}".`);
    const held = this.#laidOn(cell);
    if (!held || !needsLetter(held.tile)) return;
    this.#change(this.#rack.map((r) => (r === held ? { ...r, letter: letter.toUpperCase() } : r)));
  }

  /** @param {string} cell */
  takeBack(cell) {
    const { cursor } = this.getSnapshot();
    const rack = this.#rack.map((held) => (held.cell === cell ? inHand(held) : held));
    const direction = cursor && this.#directionInto(cell, cursor.direction);
    this.#change(rack, { cursor: direction === null ? null : { cell, direction } });
  }

  /**
   * @param {string | null} cell Null puts the cursor away.
   * @param {number} [direction] An index into `rules.directions`.
   */
  setCursor(cell, direction = this.getSnapshot().cursor?.direction ?? 0) {
    if (cell === null) return this.#state.update({ cursor: null });
    if (cellNamed(this.#rules(), cell).next[direction] === undefined) {
      throw new RangeError(`This board has no direction ${direction}.`);
    }
    this.#state.update({ cursor: { cell, direction } });
  }

  /**
   * Without a cursor, this puts one on the player's start cell.
   * @param {Arrow} arrow
   */
  moveCursor(arrow) {
    const { cursor } = this.getSnapshot();
    this.setCursor(cursor ? neighbour(this.#rules(), cursor.cell, arrow) : this.#startCell());
  }

  /** Point the next way. Just after a pivot, the cursor swings round the pivot. */
  turnCursor() {
    const { cursor } = this.getSnapshot();
    if (!cursor) return this.setCursor(this.#startCell());
    const pivot = this.#pivotBehind();
    if (pivot)
      this.#state.update({
        cursor: leaving(this.#rules(), pivot, this.#directionInto(pivot, -1), cursor.direction),
      });
    else this.setCursor(cursor.cell, (cursor.direction + 1) % this.#rules().directions.length);
  }

  /**
   * Lay a letter, or `"wild"`, `"key"` or `"pivot"`, at the cursor and move on. A letter that the
   * rack lacks uses a wild, or a key where one may go.
   * @param {string} text
   * @returns {boolean} False if the rack has no such tile, or there is no room.
   */
  type(text) {
    const letter = isLetter(text) ? text.toUpperCase() : null;
    if (letter && this.getSnapshot().declaring) {
      this.declare(letter);
      return true;
    }
    if (!this.#game?.rack) return false;
    const cursor = this.getSnapshot().cursor ?? { cell: this.#startCell(), direction: 0 };
    const free = firstFree(this.#rules(), cursor, this.#isTaken);
    if (!free) return false;
    const old = this.#oldOn(cursor.cell);
    if (old && (old.letter ?? old.tile) === letter) {
      // Spelling out a letter that is already there steps over it.
      this.setCursor(cellNamed(this.#rules(), cursor.cell).next[cursor.direction]);
      return true;
    }
    const choices = letter ? [letter, ...this.#standIns(free)] : [text];
    const [held] = choices.flatMap((tile) => this.#rack.filter((r) => !r.cell && r.tile === tile));
    return held ? this.#layAtCursor(held, needsLetter(held.tile) ? letter : null, cursor) : false;
  }

  /** Take back the tile under the cursor, or else the last one laid. */
  backspace() {
    const { cursor, placements } = this.getSnapshot();
    const cell = this.#laidOn(cursor?.cell)?.cell ?? placements.at(-1)?.cell;
    if (cell) this.takeBack(cell);
  }

  /** Take every laid tile back. */
  recall() {
    const { cursor, placements } = this.getSnapshot();
    const pivot = placements.find(({ tile }) => tile === "pivot");
    const direction = cursor && this.#directionInto(pivot?.cell ?? cursor.cell, cursor.direction);
    const cell = placements[0]?.cell;
    this.#change(this.#rack.map(inHand), {
      cursor: cell && direction !== null ? { cell, direction } : null,
    });
  }

  shuffle() {
    this.#arrange(shuffled(this.#rack));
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
    const rack = this.getSnapshot().rack.map(inHand);
    for (const { cell, tile, letter = null } of placements) {
      const index = rack.findIndex((held) => !held.cell && held.tile === tile);
      const taken = this.#oldOn(cell) || rack.some((held) => held.cell === cell);
      if (index < 0 || taken) return false;
      rack[index] = { ...rack[index], cell: cellNamed(this.#rules(), cell).name, letter };
    }
    if (this.#game?.rack) this.#change(rack, { cursor: null }, placements);
    return true;
  }

  /** Play the laid tiles. A refusal rejects, leaves them where they are, and becomes the verdict. */
  async submit() {
    const { placements } = this.getSnapshot();
    // A late preview could reach the next turn, and start its clock.
    this.#preview.abort();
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
    const unsubscribe = this.#store.subscribe(({ game }) => game && this.#follow(game));
    signal.addEventListener("abort", () => {
      unsubscribe();
      this.#preview.abort();
    });
  }

  /** @param {Game} game */
  #follow(game) {
    const before = this.#game;
    this.#game = game;
    if (before?.last_event === game.last_event && !before.rack === !game.rack) return;
    const turnEnded = before?.to_move === game.you && before.turn !== game.turn;
    const startOver = turnEnded || game.status !== "active";
    const rack = this.#rack
      .filter(({ cell, tile }) => {
        // Of two Es, it is the one that was played that must go.
        const old = this.#oldOn(cell);
        return !(old?.seat === game.you && old.tile === tile);
      })
      .map((held) => (startOver || this.#oldOn(held.cell) ? inHand(held) : held));
    this.#change(
      game.rack ? refilled(rack, game.rack, () => this.#nextId++) : rack,
      startOver ? { cursor: null } : {},
    );
  }

  /** @param {readonly RackTile[]} rack */
  #arrange(rack) {
    this.#rack = rack;
    if (this.#game?.rack) this.#state.update({ rack });
  }

  /**
   * @param {readonly RackTile[]} rack
   * @param {Partial<DraftSnapshot>} [others]
   * @param {readonly Placement[]} [earlier] Sets the order of laying. New cells come after these.
   */
  #change(rack, others, earlier = this.getSnapshot().placements) {
    this.#rack = rack;
    const shown = this.#game?.rack ? rack : [];
    const laid = shown.flatMap(({ cell, tile, letter }) =>
      cell ? { cell, tile, ...(letter && { letter }) } : [],
    );
    const order = [...earlier, ...laid].map(({ cell }) => cell);
    const placements = laid.sort((a, b) => order.indexOf(a.cell) - order.indexOf(b.cell));
    const declaring =
      placements.find(({ tile, letter }) => needsLetter(tile) && !letter)?.cell ?? null;
    this.#state.update({
      rack: shown,
      placements,
      declaring,
      selected: null,
      verdict: null,
      ...others,
    });
    this.#askForVerdict();
  }

  async #askForVerdict() {
    this.#preview.abort();
    const { signal } = (this.#preview = new AbortController());
    const { placements, declaring } = this.getSnapshot();
    const game = this.#game;
    if (!placements.length || declaring || game?.status !== "active") return;
    await sleep(PREVIEW_DELAY_MS, signal);
    if (signal.aborted) return;
    const verdict = await this.#store.client
      .previewPlay(game.id, placements, { signal })
      // The preview is a courtesy. Submitting reports whatever is wrong.
      .catch(() => null);
    if (!signal.aborted) this.#state.update({ verdict });
  }

  /**
   * @param {RackTile} held
   * @param {string} cell
   * @param {string | null} letter
   * @param {Cursor | null} cursor
   */
  #lay(held, cell, letter, cursor) {
    const rack = this.#rack.map((other) => {
      if (other === held) return { ...held, cell, letter };
      return other.cell === cell ? inHand(other) : other;
    });
    this.#change(rack, { cursor });
  }

  /**
   * @param {RackTile} held
   * @param {string | null} [letter]
   */
  #layAtCursor(held, letter = null, cursor = this.getSnapshot().cursor) {
    const cell = cursor && firstFree(this.#rules(), cursor, this.#isTaken);
    if (!cell) return false;
    const { direction } = cursor;
    const ahead = firstFree(
      this.#rules(),
      { cell, direction },
      (c) => c === cell || this.#isTaken(c),
    );
    const next =
      held.tile === "pivot"
        ? leaving(this.#rules(), cell, direction, direction)
        : { cell: ahead ?? cell, direction };
    this.#lay(held, cell, letter, next);
    return true;
  }

  /**
   * The way that the word came to a pivot on that cell. Only a pivot changes the direction.
   * @param {string} cell
   * @param {number} otherwise
   */
  #directionInto(cell, otherwise) {
    if (this.#laidOn(cell)?.tile !== "pivot") return otherwise;
    const { previous } = cellNamed(this.#rules(), cell);
    const fromNew = previous.findIndex((name) => this.#laidOn(name));
    const fromAny = previous.findIndex((name) => name && this.#isTaken(name));
    return [fromNew, fromAny].find((direction) => direction >= 0) ?? otherwise;
  }

  #pivotBehind() {
    const { cursor } = this.getSnapshot();
    const behind = cursor && cellNamed(this.#rules(), cursor.cell).previous[cursor.direction];
    return this.#laidOn(behind)?.tile === "pivot" ? behind : null;
  }

  /** @param {string} cell */
  #standIns(cell) {
    const details = this.#game?.details;
    const spaces = details?.game === "hex" ? details.free_key_spaces : [];
    return !spaces.length ? ["wild", "key"] : spaces.includes(cell) ? ["key", "wild"] : ["wild"];
  }

  #startCell() {
    const { starts } = this.#rules();
    return (starts.find(({ seat }) => seat === this.#game?.you) ?? starts[0]).cell;
  }

  #rules() {
    const { rules } = this.#store.getSnapshot();
    if (!rules) throw new Error("The game has not been read yet.");
    return rules;
  }

  /** @param {string | null | undefined} cell */
  #oldOn(cell) {
    return this.#game?.board.find((tile) => tile.cell === cell);
  }

  /** @param {string | null | undefined} cell */
  #laidOn(cell) {
    return cell ? this.#rack.find((held) => held.cell === cell) : undefined;
  }

  /** @param {string} cell */
  #isTaken = (cell) => Boolean(this.#oldOn(cell) ?? this.#laidOn(cell));
}

/** @param {string} text */
function isLetter(text) {
  return /^[A-Za-z]$/.test(text);
}
