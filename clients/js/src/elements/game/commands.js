/** What the game's buttons do, and the questions that some of them ask first. */

import { ApiError, NetworkError } from "../../errors.js";
import { bonusCellsOf } from "../../house-rules.js";
import { endsWithoutAPlay } from "./ending.js";
import { chooseExchange } from "./exchange.js";

/** @import { Game } from "../../types.js" */
/** @import { Tool } from "../table/tray.js" */

const HINTS = 5;

export class Commands {
  #sitting;
  #table;
  #onChange;
  #hinted = { turn: 0, index: 0 };
  /** @type {{ lastEvent: number, placements: unknown } | null} When an action got no reply. */
  #lost = null;

  /**
   * @param {import("./screen.js").Sitting} sitting
   * @param {() => void} onChange Called when `unanswered` becomes true.
   */
  constructor(sitting, onChange) {
    const { table, store, now } = sitting;
    const { attempt } = table.surface;
    const { hints, word_check } = now().game.options;
    this.#sitting = sitting;
    this.#table = table;
    this.#onChange = onChange;
    this.submit = attempt(() => this.#submit());
    this.resign = attempt(() => this.#resign());
    const challenge = attempt(() => this.#send(() => store.challenge()));
    /** @type {(Tool | false)[]} */
    this.tools = [
      table.rules.action_types.includes("exchange") && [
        "exchange",
        attempt(() => this.#exchange()),
        () => this.#can("exchange"),
      ],
      ["pass", attempt(() => this.#pass()), () => this.#can("pass")],
      hints && ["hint", attempt(() => this.#hint()), () => this.#can("play")],
      word_check === "challenge" && ["challenge", challenge, () => this.#can("challenge")],
      ["submit", this.submit, () => this.#can("play") && table.hasLaid],
    ];
  }

  /** Whether the last action got no reply, and nothing has happened since. */
  get unanswered() {
    const { lastEvent, placements } = this.#lost ?? {};
    return (
      lastEvent === this.#game.last_event &&
      placements === this.#table.draft.getSnapshot().placements
    );
  }

  get #game() {
    return this.#sitting.now().game;
  }

  /** @param {Game["allowed_actions"][number]} action */
  #can(action) {
    return this.#game.allowed_actions.includes(action) && !this.#sitting.now().sending;
  }

  async #submit() {
    const { t, surface, hasLaid } = this.#table;
    if (!hasLaid) return;
    if (!this.#can("play")) return surface.toast(t("play.not_now"));
    await this.#send(() => this.#table.submit());
  }

  async #pass() {
    const [game, { t, surface, rules }] = [this.#game, this.#table];
    const redraws =
      game.details.game === "bridge" && game.seats[game.you ?? 0].bag_size >= rules.rack_size;
    const ends = endsWithoutAPlay(rules, game);
    let text = t(redraws ? "pass.redraws" : "pass.keeps");
    if (ends) text = t(this.#can("play") ? "pass.ends" : "pass.accepts");
    const title = t(ends ? "pass.last" : "pass.sure");
    if (!(await surface.confirmed(title, text, t("tool.pass"), { danger: ends }))) return;
    await this.#send(() => this.#stillOn(game).pass());
  }

  async #exchange() {
    const game = this.#game;
    const tiles = await chooseExchange(this.#table, endsWithoutAPlay(this.#table.rules, game));
    if (tiles) await this.#send(() => this.#stillOn(game).exchange(tiles));
  }

  async #resign() {
    const { t, surface } = this.#table;
    if (
      !(await surface.confirmed(t("resign.sure"), t("resign.text"), t("resign"), { danger: true }))
    )
      return;
    await this.#send(() => this.#sitting.store.resign());
  }

  /** Each press lays out the next best play. */
  async #hint() {
    const { t, surface, draft, viewport } = this.#table;
    const { client } = this.#sitting.store;
    const { id, turn, rules, lexicon, board, rack, you } = this.#game;
    // Not `listPlays`, which would start the next clock if it arrived after the deadline.
    const position = { rules, lexicon, board, rack: rack ?? [], seat: you ?? 0 };
    const bonus_cells = bonusCellsOf(this.#game);
    const question = { ...position, house_rules: bonus_cells && { bonus_cells }, limit: HINTS };
    const { plays } = await client.findPlays(question).catch((error) => {
      // A server may have analysis turned off.
      if (!(error instanceof ApiError && error.status === 403)) throw error;
      return client.listPlays(id, { limit: HINTS });
    });
    if (this.#game.turn !== turn) return;
    if (!plays.length) return surface.toast(t("hint.none"));
    const index = this.#hinted.turn === turn ? (this.#hinted.index + 1) % plays.length : 0;
    this.#hinted = { turn, index };
    draft.load(plays[index].tiles);
    viewport.showAll();
  }

  /**
   * An action that got no reply may have been taken all the same. So it is not reported as failed,
   * but shown as `unanswered` until the game says more.
   * @param {() => Promise<unknown>} act
   */
  async #send(act) {
    const lastEvent = this.#game.last_event;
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
    if (this.#game.turn !== game.turn) throw new Error(this.#table.t("error.stale_turn"));
    return this.#sitting.store;
  }
}
