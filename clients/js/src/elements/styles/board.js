/** The board and its tiles. Lengths are in the drawing's units: a cell is 100 wide. */

import { css } from "./sheets.js";

export const BOARD = css`
  .board {
    display: block;
    width: 100%;
    height: 100%;
    user-select: none;
    -webkit-user-select: none;
    touch-action: manipulation;
  }
  .board :is(polygon, circle, polyline),
  .tile :is(polygon, circle) {
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .board text,
  .tile text {
    font-family: var(--font);
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .overlay {
    pointer-events: none;
  }
  .backing {
    fill: var(--board);
    stroke: var(--board);
    stroke-width: 30;
  }
  .board.alone {
    height: auto;
    max-height: var(--wordnet-height, none);
  }
  .board.cropped {
    background: var(--board);
  }
  .board:focus:not(.alone) {
    outline: none;
  }
  .viewport:has(.board:focus-visible:not([aria-activedescendant])) {
    border-radius: 0.9rem;
    outline: 2px solid var(--accent);
  }

  .space {
    --tint: 34%;
    --fill: var(--cell);
    color: color-mix(in srgb, var(--hue) 45%, var(--ink));
  }
  .space:not(.plain) {
    --hue: var(--gold);
    --fill: color-mix(in srgb, var(--hue) var(--tint), var(--cell));
  }
  .space > :first-child {
    fill: var(--fill);
    stroke: var(--fill);
    stroke-width: 19;
  }
  .space text {
    fill: currentColor;
    font-size: 30px;
  }
  .coordinates text {
    fill: var(--quiet);
    font-size: 38px;
    font-weight: 600;
  }
  /* Zoomed in, the coordinates round the edge are out of sight, so plain cells show their names. */
  .space .name {
    display: none;
    fill: var(--quiet);
    font-size: 24px;
    font-weight: 400;
  }
  .zoomed .space:not(.covered) .name {
    display: inline;
  }
  .zoomed .coordinates,
  .cropped .coordinates {
    display: none;
  }
  .space .star {
    fill: currentColor;
  }
  .space.double_letter {
    --hue: #4aa3d8;
  }
  .space.triple_letter {
    --hue: #2f72d6;
    --tint: 52%;
  }
  .space.double_word {
    --hue: #ec7a66;
  }
  .space.triple_word {
    --hue: #dc4530;
    --tint: 55%;
  }
  .space.key_space {
    --hue: #3aa678;
    --tint: 42%;
  }
  .space.rich,
  .space.start {
    --tint: 62%;
  }
  .space:is(.rich, .triple_letter, .triple_word, .start) {
    color: color-mix(in srgb, var(--hue) 15%, var(--ink));
  }
  .space.start:is(.seat-0, .seat-1) {
    --hue: var(--seat);
    --tint: 32%;
    color: var(--seat);
  }
  .space.space.covered {
    --fill: var(--cell);
  }
  .space.space.target {
    --fill: var(--accent);
  }

  .tile {
    --face: var(--tile);
    --edge: color-mix(in srgb, var(--tile) 55%, #6e3600);
    color: var(--tile-ink);
    animation: drop 0.2s ease-out;
  }
  .tile .face {
    fill: var(--face);
    stroke: var(--face);
    stroke-width: 20;
  }
  .tile .edge {
    fill: var(--edge);
    stroke: var(--edge);
    stroke-width: 20;
  }
  .tile text {
    fill: currentColor;
  }
  .tile .letter {
    font-size: 54px;
  }
  .tile .value {
    font-size: 21px;
  }
  .tile .value.long {
    font-size: 18px;
    letter-spacing: -1.5px;
  }
  .tile .glyph {
    stroke-width: 2.4;
  }
  .tile .glyph.wild {
    fill: currentColor;
    stroke-width: 1;
  }
  .tile:is(.wild, .key) {
    color: #6a2585;
  }
  .tile.pivot {
    --face: var(--pivot);
    --edge: color-mix(in srgb, var(--pivot) 55%, #000);
    color: #fff6e0;
  }
  .tile.sided {
    --side: var(--blue);
    --face: var(--side);
    --edge: color-mix(in srgb, var(--side) 67%, #000);
    color: #fff;
  }
  .tile.sided.seat-1 {
    --side: var(--red);
  }
  .tile.loose,
  .cropped .tile {
    animation: none;
  }
  .tile.draft:not(.pivot) {
    --face: var(--draft);
  }
  .tile.draft.sided {
    color: var(--edge);
  }
  .tile.draft .edge {
    transform: none;
    stroke-width: 28;
  }
  .tile.draft .face {
    stroke-width: 17;
  }
  @keyframes drop {
    from {
      opacity: 0;
      scale: 1.3;
    }
  }

  .overlay .link,
  .thread {
    fill: none;
    stroke: var(--seat, var(--accent));
    stroke-width: 26;
  }
  .overlay .link.joined {
    stroke: var(--gold);
    stroke-width: 56;
    stroke-linecap: butt;
  }
  .recent {
    fill: none;
    stroke: var(--recent);
    stroke-width: 6;
  }
  .square .recent {
    stroke: var(--gold);
    stroke-width: 8;
  }
  .hinted,
  .visited {
    fill: none;
    stroke: var(--accent);
    stroke-width: 10;
  }
  .fault {
    fill: none;
    stroke: var(--quiet);
    stroke-width: 7;
    stroke-dasharray: 12 13;
  }

  .cursor {
    color: var(--on-accent);
  }
  .cursor polygon {
    fill: var(--accent);
    stroke: var(--accent);
    stroke-width: 8;
  }
  .cursor .glyph {
    stroke-width: 3;
  }
  .cursor.covered {
    color: var(--accent);
  }
  .cursor.covered polygon {
    fill: none;
  }

  .badge rect {
    fill: var(--accent);
    stroke: var(--card);
    stroke-width: 4;
  }
  /* A word that is only half laid is not an error yet, so faults turn red on submitting. */
  .badge.wrong rect {
    fill: var(--quiet);
  }
  .refused .badge.wrong rect {
    fill: var(--wrong);
  }
  .refused .fault {
    stroke: var(--wrong);
  }
  .badge text {
    fill: var(--on-accent);
    font-size: 36px;
  }

  .viewport {
    position: relative;
    min-height: 0;
  }
`;
