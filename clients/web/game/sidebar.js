/** Beside the board: a line about the game, the move list, and the less used buttons. */

import { looseTile } from "../board/tile.js";
import { wordButtons } from "../definitions.js";
import { fill, h, whenChanged } from "../dom.js";
import { seatMark } from "../icons.js";
import { otherLanguage } from "../languages.js";
import { absolute, gameLink } from "../links.js";
import { openHowToPlay } from "../screens/help.js";
import { copyField, openDialog } from "../widgets.js";
import { capitalised, counted, deed, playBefore, signed, whereabouts, who } from "../wording.js";

/** @import { Game, GameEvent, Lexicon, Rules } from "../../client/index.js" */
/** @import { Newsreader } from "./news.js" */

/**
 * @param {import("./screen.js").Table} table
 * @param {import("./commands.js").Commands} commands
 * @param {Newsreader} newsreader
 */
export function sidebar({ rules, lexicon, lexicons, now }, commands, newsreader) {
  const facts = h("p", { class: "facts" });
  const moves = h("ol", { class: "moves", "aria-label": "Moves, the latest first", tabindex: 0 });
  const unseen = h("button", { onclick: () => showUnseen(rules, now().game) }, "Tiles left");
  const share = h("button", { onclick: () => showWatchLink(now().game) }, "Share");
  const resign = h("button", { onclick: commands.resign }, "Resign");
  const help = h("button", { onclick: () => openHowToPlay(rules, lexicon) }, "Rules");

  const show = whenChanged(
    (
      /** @type {Game} */ game,
      /** @type {readonly GameEvent[]} */ events,
      /** @type {string} */ _reasons,
    ) => {
      const notes = [otherLanguage(lexicon.id, lexicons), game.options.rated && "Rated"];
      fill(facts, [...notes, describe(rules, game)].filter(Boolean).join(" · "));
      const rows = events.flatMap(
        (event) => moveRow(rules, lexicon, game, event, events, newsreader.reason(event)) ?? [],
      );
      fill(moves, rows.length ? rows.reverse() : h("li", { class: "none" }, "No moves yet."));
      unseen.hidden = !game.unseen || game.status !== "active";
      share.hidden = !game.watch_key;
      resign.hidden = !game.allowed_actions.includes("resign");
    },
  );

  return {
    element: h(
      "aside",
      { class: "sidebar card" },
      h("h2", {}, "Moves"),
      facts,
      moves,
      h("div", { class: "extras" }, help, unseen, share, resign),
    ),
    update() {
      const { game, events } = now();
      show(game, events, events.map((event) => newsreader.reason(event)).join());
    },
  };
}

/**
 * @param {Rules} rules
 * @param {Game} game
 */
function describe(rules, { details, seats, you }) {
  if (details.game !== "bridge") return `${counted(seats[you ?? 0].bag_size, "tile")} in the bag`;
  const bridge = details.bridged_by === null ? "No bridge yet" : "Bridged";
  return `Round ${details.round} · Playing to ${rules.numbers.target} · ${bridge}`;
}

/**
 * @param {Rules} rules
 * @param {Lexicon} lexicon
 * @param {Game} game
 * @param {GameEvent} event
 * @param {readonly GameEvent[]} events
 * @param {string} reason Why a challenge succeeded.
 */
function moveRow(rules, lexicon, game, event, events, reason) {
  const text = deed(event);
  if (!text || typeof event.seat !== "number") return null;
  const heading = [
    seatMark(event.seat),
    h("span", { class: "spoken" }, `${who(game, event.seat)}: `),
  ];
  if (event.type !== "play")
    return h(
      "li",
      {},
      h("div", { class: "move quiet" }, heading, capitalised(text), reason && `. ${reason}`),
    );
  const withdrawn = events.some((later) => later.upheld && playBefore(later, events) === event);
  const play = { words: event.words ?? [], tiles: event.tiles ?? [] };
  const items = event.breakdown?.map(({ label, points }) => `${label} ${signed(points)}`);
  const how = h(
    "p",
    { class: "how-scored", hidden: true },
    `${who(game, event.seat)}, from ${whereabouts(rules, play)}: ${items?.join(", ")}`,
  );
  const toggle = () => {
    how.hidden = !how.hidden;
    points.setAttribute("aria-expanded", String(!how.hidden));
  };
  const points = h(
    "button",
    {
      class: "points",
      "aria-expanded": "false",
      title: "How it scored",
      "data-key": event.seq,
      onclick: toggle,
    },
    h(withdrawn ? "s" : "span", {}, signed(event.score ?? 0)),
  );
  const words = wordButtons(lexicon, play.words, event.seq);
  return h(
    "li",
    {},
    h(
      "div",
      { class: "move" },
      heading,
      h(withdrawn ? "s" : "span", { class: "words" }, words),
      points,
    ),
    how,
  );
}

/**
 * @param {Rules} rules
 * @param {Game} game
 */
function showUnseen(rules, { unseen, you, seats, details }) {
  const inBag = seats[you ?? 0].bag_size;
  const [some, none] =
    details.game === "bridge"
      ? ["These are in your own bag.", "Your bag is empty."]
      : [
          `Of these, the bag holds ${inBag}. The rest are on other players’ racks.`,
          "The bag is empty, so these are all on other players’ racks.",
        ];
  const items = (unseen ?? []).map(({ tile, count }) =>
    h("li", {}, looseTile(rules, tile, you), h("span", { class: "spoken" }, `${tile}: `), count),
  );
  openDialog("Tiles left", h("p", {}, inBag ? some : none), h("ul", { class: "unseen" }, items));
}

/** @param {Game} game */
function showWatchLink({ id, watch_key }) {
  openDialog(
    "Let someone watch",
    h(
      "p",
      {},
      "Anyone with this link sees the board and the scores. They see nobody’s tiles until the game is over. Then the review shows them every rack.",
    ),
    copyField("Link for watching", absolute(gameLink(id, watch_key))),
  );
}
