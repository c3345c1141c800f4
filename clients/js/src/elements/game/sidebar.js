/** Beside the board: a line about the game, the move list, and the less used buttons. */

import { tileCounts } from "../board/tile.js";
import { gameLink } from "../links.js";
import { rulesButton } from "../table/help.js";
import { deed, playBefore, scoreLabel, whereabouts } from "../text/moves.js";
import { capitalised, dotted, languageName, signed, who } from "../text/names.js";
import { houseRules, timeAllowed } from "../text/terms.js";
import { fill, h, whenChanged } from "../ui/dom.js";
import { seatMark } from "../ui/icons.js";
import { copyField } from "../ui/widgets.js";

/** @import { GameEvent } from "../../types.js" */
/** @import { Sitting } from "./screen.js" */

/**
 * @param {Sitting} sitting
 * @param {import("./news.js").Newsreader} newsreader
 * @param {() => unknown} onResign
 */
export function sidebar(sitting, newsreader, onResign) {
  const {
    table: { t },
    now,
  } = sitting;
  const facts = h("p", { class: "facts" });
  const moves = h("ol", { class: "moves", "aria-label": t("moves.order"), tabindex: 0 });
  const help = rulesButton(sitting.table, now().game);
  const unseen = h("button", { onclick: () => showUnseen(sitting) }, t("unseen"));
  const share = h("button", { onclick: () => showWatchLink(sitting) }, t("share"));
  const resign = h("button", { onclick: onResign }, t("resign"));

  const show = whenChanged((/** @type {unknown[]} */ ..._facts) => {
    const { game } = now();
    fill(facts, describe(sitting));
    const rows = sitting
      .history()
      .flatMap((event) => moveRow(sitting, event, newsreader.reason(event)) ?? []);
    fill(moves, rows.length ? rows.reverse() : h("li", { class: "none" }, t("moves.none")));
    unseen.hidden = !game.unseen || game.status !== "active";
    share.hidden = !game.watch_key;
    resign.hidden = !game.allowed_actions.includes("resign");
  });

  return {
    element: h(
      "div",
      { class: "sidebar card", part: "sidebar" },
      h("h2", {}, t("moves")),
      facts,
      moves,
      h("div", { class: "extras" }, help, unseen, share, resign, h("slot", { name: "extras" })),
    ),
    update() {
      const { game, events } = now();
      show(game, events, events.map((event) => newsreader.reason(event)).join());
    },
  };
}

/** @param {Sitting} sitting */
function describe({ table: { t, rules, lexicon }, now }) {
  const { game } = now();
  const { details, seats, you, options } = game;
  return dotted([
    lexicon.language !== t.language && capitalised(languageName(t, lexicon.language)),
    options.rated && t("terms.rated"),
    ...(details.game === "bridge"
      ? [
          t("facts.round", { round: details.round }),
          t("terms.target", { target: rules.numbers.target }),
          t(details.bridged_by === null ? "facts.unbridged" : "facts.bridged"),
        ]
      : [t("facts.bag", { count: seats[you ?? 0].bag_size })]),
    ...houseRules(t, { ...options.house_rules, target: null }, game),
    options.time_bank && timeAllowed(t, options),
  ]);
}

/**
 * @param {Sitting} sitting
 * @param {GameEvent} event
 * @param {string} reason Why a challenge succeeded.
 */
function moveRow({ table: { t, rules }, now, dictionary }, event, reason) {
  const [what, { game, events }] = [deed(event), now()];
  if (!what || typeof event.seat !== "number") return null;
  const name = who(t, game, event.seat);
  const heading = [seatMark(event.seat), h("span", { class: "spoken" }, `${name}: `)];
  if (what !== "play") {
    const text = t(`move.${what}`, { count: event.count });
    return h("li", {}, h("div", { class: "move quiet" }, heading, text, reason && `. ${reason}`));
  }
  const withdrawn = events.some((later) => later.upheld && playBefore(later, events) === event);
  const play = { words: event.words ?? [], tiles: event.tiles ?? [] };
  const items = (event.breakdown ?? []).map(
    (item) => `${scoreLabel(t, item, play.tiles.length)} ${signed(item.points)}`,
  );
  const how = h(
    "p",
    { class: "how-scored", hidden: true },
    t("move.scored", { name, place: whereabouts(t, rules, play), items: items.join(", ") }),
  );
  const onclick = () => {
    how.hidden = !how.hidden;
    points.ariaExpanded = String(!how.hidden);
  };
  const points = h(
    "button",
    {
      class: "points",
      "aria-expanded": "false",
      title: t("move.how"),
      "data-key": event.seq,
      onclick,
    },
    h(withdrawn ? "s" : "span", {}, signed(event.score ?? 0)),
  );
  const words = h(
    withdrawn ? "s" : "span",
    { class: "words" },
    dictionary.buttons(play.words, event.seq),
  );
  return h("li", {}, h("div", { class: "move" }, heading, words, points), how);
}

/** @param {Sitting} sitting */
function showUnseen({ table: { t, surface, rules }, now }) {
  const { unseen, you, seats, details, options } = now().game;
  const count = seats[you ?? 0].bag_size;
  const key = options.house_rules?.bag_tiles ? "short" : `${details.game}${count ? "" : ".empty"}`;
  const text = t.maybe(`unseen.${key}`, { count });
  surface.openDialog(t("unseen"), h("p", {}, text), tileCounts(t, rules, unseen ?? [], you));
}

/** @param {Sitting} sitting */
function showWatchLink({ table: { t, surface }, store, now }) {
  const { id, watch_key } = now().game;
  const link = copyField(t, t("share.link"), `${store.client.url}/${gameLink(id, watch_key)}`);
  surface.openDialog(t("share.title"), h("p", {}, t("share.text")), link);
}
