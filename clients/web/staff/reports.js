/** The queue of reports. */

import { COMPLAINTS } from "../community/reports.js";
import { h } from "../dom.js";
import { firstItems, rowList } from "../lists.js";
import { client } from "../session.js";
import { moment } from "../wording.js";
import { deedButton, entry, grounds, playerLink, reasonField } from "./deeds.js";

/** @import { Schemas } from "../../client/index.js" */

/** @type {import("./screen.js").Part} */
export async function reportsPart({ signal }) {
  const refresh = () => Promise.all([open.refresh(), closed.refresh()]);
  /** @type {(title: string, whenEmpty: string | null, status: "open" | "closed") => ReturnType<typeof rowList>} */
  const list = (title, whenEmpty, status) =>
    rowList(
      title,
      whenEmpty,
      (count) =>
        firstItems(count, "reports", (query) =>
          client.listReports({ ...query, status }, { signal }),
        ),
      (report) => reportRow(report, refresh),
    );
  const open = list("Open reports", "Nothing is waiting.", "open");
  const closed = list("Closed reports", null, "closed");
  await refresh();
  return [open.element, closed.element];
}

/**
 * @param {Schemas["QueuedReport"]} report
 * @param {() => unknown} closed
 */
export function reportRow(report, closed) {
  const { id, reporter_id, reporter_name, game_id, text, note } = report;
  return entry(
    [
      h(
        "strong",
        {},
        playerLink(report.player_id, report.player_name),
        ` · ${COMPLAINTS[report.reason]}`,
      ),
      text && h("blockquote", { dir: "auto" }, text),
      h(
        "span",
        { class: "quiet" },
        "From ",
        reporter_id ? playerLink(reporter_id, reporter_name ?? "") : "a guest",
        ` · ${moment(report.created_at)}`,
        game_id && ` · Game ${game_id.slice(-6)}`,
      ),
      report.status === "closed" &&
        h("span", { class: "quiet" }, note ? ["Closed: ", h("bdi", {}, note)] : "Closed"),
    ],
    report.status === "open" &&
      deedButton(
        "Close report",
        "This only takes it out of the queue. To rename or suspend the player, follow their name.",
        (values) => client.closeReport(id, { note: grounds(values).reason }).then(closed),
        () => reasonField("Note for other staff (optional)"),
      ),
  );
}
