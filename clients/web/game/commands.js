/** What the game's buttons and keys do, and the dialogs that some of them open first. */

import { ApiError, NetworkError } from "../../client/index.js";
import { looseTile, tileLabel } from "../board/tile.js";
import { h } from "../dom.js";
import { client } from "../session.js";
import { attempt, confirmed, openDialog, toast } from "../widgets.js";
import { counted } from "../wording.js";
import { endsWithoutAPlay } from "./ending.js";
import { openPicker } from "./picker.js";

/** @import { Game } from "../../client/index.js" */

const HINTS = 5;

export class Commands {
  #table;
  #hint = { turn: 0, index: 0 };
  /** @type {unknown} */
  #submitted;
  /** @type {{ lastEvent: number, placements: unknown } | null} When an action got no reply. */
  #lost = null;
  #onChange;

  /**
   * @param {import("./screen.js").Table} table
   * @param {() => void} onChange Called when `unanswered` becomes true.
   */
  constructor(table, onChange) {
    this.#table = table;
    this.#onChange = onChange;
  }

  /** Tiles may be tried out while someone else is to move. */
  get canLay() {
    const { game, sending } = this.#table.now();
    return game.status === "active" && Boolean(game.rack?.length) && !sending;
  }

  /** Whether the tiles on the board have been submitted, and are still there. */
  get refused() {
    return !this.unanswered && this.#submitted === this.#table.draft.getSnapshot().placements;
  }

  /** Whether the last action got no reply, and nothing has happened since. */
  get unanswered() {
    const { now, draft } = this.#table;
    const { lastEvent, placements } = this.#lost ?? {};
    return lastEvent === now().game.last_event && placements === draft.getSnapshot().placements;
  }

  /** @param {Game["allowed_actions"][number]} action */
  can(action) {
    const { game, sending } = this.#table.now();
    return game.allowed_actions.includes(action) && !sending;
  }

  submit = attempt(async () => {
    const { draft, board } = this.#table;
    if (!draft.getSnapshot().placements.length) return;
    if (!this.can("play")) return toast("You can’t play just now.");
    this.#submitted = draft.getSnapshot().placements;
    try {
      await this.#send(() => draft.submit());
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "illegal_play")) throw error;
      // The draft now holds the reasons, which the board and the tray show.
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
      for (const tile of board.element.querySelectorAll(".draft")) {
        tile.animate({ translate: ["0", "-9px", "9px", "-5px", "0"] }, 300);
      }
    }
  });

  recall = () => {
    this.#table.draft.recall();
    this.#table.viewport.showAll();
  };

  pass = attempt(async () => {
    const { game } = this.#table.now();
    const redraws =
      game.details.game === "bridge" &&
      game.seats[game.you ?? 0].bag_size >= this.#table.rules.rack_size;
    const ends = endsWithoutAPlay(this.#table.rules, game);
    let text = `You score nothing this turn, and ${redraws ? "draw a new rack" : "keep your tiles"}.`;
    if (ends) text = "You score nothing, and this pass ends the game.";
    if (!this.can("play")) text = "This accepts the last play, and ends the game.";
    const title = ends ? "Pass and end the game?" : "Pass this turn?";
    if (!(await confirmed(title, text, "Pass", { danger: ends }))) return;
    await this.#send(() => this.#stillOn(game).pass());
  });

  challenge = attempt(() => this.#send(() => this.#table.store.challenge()));

  resign = attempt(async () => {
    const text = "You will be out of this game for good, whatever the score.";
    if (!(await confirmed("Resign?", text, "Resign", { danger: true }))) return;
    await this.#send(() => this.#table.store.resign());
  });

  /** Each press lays out the next best play. */
  hint = attempt(async () => {
    const { game } = this.#table.now();
    const { rules, lexicon, board, rack, you } = game;
    // Not `listPlays`, which would start the next clock if it arrived after the deadline.
    const question = { rules, lexicon, board, rack: rack ?? [], seat: you ?? 0, limit: HINTS };
    const { plays } = await client.findPlays(question).catch((error) => {
      // A server may have analysis turned off.
      if (!(error instanceof ApiError && error.status === 403)) throw error;
      return client.listPlays(game.id, { limit: HINTS });
    });
    if (this.#table.now().game.turn !== game.turn) return;
    if (!plays.length) return toast("There is no play with these tiles.");
    const index = this.#hint.turn === game.turn ? (this.#hint.index + 1) % plays.length : 0;
    this.#hint = { turn: game.turn, index };
    this.#table.draft.load(plays[index].tiles);
    this.#table.viewport.showAll();
  });

  exchange = () => {
    const { rules, draft, now } = this.#table;
    const { game } = now();
    const { rack } = draft.getSnapshot();
    const chosen = () =>
      rack.filter((_, index) => choices[index].getAttribute("aria-pressed") === "true");
    /** @param {HTMLElement} button */
    const toggle = (button) => {
      button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
      send.disabled = !chosen().length;
      send.textContent = send.disabled
        ? "Exchange"
        : `Exchange ${counted(chosen().length, "tile")}`;
    };
    const choices = rack.map(({ tile }) =>
      h(
        "button",
        {
          "aria-label": tileLabel(rules, tile),
          "aria-pressed": "false",
          onclick: (event) => toggle(event.currentTarget),
        },
        looseTile(rules, tile, game.you),
      ),
    );
    const onclick = attempt(async () => {
      dialog.close();
      await this.#send(() => this.#stillOn(game).exchange(chosen().map(({ tile }) => tile)));
    });
    const send = h("button", { class: "primary", disabled: true, onclick }, "Exchange");
    const dialog = openDialog(
      "Exchange tiles",
      h("p", {}, "Choose the tiles to give back. This uses your turn."),
      endsWithoutAPlay(rules, game) &&
        h("p", { class: "problem" }, "After so many turns without a play, it also ends the game."),
      h("div", { class: "rack" }, choices),
      h("p", { class: "buttons" }, send),
    );
  };

  /** If a wild or key has just been laid, ask what it stands for. */
  declare() {
    const { declaring } = this.#table.draft.getSnapshot();
    if (declaring) openPicker(this.#table, declaring);
  }

  /**
   * An action that got no reply may have been taken all the same. So it is not reported as failed,
   * but shown as `unanswered` until the game says more.
   * @param {() => Promise<unknown>} act
   */
  async #send(act) {
    const lastEvent = this.#table.now().game.last_event;
    this.#lost = null;
    try {
      await act();
    } catch (error) {
      if (!(error instanceof NetworkError)) throw error;
      this.#lost = { lastEvent, placements: this.#table.draft.getSnapshot().placements };
      this.#onChange();
    }
  }

  /**
   * Returns the store, or throws if the turn ended while a dialog about it was open.
   * @param {Game} game
   */
  #stillOn(game) {
    if (this.#table.now().game.turn !== game.turn) throw new Error("That turn is already over.");
    return this.#table.store;
  }
}
