import { looseTile, tileLabel } from "../board/tile.js";
import { h } from "../ui/dom.js";
import { buttonRow } from "../ui/widgets.js";

/**
 * The dialog that asks which tiles to give back.
 * @param {import("../table/table.js").Table} table
 * @param {boolean} endsGame
 * @returns {Promise<string[] | null>} Null if the player cancels.
 */
export function chooseExchange({ t, surface, rules, draft, turn }, endsGame) {
  const { rack } = draft.getSnapshot();
  const chosen = () => rack.filter((_, index) => choices[index].ariaPressed === "true");
  /** @param {HTMLElement} button */
  const toggle = (button) => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    const count = chosen().length;
    send.disabled = !count;
    send.textContent = t(count ? "exchange.some" : "tool.exchange", { count });
  };
  const choices = rack.map(({ tile }) =>
    h(
      "button",
      {
        "aria-label": tileLabel(t, rules, tile),
        "aria-pressed": "false",
        onclick: (event) => toggle(event.currentTarget),
      },
      looseTile(rules, tile, turn.you),
    ),
  );
  const onclick = () => dialog.close("chosen");
  const send = h("button", { class: "primary", disabled: true, onclick }, t("tool.exchange"));
  const dialog = surface.openDialog(
    t("exchange.title"),
    h("p", {}, t("exchange.text")),
    endsGame && h("p", { class: "problem" }, t("exchange.ends")),
    h("div", { class: "rack" }, choices),
    buttonRow(send),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () =>
      resolve(dialog.returnValue ? chosen().map(({ tile }) => tile) : null),
    );
  });
}
