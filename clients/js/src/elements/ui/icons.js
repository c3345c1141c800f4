import { svg } from "./dom.js";

/** Strokes on a 24 × 24 square. */
export const ICONS = {
  shuffle: "M3 7h3c5 0 6 10 11 10h4M3 17h3c5 0 6-10 11-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  recall: "M12 4v11M7 10l5 5 5-5M4 16v4h16v-4",
  exchange: "M7 20V5M3 9l4-4 4 4M17 4v15M13 15l4 4 4-4",
  pass: "M6 6l8 6-8 6zM18 6v12",
  hint: "M9 16c0-2-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5-3 7zM10 20h4",
  give_up: "M2 12q10-13 20 0q-10 13-20 0M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  challenge: "M6 21V4h12l-3 4.5 3 4.5H6",
  zoomIn: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 15l5 5M7.5 10h5M10 7.5v5",
  zoomOut: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0M15 15l5 5M7.5 10h5",
  close: "M6 6l12 12M18 6L6 18",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  arrow: "M5 12h14M13 6l6 6-6 6",
  wild: "M12 3l2.3 6.7L21 12l-6.7 2.3L12 21l-2.3-6.7L3 12l6.7-2.3z",
  key: "M3 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M11 12h10v4M17 12v3",
  pivot: "M6 4v6a5 5 0 0 0 5 5h8M15 10.5l4.5 4.5-4.5 4.5",
  star: "M12 3l2.7 5.9 6.3.7-4.7 4.4 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z",
};

/** Each seat has a shape as well as a colour. They are centred on 0, 0 and about 20 wide. */
const SEAT_SHAPES = [
  "M-5-8h10q3 0 3 3v10q0 3-3 3h-10q-3 0-3-3v-10q0-3 3-3z",
  "M-9 0a9 9 0 1 0 18 0 9 9 0 1 0-18 0",
  "M0-9l10 17h-20z",
  "M0-10l10 10-10 10-10-10z",
];

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

/**
 * An icon for use inside a drawing.
 * @param {keyof typeof ICONS} name
 * @param {number} size
 */
export function glyph(name, size, x = 0, y = 0) {
  const transform = `translate(${x} ${y}) scale(${size / 24}) translate(-12 -12)`;
  return svg("path", { class: `glyph ${name}`, d: ICONS[name], transform });
}

/**
 * @param {number} seat
 * @param {string} [transform]
 */
export function seatShape(seat, transform) {
  return svg("path", { class: `seat-shape seat-${seat}`, d: SEAT_SHAPES[seat], transform });
}

/** @param {number} seat */
export function seatMark(seat) {
  const attributes = { class: "seat-mark", viewBox: "-10 -10 20 20", "aria-hidden": "true" };
  return svg("svg", attributes, seatShape(seat));
}
