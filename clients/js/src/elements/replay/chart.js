/** Each seat's score after every move. Lines differ in dash and end mark as well as colour. */

import { seatName } from "../text/names.js";
import { fill, svg } from "../ui/dom.js";
import { seatShape } from "../ui/icons.js";

const [WIDTH, HEIGHT] = [340, 150];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, WIDTH - 10, 10, HEIGHT - 10];

/**
 * @param {import("../text/translator.js").Translator} t
 * @param {import("../text/names.js").Party} party
 * @param {readonly number[][]} history The scores at the start, and after each move.
 * @param {(index: number) => void} onChoose
 */
export function scoreChart(t, party, history, onChoose) {
  const length = history.length - 1;
  const [lowest, highest] = [Math.min(0, ...history.flat()), Math.max(10, ...history.flat())];
  const step = [5, 10, 25, 50, 100, 200, 500].find((size) => highest / size <= 5) ?? 1000;
  const x = (/** @type {number} */ moves) => LEFT + ((RIGHT - LEFT) * moves) / length;
  const y = (/** @type {number} */ score) =>
    BOTTOM - ((BOTTOM - TOP) * (score - lowest)) / (highest - lowest);
  const levels = Array.from({ length: Math.floor(highest / step) + 1 }, (_, index) => index * step);
  const pointer = svg("g");

  /** @param {MouseEvent} event */
  const onclick = ({ clientX }) => {
    const { left, width } = element.getBoundingClientRect();
    const across = (((clientX - left) / width) * WIDTH - LEFT) / (RIGHT - LEFT);
    onChoose(Math.round(across * length) - 1);
  };
  /** @type {SVGSVGElement} */
  const element = svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", onclick },
    levels.map((score) => [
      svg("line", { class: "level", x1: LEFT, x2: RIGHT, y1: y(score), y2: y(score) }),
      svg("text", { x: LEFT - 6, y: y(score) }, score),
    ]),
    party.seats.map((_, seat) => {
      const points = history.map((scores, moves) => `${x(moves)},${y(scores[seat])}`).join(" ");
      return svg("polyline", { class: `seat-${seat}`, points });
    }),
    pointer,
  );

  return {
    element,
    /** @param {number} index */
    point(index) {
      const scores = history[index + 1];
      const across = x(index + 1);
      fill(
        pointer,
        svg("line", { class: "now", x1: across, x2: across, y1: TOP, y2: BOTTOM }),
        scores.map((score, seat) => seatShape(seat, `translate(${across} ${y(score)}) scale(0.6)`)),
      );
      const standings = scores
        .map((score, seat) => `${seatName(t, party, seat)} ${score}`)
        .join(", ");
      element.setAttribute("aria-label", t("replay.chart", { move: index + 1, standings }));
    },
  };
}
