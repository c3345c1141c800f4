/** Colours and type. A page changes any of them with a custom property, such as `--wordnet-paper`. */

import { css } from "./sheets.js";

export const SANS = `-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, "Liberation Sans", sans-serif`;
const SERIF = `"Iowan Old Style", Charter, "Charis SIL", Georgia, "Noto Serif", "Liberation Serif", serif`;

/** Each has its light value, and then its dark one if that differs. */
export const THEME_VALUES = {
  paper: ["#f8f2e7", "#1c1917"],
  card: ["#fffdf8", "#292420"],
  well: ["#efe6d5", "#35302a"],
  line: ["#e2d6c0", "#433b33"],
  ink: ["#2e2620", "#f3eadb"],
  quiet: ["#6f6253", "#b5a895"],
  accent: ["#1d6b58", "#6cc9ab"],
  "accent-soft": ["#dfeee6", "#223b33"],
  "on-accent": ["#fff", "#0f231d"],
  wrong: ["#b3261e", "#ff9486"],
  gold: ["#e9a41c", "#f5bd4b"],
  "gold-soft": ["#fdf0cd", "#40341a"],
  "seat-0": ["#2a64ad", "#6aa5ee"],
  "seat-1": ["#c4432d", "#f08069"],
  "seat-2": ["#2f7d3f", "#77c586"],
  "seat-3": ["#86479f", "#c795dd"],
  board: ["#d9c5a0", "#2b2520"],
  cell: ["#f0e4cb", "#3e362e"],
  tile: ["#f6cf7d"],
  "tile-ink": ["#33250f"],
  blue: ["#2a64ad"],
  red: ["#c4432d"],
  draft: ["#fffaf0"],
  recent: ["#2e2620", "#ff7a33"],
  pivot: ["#57493c", "#8a6f4d"],
  shadow: [
    "0 1px 2px #4a35140f, 0 6px 20px -8px #4a35142b",
    "0 1px 2px #0005, 0 6px 20px -8px #0009",
  ],
  font: [SANS],
  "heading-font": [SERIF],
};

/** @param {"light" | "dark"} scheme */
function declarations(scheme) {
  const lines = Object.entries(THEME_VALUES).map(
    ([name, [light, dark = light]]) =>
      `--${name}: var(--wordnet-${name}, ${scheme === "dark" ? dark : light});`,
  );
  return `color-scheme: ${scheme}; ${lines.join("")}`;
}

export const THEME = css`
  .root {
    all: initial;
    display: block;
    position: relative;
    direction: ltr;
    container-type: inline-size;
    visibility: inherit;
    pointer-events: inherit;
    --seat: initial;
  }
  :host {
    display: block;
    width: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  :root,
  .root {
    ${declarations("light")}
  }
  @media (prefers-color-scheme: dark) {
    :root,
    :host(:not([color-scheme="light"])) .root {
      ${declarations("dark")}
    }
  }
  :host([color-scheme="dark"]) .root {
    ${declarations("dark")}
  }
`;
