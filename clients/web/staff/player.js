/** One player, and all that staff can do about them. */

import { h } from "../dom.js";
import { absolute } from "../links.js";
import { allRules, client } from "../session.js";
import {
  card,
  choiceField,
  copyField,
  openDialog,
  termList,
  textField,
  toast,
} from "../widgets.js";
import { capitalised, listed, moment, rulesName, who } from "../wording.js";
import { deedButton, entry, grounds, reasonField } from "./deeds.js";
import { logRows } from "./log.js";
import { reportRow } from "./reports.js";

/** @import { GameSummary, Rules, Schemas } from "../../client/index.js" */
/** @typedef {Schemas["PlayerFile"]} File */

const LENGTHS = [
  [1, "An hour"],
  [24, "A day"],
  [24 * 7, "A week"],
  [24 * 30, "30 days"],
  ["", "Until they are restored"],
];

/** @type {import("./screen.js").Part} */
export async function playerPart({ query, signal, reload }, me) {
  const [file, all] = await Promise.all([
    client.getManagedPlayer(query.get("id") ?? "", { signal }),
    allRules(),
  ]);
  const outranks = !file.role || (me.role === "admin" && file.role === "moderator");
  const mayCancel = me.role === "admin" && outranks;
  /** @type {(title: string, rows: HTMLElement[]) => HTMLElement | false} */
  const section = (title, rows) => rows.length > 0 && card(title, h("ul", { class: "rows" }, rows));
  return [
    card(
      file.name,
      facts(file),
      outranks
        ? h(
            "p",
            { class: "buttons" },
            sanctions(file, reload),
            me.role === "admin" && adminDeeds(file, reload),
          )
        : h("p", { class: "quiet" }, "Nobody can act on staff of their own rank or above."),
    ),
    section(
      "Reports about them",
      file.reports.map((report) => reportRow(report, reload)),
    ),
    section("Sanctions", await logRows(file.sanctions, new Map([[file.id, file.name]]))),
    section(
      "Newest games",
      file.games.map((game) => gameRow(game, all, mayCancel, reload)),
    ),
  ];
}

/** @param {File} file */
function facts(file) {
  const { suspended_until: until, suspension_reason: reason } = file;
  return termList({
    Kind: capitalised([file.kind, file.role].filter(Boolean).join(", ")),
    Username: file.username,
    Email: file.email,
    Name: file.name_locked && "Set by staff",
    Suspended: file.standing === "suspended" && (until ? `Until ${moment(until)}` : "With no end"),
    Reason: reason && h("bdi", {}, reason),
    Since: moment(file.created_at),
    "Last seen": file.last_seen_at && `About ${moment(file.last_seen_at)}`,
    Id: file.id,
  });
}

/**
 * @param {File} file
 * @param {() => void} done
 */
function sanctions({ id, name, username, standing, name_locked }, done) {
  /** @param {Record<string, string>} values */
  const rename = (values) => {
    const changed = values.username === username ? null : values.username;
    return client
      .renamePlayer(id, { name: values.name, username: changed, ...grounds(values) })
      .then(done);
  };
  /** @param {Record<string, string>} values */
  const suspend = ({ reason, hours }) => {
    const until = hours ? new Date(Date.now() + Number(hours) * 3_600_000).toISOString() : null;
    return client.suspendPlayer(id, { reason, until }).then(done);
  };
  return [
    deedButton("Rename", "They cannot change the name until you release it.", rename, () => [
      textField("Name", { name: "name", value: name, maxlength: 40 }),
      username &&
        textField("Username, which they sign in with", {
          name: "username",
          value: username,
          maxlength: 32,
        }),
      reasonField(),
    ]),
    name_locked &&
      deedButton("Release name", "They can then choose their name again.", (values) =>
        client.releaseName(id, grounds(values)).then(done),
      ),
    standing === "suspended"
      ? deedButton("Restore", "They can play again at once.", (values) =>
          client.restorePlayer(id, grounds(values)).then(done),
        )
      : deedButton(
          "Suspend",
          "Their games are resigned, and they leave any tournament.",
          suspend,
          () => [
            textField("Reason, which they are shown", { name: "reason", maxlength: 500 }),
            choiceField("For", "hours", LENGTHS, 24),
          ],
        ),
  ];
}

/**
 * @param {File} file
 * @param {() => void} done
 */
function adminDeeds({ id, kind, role, has_password }, done) {
  /** @param {Record<string, string>} values */
  const makeLink = async (values) => {
    const { link } = await client.createResetLink(id, grounds(values));
    if (!link) return toast("The link is on its way to their address.");
    openDialog(
      "Their link",
      h(
        "p",
        {},
        "Whoever has this can take the account. It works once, for a day, and is not shown again.",
      ),
      copyField("Link", absolute(link)),
    );
  };
  /** @param {Record<string, string>} values */
  const setRole = (values) =>
    client.setRole(id, { role: role ? null : "moderator", ...grounds(values) }).then(done);
  return [
    has_password &&
      deedButton(
        "Reset password",
        "A link goes to their confirmed address, or with none is shown to you. They are told.",
        makeLink,
      ),
    kind !== "guest" &&
      deedButton(
        role ? "Remove as moderator" : "Make moderator",
        "A moderator handles reports, renames and suspensions.",
        setRole,
      ),
  ];
}

/**
 * @param {GameSummary} game
 * @param {Rules[]} all
 * @param {boolean} mayCancel
 * @param {() => void} done
 */
function gameRow(game, all, mayCancel, done) {
  const seats = game.seats.map(({ seat, score }) => `${who(game, seat)} ${score}`);
  const notes = [
    capitalised(game.status),
    game.options.rated && "Rated",
    moment(game.created_at),
    `Game ${game.id.slice(-6)}`,
  ];
  return entry(
    [
      h("strong", {}, `${rulesName(game.rules, all)}: ${listed(seats)}`),
      h("span", { class: "quiet" }, notes.filter(Boolean).join(" · ")),
    ],
    mayCancel &&
      game.status === "active" &&
      game.you === null &&
      deedButton("Cancel game", "It ends with no result, and changes no rating.", (values) =>
        client.cancelGame(game.id, grounds(values)).then(done),
      ),
  );
}
