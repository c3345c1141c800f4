/** Below the board: a line of guidance, the rack and the buttons, or a notice in their place. */

import { looseTile, tileLabel } from "../board/tile.js";
import { fill, focusIn, h, refill, whenChanged } from "../ui/dom.js";
import { holdTaps } from "../ui/double-tap.js";
import { icon } from "../ui/icons.js";

/** @import { RackTile } from "../../draft/rack.js" */
/** @import { Message } from "./guidance.js" */

/**
 * @typedef {"shuffle" | "recall" | "exchange" | "pass" | "hint" | "challenge" | "give_up" | "submit"} ToolName
 * @typedef {[name: ToolName, press: () => unknown, enabled: () => boolean]} Tool
 */

/**
 * @param {import("./table.js").Table} table
 * @param {(Tool | false)[]} tools They come after Shuffle and Recall.
 */
export function tray(table, tools) {
  const { t, draft, rules, viewport } = table;
  const line = h("p", { class: "guidance", part: "guidance", role: "status" });
  const rack = h("div", { class: "rack", part: "rack", role: "group", "aria-label": t("rack") });
  /** @type {Tool[]} */
  const all = [
    ["shuffle", () => draft.shuffle(), () => table.canLay],
    ["recall", table.recall, () => table.canLay && table.hasLaid],
    ...tools.filter((tool) => tool !== false),
  ];
  const buttons = all.map(([name, onclick]) =>
    name === "submit"
      ? h("button", { class: "primary submit", part: "submit", onclick }, t("tool.submit"))
      : h(
          "button",
          { class: `tool ${name}`, part: "tool", onclick },
          icon(name),
          t(`tool.${name}`),
        ),
  );
  const hand = h("div", { class: "hand" }, line, rack, h("div", { class: "actions" }, buttons));
  const notices = h("div", { class: "notices" });

  /** @param {number} id */
  const tap = (id) => {
    if (!table.canLay) return;
    draft.tapTile(id);
    const { cursor } = draft.getSnapshot();
    if (cursor) viewport.follow(cursor.cell);
    table.declare();
  };
  const showRack = whenChanged(
    (/** @type {readonly RackTile[]} */ tiles, /** @type {number | null} */ selected) => {
      const slots = tiles.map(({ id, tile, cell }) => {
        const label = tileLabel(t, rules, tile);
        const attributes = {
          class: cell ? "laid" : null,
          "data-key": id,
          "data-tile": tile,
          "aria-label": cell ? t("rack.laid", { tile: label, cell }) : label,
          "aria-pressed": String(id === selected),
          onclick: () => tap(id),
        };
        return h("button", attributes, looseTile(rules, tile, table.turn.you));
      });
      fill(rack, slots);
    },
  );

  /** @param {HTMLElement | null} notice */
  const showNotice = (notice) => {
    const before = notices.textContent;
    const hadFocus = focusIn(hand) ?? focusIn(notices);
    refill(notices, notice);
    hand.hidden = notice !== null;
    if (notices.textContent === before) return;
    holdTaps(table.surface.root);
    if (hadFocus && !focusIn(notice ? notices : hand)) table.focus();
  };

  return {
    element: h("div", { class: "tray" }, viewport.button, hand, notices),
    /**
     * @param {Message} message
     * @param {HTMLElement | null} notice
     */
    update({ tone, lead, rest }, notice) {
      showNotice(notice);
      showRack(draft.getSnapshot().rack, draft.getSnapshot().selected);
      line.className = `guidance ${tone ?? ""}`;
      refill(line, h("span", {}, h("strong", {}, lead), " ", rest));
      for (const [index, button] of buttons.entries()) {
        const enabled = all[index][2]();
        // A button drops the focus when it is disabled.
        if (!enabled && focusIn(button)) table.focus();
        button.disabled = !enabled;
      }
    },
  };
}
