/** A game's players and its list of moves. */

import { css } from "./sheets.js";

export const GAME = css`
  .player {
    position: relative;
    display: grid;
    grid-template: "mark name score" auto "about about clock" 1.15rem / auto minmax(0, 1fr) auto;
    gap: 0 0.4rem;
    align-items: center;
    padding: 0.3rem 0.6rem;
    border: 2px solid transparent;
    border-radius: 0.8rem;
    background: var(--well);
    line-height: 1.2;
  }
  .player[aria-current] {
    border-color: var(--seat);
    background: var(--card);
    box-shadow: var(--shadow);
  }
  .player.absent {
    border: 2px dashed var(--line);
    background: none;
    color: var(--quiet);
  }
  .player .name {
    overflow: hidden;
    font-size: 0.85rem;
    font-weight: 600;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .player button.name {
    display: block;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    color: inherit;
    text-decoration: underline dotted var(--quiet);
  }
  .player .score {
    justify-self: end;
    font-size: 1.25rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .player .about {
    grid-area: about;
    overflow: hidden;
    color: var(--quiet);
    font-size: 0.78rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .player .about:last-child {
    grid-column-end: -1;
  }
  .clock {
    grid-area: clock;
    justify-self: end;
    font-size: 0.85rem;
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .clock.bank {
    font-weight: 400;
  }
  .clock:is(.hurry, .low) {
    padding: 0 0.35rem;
    border-radius: 0.4rem;
  }
  .clock.low:not(.hurry) {
    background: var(--gold);
    color: #000;
  }

  .moves {
    position: relative;
    flex: 1;
    overflow-y: auto;
    border-top: 1px solid var(--line);
  }
  .moves > li + li {
    border-top: 1px solid color-mix(in srgb, var(--line) 55%, transparent);
  }
  .moves .none {
    padding: 0.6rem 0;
  }
  .how-scored {
    padding: 0 0 0.5rem 1.5rem;
    color: var(--quiet);
    font-size: 0.85rem;
  }
  .moves button.points {
    min-height: 2.3rem;
    margin: -0.5rem 0;
    padding: 0 0 0 1.5rem;
    border: 0;
    background: none;
    outline-offset: -3px;
  }
  .moves button.points::after {
    content: "";
    width: 0.4rem;
    height: 0.4rem;
    margin: -0.2rem 0.2rem 0;
    border: solid var(--quiet);
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  .moves [aria-expanded="true"]::after {
    translate: 0 0.2rem;
    scale: -1;
  }
  .moves s .word {
    text-decoration: line-through;
  }
  @container (max-width: 400px) {
    .player {
      column-gap: 0.3rem;
      padding-inline: 0.4rem;
    }
    .player .name {
      font-size: 0.8rem;
    }
  }
  @container (width < 864px) {
    /* Three or four seats share one row, which leaves the board its height. */
    .crowded {
      grid-template-columns: none;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 0.25rem;
    }
    .crowded .player {
      grid-template: "name name" auto "mark score" auto "clock clock" 0.95rem / auto minmax(0, 1fr);
      column-gap: 0.25rem;
      padding: 0.15rem 0.2rem;
    }
    .crowded .player :is(.name, .about, .clock) {
      font-size: 0.7rem;
      letter-spacing: -0.03em;
    }
    .crowded .seat-mark {
      grid-area: mark;
      width: 0.7rem;
    }
    .crowded .name {
      grid-area: name;
    }
    .crowded .score {
      grid-area: score;
      justify-self: start;
      font-size: 1.05rem;
      white-space: nowrap;
    }
    .crowded .player :is(.about, .clock) {
      grid-area: clock;
      justify-self: start;
      max-width: 100%;
    }
    /* The clock takes the place of the note, which screen readers still get. */
    .crowded .about:not(:last-child) {
      clip-path: inset(50%);
    }

    .moves {
      flex: none;
      max-height: 19rem;
    }
  }

  @container (min-width: 864px) {
    .player {
      column-gap: 0.55rem;
      padding: 0.55rem 0.9rem;
    }
    .player .name {
      font-size: 1.02rem;
    }
    .player .score {
      font-size: 1.6rem;
    }
    .player .about,
    .clock {
      font-size: 0.88rem;
    }
  }
`;
