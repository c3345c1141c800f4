/** How the server is doing, and the notice. */

import { h, refill } from "../dom.js";
import { refreshNotice } from "../news/notice.js";
import { poll, refresher } from "../refresh.js";
import { client } from "../session.js";
import { attempt, card, form, textField } from "../widgets.js";

/** @import { Schemas } from "../../client/index.js" */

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
  /** @param {Schemas["Overview"]} now */
  const show = (now) => {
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
  const refresh = refresher(() => client.getOverview({ signal }), show);
  const [notice] = await Promise.all([client.getNotice({ signal }), refresh()]);
  poll(POLL_SECONDS, refresh, signal);
  refreshNotice();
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
