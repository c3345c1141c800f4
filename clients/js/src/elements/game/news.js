/** Tells the player what has happened, wherever on the screen they are looking. */

import { deed, playBefore, result, told } from "../text/moves.js";
import { isLastTurn } from "./ending.js";

/** @import { GameEvent } from "../../types.js" */
/** @import { Leaf } from "../ui/dom.js" */

// The board shows a play. It shows nothing of these.
const EASY_TO_MISS = ["timeout", "resign", "challenge", "clock"];

export class Newsreader {
  #sitting;
  #onChange;
  /** The `seq` of the last event that has been told. */
  #told;
  /** @type {Map<number, string>} Why each successful challenge succeeded, by its `seq`. */
  #reasons = new Map();
  /** @type {Set<number>} The turns whose clock ran down while there was no connection. */
  #cutOff = new Set();

  /**
   * @param {import("./screen.js").Sitting} sitting
   * @param {() => void} onChange Called when the reason for a challenge arrives.
   */
  constructor(sitting, onChange) {
    this.#sitting = sitting;
    this.#onChange = onChange;
    this.#told = sitting.now().game.last_event;
  }

  /** Tell whatever is new. */
  update() {
    const { t, surface, draft, rules } = this.#sitting.table;
    const { game, events, connection, secondsLeft } = this.#sitting.now();
    const yourTurn = game.you !== null && game.to_move === game.you;
    if (yourTurn && connection === "reconnecting" && secondsLeft === 0) this.#cutOff.add(game.turn);
    for (const event of events) {
      if (event.upheld && !this.#reasons.has(event.seq)) this.#findReason(event);
    }
    const fresh = events.slice(this.#told, game.last_event);
    if (!fresh.length) return;
    this.#told += fresh.length;
    const text = [
      ...fresh.map((event) => this.sentence(event).join("")),
      yourTurn && t(isLastTurn(rules, game) ? "turn.last" : "turn.yours"),
    ]
      .filter(Boolean)
      .join(" ");
    // While the player is laying tiles, the line above the rack is busy with those.
    const { cursor, placements, selected } = draft.getSnapshot();
    const busy = cursor || placements.length > 0 || selected !== null;
    const notable = !game.outcome && fresh.some(({ type }) => EASY_TO_MISS.includes(type));
    if (text) (busy || notable ? surface.toast : surface.announce)(text);
  }

  /**
   * The latest move, after anything easy to miss that has happened since the player's own. Its
   * words open their definitions.
   */
  get recap() {
    const { now, history, dictionary } = this.#sitting;
    const { game } = now();
    const news = history().filter((event) => deed(event) || event.type === "clock");
    const own = news.findLastIndex(({ seat, type }) => seat === game.you && type !== "timeout");
    const missable = news
      .slice(Math.max(own, news.length - game.seats.length - 1, 0), -1)
      .findLast(({ type }) => EASY_TO_MISS.includes(type));
    return [missable, news.at(-1)]
      .filter((event) => event !== undefined)
      .flatMap((event) => [
        " ",
        ...this.sentence(event, dictionary.buttons(event.words ?? [], "recap")),
      ])
      .slice(1);
  }

  /**
   * Why a challenge succeeded. It is empty for any other event, and until the answer arrives.
   * @param {GameEvent} event
   */
  reason({ seq }) {
    return this.#reasons.get(seq) ?? "";
  }

  /**
   * @param {GameEvent} event
   * @param {Leaf[]} [words] To stand for a play's words.
   * @returns {Leaf[]}
   */
  sentence(event, words) {
    const [{ t }, { game }] = [this.#sitting.table, this.#sitting.now()];
    if (event.outcome) return [`${result(t, game, event.outcome)}.`];
    if (event.type === "clock") return [t("net.outage")];
    if (event.type === "timeout" && this.#cutOff.has(event.turn ?? 0)) return [t("net.timeout")];
    const reason = this.reason(event);
    return [...told(t, game, event, words), reason && ` ${reason}`];
  }

  /**
   * The event does not say which word was false, so look each one up.
   * @param {GameEvent} challenge
   */
  async #findReason(challenge) {
    const { table, store, now } = this.#sitting;
    const [{ t }, { game, events }] = [table, now()];
    this.#reasons.set(challenge.seq, "");
    const words = playBefore(challenge, events)?.words ?? [];
    const lookups = words.map(({ text }) => store.client.checkWord(game.lexicon, text));
    const answers = await Promise.all(lookups).catch(() => null);
    if (!answers) return;
    const wrong = answers.filter(({ valid }) => !valid).map(({ word }) => word);
    const values = { words: t.list(wrong), count: wrong.length };
    this.#reasons.set(challenge.seq, t(wrong.length ? "upheld.words" : "upheld.touching", values));
    this.#onChange();
  }
}
