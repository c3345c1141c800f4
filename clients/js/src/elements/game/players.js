/** A panel for each seat: name, score, start cell and countdown. */

import { deed } from "../text/moves.js";
import { capitalised, dotted, seatName, signed } from "../text/names.js";
import { fill, h, whenChanged } from "../ui/dom.js";
import { seatMark } from "../ui/icons.js";
import { clocks } from "./clocks.js";

/** @import { Game, GameEvent, Seat } from "../../types.js" */
/** @import { Translator } from "../text/translator.js" */
/** @import { Sitting } from "./screen.js" */

/** @param {Sitting} sitting */
export function playerPanels(sitting) {
  const {
    table: { t },
    now,
  } = sitting;
  const element = h("ul", {
    class: `players ${now().game.seats.length > 2 ? "crowded" : ""}`,
    part: "players",
    "aria-label": t("players"),
  });
  const time = clocks(sitting);

  const showSeats = whenChanged(
    (/** @type {Game} */ game, /** @type {readonly GameEvent[]} */ events) => {
      const panels = game.seats.map((seat) => {
        const moving = seat.seat === game.to_move;
        const look = `player seat-${seat.seat} ${seat.resigned || !seat.ready ? "absent" : ""}`;
        return h(
          "li",
          { class: look, part: "player", "aria-current": moving && "true" },
          seatMark(seat.seat),
          name(sitting, seat),
          h(
            "span",
            { class: "score" },
            seat.score,
            h("span", { class: "spoken" }, ` ${t("seat.points")}`),
          ),
          h("span", { class: "about" }, about(t, game, seat, events)),
          time.of(seat.seat),
        );
      });
      fill(element, panels);
    },
  );

  return {
    element,
    update() {
      showSeats(now().game, now().events);
      time.update();
    },
  };
}

/**
 * @param {Sitting} sitting
 * @param {Seat} seat
 */
function name({ table, now, host, emit }, seat) {
  const { game } = now();
  const text = seatName(table.t, game, seat.seat);
  // A watcher can do nothing about a guest.
  const isOther =
    seat.player_id &&
    !seat.deleted &&
    seat.seat !== game.you &&
    (game.you !== null || seat.kind !== "guest");
  if (!host.playerButtons || !isOther) return h("bdi", { class: "name" }, text);
  const onclick = () => emit("player", { seat });
  return h("button", { class: "name", "data-key": seat.seat, onclick }, h("bdi", {}, text));
}

/**
 * @param {Translator} t
 * @param {Game} game
 * @param {Seat} seat
 * @param {readonly GameEvent[]} events
 */
function about(t, game, seat, events) {
  const exit = events.find((event) => event.type === "resign" && event.seat === seat.seat);
  const how = exit && deed(exit);
  const { rating, rating_change: change } = seat;
  return dotted([
    seat.seat === game.you && t("seat.you"),
    seat.resigned &&
      t.maybe(how === "out_of_time" ? "seat.out_of_time" : `move.${how ?? "resign"}`),
    !seat.ready && t("seat.waiting"),
    game.outcome?.winners.includes(seat.seat) && t("seat.winner"),
    rating && (typeof change === "number" ? `${rating + change} (${signed(change)})` : rating),
    seat.colour && `${capitalised(t.maybe(`colour.${seat.colour}`))} ${seat.start}`,
    seat.level && capitalised(t.maybe(`level.${seat.level}`)),
    seat.kind === "bot" && t("seat.bot"),
  ]);
}
