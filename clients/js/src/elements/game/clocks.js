/** The mover's countdown and every seat's time bank, with the warnings that they give. */

import { countdown } from "../text/names.js";
import { h, whenChanged } from "../ui/dom.js";

const HURRY_SECONDS = 10;
const LOW_SHARE = 0.1;

/** @param {import("./screen.js").Sitting} sitting */
export function clocks({ table: { t, surface }, now }) {
  const { seats, options } = now().game;
  const lowSeconds = Math.max(HURRY_SECONDS, (options.time_bank?.seconds ?? 0) * LOW_SHARE);
  const running = h("span", { class: "clock", part: "clock", role: "timer" });
  const resting = seats.map(() =>
    h("span", { class: "clock bank", part: "clock", title: t("clock.bank") }),
  );
  // A dialog may cover the panels, so it shows the player's own clock too.
  const banner = h("p", { class: "banner" });
  surface.banner = () => banner;

  /** @param {number | null | undefined} bank */
  const isLow = (bank) => typeof bank === "number" && bank <= lowSeconds;
  let warned = false;
  const hurryUp = whenChanged((/** @type {boolean} */ due) => {
    if (due) surface.announce(t("clock.hurry", { count: HURRY_SECONDS }));
  });

  return {
    /**
     * The clock for that seat's panel, if it has one.
     * @param {number} seat
     */
    of(seat) {
      const { game, banks } = now();
      return seat === game.to_move ? running : typeof banks?.[seat] === "number" && resting[seat];
    },
    update() {
      const { game, secondsLeft, banks } = now();
      for (const [seat, clock] of resting.entries()) {
        clock.textContent = countdown(t, banks?.[seat] ?? 0);
        clock.classList.toggle("low", isLow(banks?.[seat]));
      }
      const bank = banks?.[game.to_move ?? -1] ?? null;
      // Two times are shown only if the turn will run out well before the bank.
      const isShorter = secondsLeft !== null && bank !== null && bank > secondsLeft + 1;
      const times = [secondsLeft ?? bank, isShorter ? bank : null].filter((time) => time !== null);
      running.textContent =
        times.map((time) => countdown(t, time)).join(" / ") || t("seat.to_play");
      running.classList.toggle("low", isLow(bank));

      const isYours = secondsLeft !== null && game.to_move === game.you;
      banner.textContent = t("clock.yours", { time: running.textContent });
      banner.hidden = !isYours;
      for (const shown of [running, banner]) {
        shown.classList.toggle("hurry", secondsLeft !== null && secondsLeft <= HURRY_SECONDS);
      }
      hurryUp(isYours && secondsLeft === HURRY_SECONDS);
      if (warned || !isYours || !isLow(bank)) return;
      warned = true;
      surface.toast(t("clock.low", { time: countdown(t, bank ?? 0) }));
    },
  };
}
