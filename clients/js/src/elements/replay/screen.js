/** The replay's board, its stepper, and the cards beside them. */

import { withHouseRules } from "../../house-rules.js";
import { Board } from "../board/board.js";
import { looseTile } from "../board/tile.js";
import { told } from "../text/moves.js";
import { tileName } from "../text/names.js";
import { Dictionary } from "../ui/definitions.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { onKeys } from "../ui/keys.js";
import { bestPlays, chances, summary } from "./analysis.js";
import { scoreChart } from "./chart.js";
import { boardAfter, challenged, turnsOf } from "./turns.js";

/** @import { Play } from "../../types.js" */

/**
 * @param {HTMLElement & import("./element.js").ReplayProperties} host
 * @param {import("../element.js").Showing} showing
 */
export function replayScreen(host, { surface, signal, show, follow, emit }) {
  const { record, review, lexicon, names, you } = host;
  if (!host.rules || !record) return;
  const { t } = surface;
  const rules = {
    ...withHouseRules(host.rules, record.bonus_cells),
    language: lexicon?.language ?? record.tiles?.language,
  };
  const seats = record.scores.map((_, seat) =>
    record.computers.includes(seat)
      ? { name: "", kind: "computer" }
      : { name: names[seat] ?? t("seat.numbered", { number: seat + 1 }) },
  );
  const party = { seats, you };
  const opening = seats.map((_, seat) => record.house_rules?.handicap?.[seat] ?? 0);
  const turns = review?.turns ?? turnsOf(rules, record, opening);
  const dictionary = new Dictionary(surface, lexicon, host.lookUp);
  const context = { t, rules, dictionary };
  const board = new Board(t, rules, {
    role: "group",
    "aria-label": t("board", { game: rules.title }),
  });
  const chart = scoreChart(t, party, [opening, ...turns.map(({ scores }) => scores)], goTo);
  const caption = h("p", { class: "caption", role: "status" });
  const detail = h("div", { class: "detail" });
  const slider = h("input", {
    type: "range",
    min: 1,
    max: turns.length,
    "aria-label": t("replay.move"),
    oninput: (event) => goTo(event.target.valueAsNumber - 1),
  });
  /** @param {number} index */
  const within = (index) => Math.max(0, Math.min(turns.length - 1, Math.trunc(index) || 0));

  /** @param {number} index */
  function goTo(index) {
    const [before, move] = [host.move, within(index) + 1];
    host.move = move;
    if (move === before) draw();
    else emit("move", { move });
  }

  /** @param {Play} [instead] An alternative to lay out in place of what was played. */
  function draw(instead) {
    const index = within(host.move - 1);
    const turn = turns[index];
    const before = boardAfter(turns.slice(0, index));
    const { tiles, words } = instead ?? turn;
    const laid = tiles.map((tile) => ({ ...tile, seat: turn.seat }));
    board.show(
      instead
        ? { tiles: before, draft: laid, words, score: instead.score }
        : { tiles: [...before, ...laid], recent: laid.map(({ cell }) => cell), words },
    );
    if (instead) board.element.scrollIntoView({ block: "nearest" });
    chart.point(index);
    slider.valueAsNumber = index + 1;
    const event = host.events.find(({ type, seat }) => type === "resign" && seat === turn.seat);
    const move = {
      ...event,
      ...turn,
      upheld: challenged(turns, index)?.withdrawn,
      count: turn.exchanged.length,
    };
    fill(
      caption,
      h("span", { class: "quiet" }, t("replay.place", { move: index + 1, moves: turns.length })),
      h("span", {}, told(t, party, move, dictionary.buttons(turn.words, "played"))),
    );
    const rack = t("replay.rack", {
      tiles: turn.rack.map((tile) => tileName(t, { tile })).join(", "),
    });
    fill(
      detail,
      h(
        "div",
        { class: "held", role: "img", "aria-label": rack },
        turn.rack.map((tile) => looseTile(rules, tile, turn.seat)),
      ),
      bestPlays(context, turn, instead, draw),
      chances(context, turn, instead, draw),
    );
  }

  /** @param {number} moves */
  const step = (moves) => () => goTo(within(host.move - 1) + moves);
  /** @type {(name: "previous" | "next", moves: number) => HTMLElement} */
  const stepButton = (name, moves) =>
    h(
      "button",
      { class: "round", "aria-label": t(`replay.${name}`), onclick: step(moves) },
      icon(name),
    );
  onKeys(host, host.pageKeys, signal, ({ key, altKey, metaKey }) => {
    const moves = { ArrowLeft: -1, ArrowRight: 1 }[key];
    return moves && !altKey && !metaKey ? step(moves) : null;
  });
  // A framework makes a new function each time it renders, and the first does as well.
  follow(host.lookUp ? ["move", "lookUp"] : ["move"], () => draw());
  draw();
  show(
    h(
      "div",
      { class: "review" },
      h("slot", { name: "heading" }),
      h("div", { class: "viewport" }, board.element),
      h(
        "div",
        { class: "stepper", part: "stepper" },
        stepButton("previous", -1),
        h("div", {}, caption, slider),
        stepButton("next", 1),
      ),
      h(
        "div",
        { class: "aside", part: "sidebar", tabindex: !review && 0 },
        h("section", { class: "card" }, detail),
        h(
          "section",
          { class: "card" },
          h("h2", {}, t("replay.scores")),
          chart.element,
          summary(context, party, record.scores, review, goTo),
        ),
      ),
    ),
  );
}
