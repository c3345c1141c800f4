import { Alphabet } from "../../alphabet.js";
import { Draft } from "../../draft/draft.js";
import { ApiError } from "../../errors.js";
import { Board } from "../board/board.js";
import { Viewport } from "../board/viewport.js";
import { whenChanged } from "../ui/dom.js";
import { openPicker } from "./picker.js";

/** @import { DraftSnapshot } from "../../draft/draft.js" */
/** @import { Source, Turn } from "../../draft/source.js" */
/** @import { GameEvent, Lexicon, Rules } from "../../types.js" */
/** @import { Surface } from "../ui/surface.js" */

/** A board and the tiles being laid on it: what a game and a puzzle have in common. */
export class Table {
  #source;
  #onRefusal;
  /** @type {unknown} The placements that were last refused. */
  #refused;

  /**
   * @param {Surface} surface
   * @param {Source<unknown>} source It has been read.
   * @param {Rules} rules
   * @param {Lexicon} lexicon
   * @param {() => void} onRefusal
   */
  constructor(surface, source, rules, lexicon, onRefusal) {
    const { t } = surface;
    this.#source = source;
    this.#onRefusal = onRefusal;
    this.surface = surface;
    this.t = t;
    this.rules = { ...rules, language: lexicon.language };
    this.lexicon = lexicon;
    this.alphabet = new Alphabet(lexicon);
    this.draft = new Draft(source);
    const label = t("board.play", { game: rules.title });
    this.board = new Board(t, this.rules, {
      role: "application",
      tabindex: 0,
      "aria-label": label,
    });
    this.viewport = new Viewport(t, this.board);
  }

  get turn() {
    return /** @type {Turn} */ (this.#source.getSnapshot().game);
  }

  /** Tiles may be tried out while someone else is to move. */
  get canLay() {
    const { status, rack } = this.turn;
    const { sending } = this.#source.getSnapshot();
    return status === "active" && Boolean(rack?.length) && !sending;
  }

  get hasLaid() {
    return this.draft.getSnapshot().placements.length > 0;
  }

  /** Whether the tiles on the board have been refused, and are still there. */
  get refused() {
    return this.#refused === this.draft.getSnapshot().placements;
  }

  /** A play that breaks the rules is shown as such. Any other failure is thrown. */
  async submit() {
    const { placements } = this.draft.getSnapshot();
    try {
      await this.draft.submit();
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "illegal_play")) throw error;
      this.#refused = placements;
      this.#onRefusal();
      // The reasons have just taken some of the board's room.
      this.viewport.reveal(error.violations.flatMap(({ cells }) => cells));
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      for (const tile of this.board.element.querySelectorAll(".draft")) {
        tile.animate({ translate: ["0", "-9px", "9px", "-5px", "0"] }, 300);
      }
    }
  }

  recall = () => {
    this.draft.recall();
    this.viewport.showAll();
  };

  /** If a wild or key has just been laid, ask what it stands for. */
  declare() {
    const { declaring } = this.draft.getSnapshot();
    if (declaring) openPicker(this, declaring);
  }

  focus() {
    this.board.element.focus({ preventScroll: true });
  }

  /**
   * Draw the board with the draft on it.
   * @param {Pick<GameEvent, "tiles" | "words"> | null} [recent] The last play.
   * @param {readonly string[]} [hinted]
   */
  show(recent, hinted) {
    this.#draw(this.turn, this.draft.getSnapshot(), recent, hinted);
    this.board.element.classList.toggle("refused", this.refused);
  }

  /** @type {(turn: Turn, draft: DraftSnapshot, ...marks: Parameters<Table["show"]>) => void} */
  #draw = whenChanged(({ board, you }, { placements, verdict, cursor }, recent, hinted) =>
    this.board.show({
      tiles: board,
      draft: placements.map((tile) => ({ ...tile, seat: you })),
      recent: recent?.tiles?.map(({ cell }) => cell),
      words: (placements.length ? verdict?.words : recent?.words) ?? [],
      faults: verdict?.violations.flatMap(({ cells }) => cells),
      score: verdict?.legal ? verdict.score : null,
      cursor,
      hinted,
    }),
  );
}
