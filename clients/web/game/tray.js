/** Below the board: a line of guidance, the rack and the buttons. */

import { looseTile, tileLabel } from "../board/tile.js";
import { fill, h, whenChanged } from "../dom.js";
import { icon } from "../icons.js";
import { inLanguage } from "../languages.js";
import { guidance } from "./guidance.js";

/** @import { RackTile } from "../../client/index.js" */
/** @import { Table } from "./screen.js" */

/**
 * @param {Table} table
 * @param {import("./commands.js").Commands} commands
 * @param {import("./news.js").Newsreader} newsreader
 */
export function tray(table, commands, newsreader) {
  const { board, draft, rules, lexicon, viewport, now } = table;
  const { options, you } = now().game;
  const line = h("p", { class: "guidance", role: "status" });
  const rack = h("div", { class: "rack", role: "group", "aria-label": "Your tiles" });
  const laid = () => draft.getSnapshot().placements.length > 0;

  /** @type {(label: string, name: Parameters<typeof icon>[0], onclick: () => unknown) => HTMLButtonElement} */
  const tool = (label, name, onclick) =>
    h("button", { class: `tool ${name}`, onclick }, icon(name), label);
  /** @type {[button: HTMLButtonElement, offered: boolean, enabled: () => boolean][]} */
  const buttons = [
    [tool("Shuffle", "shuffle", () => draft.shuffle()), true, () => commands.canLay],
    [tool("Recall", "recall", commands.recall), true, () => commands.canLay && laid()],
    [
      tool("Exchange", "exchange", commands.exchange),
      rules.action_types.includes("exchange"),
      () => commands.can("exchange"),
    ],
    [tool("Pass", "pass", commands.pass), true, () => commands.can("pass")],
    [tool("Hint", "hint", commands.hint), options.hints, () => commands.can("play")],
    [
      tool("Challenge", "challenge", commands.challenge),
      options.word_check === "challenge",
      () => commands.can("challenge"),
    ],
    [
      h("button", { class: "primary submit", onclick: commands.submit }, "Submit"),
      true,
      () => commands.can("play") && laid(),
    ],
  ];

  /** @param {number} id */
  const tap = (id) => {
    if (!commands.canLay) return;
    draft.tapTile(id);
    const { cursor } = draft.getSnapshot();
    if (cursor) viewport.follow(cursor.cell);
    commands.declare();
  };
  const showRack = whenChanged(
    (/** @type {readonly RackTile[]} */ tiles, /** @type {number | null} */ selected) => {
      const slots = tiles.map(({ id, tile, cell }) =>
        h(
          "button",
          {
            class: cell ? "laid" : null,
            "data-key": id,
            "data-tile": tile,
            "aria-label": tileLabel(rules, tile) + (cell ? `, laid on ${cell}` : ""),
            "aria-pressed": String(id === selected),
            onclick: () => tap(id),
          },
          looseTile(rules, tile, you),
        ),
      );
      fill(rack, slots);
    },
  );
  const showLine = whenChanged(
    (/** @type {(string | undefined)[]} */ ...[tone, lead, rest, words]) => {
      line.className = `guidance ${tone}`;
      fill(
        line,
        h(
          "span",
          {},
          h("strong", {}, words && inLanguage(lexicon.language, words), lead),
          " ",
          rest,
        ),
      );
    },
  );

  const actions = h(
    "div",
    { class: "actions" },
    buttons.map(([button, offered]) => offered && button),
  );
  return {
    element: h("div", { class: "hand" }, line, rack, actions),
    update() {
      const state = draft.getSnapshot();
      showRack(state.rack, state.selected);
      showLine(...guidance(table, commands, newsreader.recap));
      for (const [button, , enabled] of buttons) {
        // A button drops the focus when it is disabled.
        if (button === document.activeElement && !enabled())
          board.element.focus({ preventScroll: true });
        button.disabled = !enabled();
      }
    },
  };
}
