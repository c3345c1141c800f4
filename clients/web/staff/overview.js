/** How the server is doing, and the notice. */

import { h, poll, refill } from "../dom.js";
import { showNotice } from "../news/notice.js";
import { client } from "../session.js";
import { attempt, card, form, textField } from "../widgets.js";

const POLL_SECONDS = 10;
const FIGURES = /** @type {const} */ ([
  ["players_online", "Players online"],
  ["running_games", "Running games"],
  ["moves_per_minute", "Moves a minute"],
  ["open_reports", "Open reports"],
  ["undelivered_mail", "Mail not yet sent"],
  ["undelivered_webhooks", "Webhooks not yet sent"],
]);

/** @type {import("./screen.js").Part} */
export async function overviewPart({ signal, reload }) {
  const [figures, warnings] = [h("dl", { class: "counts" }), h("ul", { class: "problem" })];
  const refresh = async () => {
    const now = await client.getOverview({ signal });
    refill(
      figures,
      FIGURES.map(([name, label]) =>
        h("div", {}, h("dt", {}, label), h("dd", {}, now[name].toLocaleString())),
      ),
    );
    refill(
      warnings,
      now.warnings.map((text) => h("li", {}, text)),
    );
    warnings.hidden = !now.warnings.length;
  };
  const [notice] = await Promise.all([client.getNotice({ signal }), refresh()]);
  poll(POLL_SECONDS, refresh, signal);
  showNotice(notice.text);
  return [card("Right now", figures, warnings), noticeCard(notice.text, reload)];
}

/**
 * @param {string | null} text
 * @param {() => void} reload
 */
function noticeCard(text, reload) {
  const takeDown = attempt(() => client.clearNotice().then(reload));
  return card(
    "Notice for everyone",
    form(
      "Put it up",
      ({ text }) => client.setNotice({ text }).then(reload),
      textField("One line", { name: "text", value: text, maxlength: 500 }),
    ),
    text && h("button", { onclick: takeDown }, "Take it down"),
  );
}
