/** The layout of a game or a puzzle. On a phone, all that a turn needs fits without scrolling. */

import { css } from "./sheets.js";

export const TABLE = css`
  .scroller {
    position: absolute;
    inset: 0;
    outline: none;
  }
  .zoomed .scroller {
    overflow: auto;
    overscroll-behavior: contain;
    scroll-behavior: smooth;
    scrollbar-width: none;
    border-radius: 0.9rem;
    background: var(--board);
  }
  .mat {
    height: 100%;
  }
  .zoomed .mat {
    box-sizing: content-box;
    width: max(44rem, 100%);
    height: auto;
  }
  .zoomed .board {
    height: auto;
  }

  .table {
    position: relative;
    overflow-x: clip;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    max-width: 74rem;
    margin: 0 auto;
    padding: 0 0.4rem 1rem;
  }
  .players {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.35rem;
  }
  .stage {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.4rem;
    height: calc(var(--height) - 0.4rem);
    min-height: 30rem;
    max-height: calc(112cqw + 20rem);
  }

  .sidebar {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding-bottom: 0.5rem;
  }
  .facts {
    margin: 0.15rem 0 0.5rem;
    color: var(--quiet);
    font-size: 0.85rem;
  }
  .extras {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin: 0 -0.5rem;
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }
  .extras button {
    padding: 0 0.5rem;
    border: 0;
    color: var(--accent);
    font-size: 0.9rem;
  }

  .alphabet {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .alphabet button {
    padding: 0;
    background: var(--well);
    font-size: 1.15rem;
  }
  .alphabet .long {
    font-size: min(0.9rem, 2.8vw);
    letter-spacing: -0.04em;
  }
  /* It must have the focus to get composed text, so it is clear while it is empty, and not hidden. */
  input.letter-box:not([type="range"]) {
    position: absolute;
    bottom: 0.5rem;
    left: calc(50% - 4rem);
    width: 8rem;
    text-align: center;
    pointer-events: none;
  }
  .letter-box:placeholder-shown {
    opacity: 0;
  }
  @container (max-width: 400px) {
    .tool {
      padding: 0 0.1rem;
      font-size: 0.68rem;
      font-weight: 500;
    }
    .submit {
      padding: 0 0.4rem;
      font-size: 0.98rem;
    }
  }

  @container (min-width: 864px) {
    .table {
      grid-template:
        "board players" auto "board side" minmax(0, 1fr) "tray side" auto / minmax(0, 1fr)
        21rem;
      gap: 0.4rem 2rem;
      height: var(--height);
      min-height: 34rem;
      max-height: 64rem;
      padding: 0 1rem 0.9rem;
    }
    .stage {
      display: contents;
    }
    .table .viewport {
      grid-area: board;
    }
    .tray {
      grid-area: tray;
    }
    .sidebar {
      grid-area: side;
      margin-top: 0.4rem;
    }
    .players {
      grid-area: players;
      grid-template-columns: minmax(0, 1fr);
      gap: 0.45rem;
    }
    .guidance {
      min-height: 2.6rem;
      font-size: 0.95rem;
    }
  }

  /* A phone on its side: the board keeps the full height, and the rest goes beside it. */
  @media (orientation: landscape) and (max-height: 30rem) {
    .table {
      display: grid;
      grid-template: none / minmax(0, 1fr);
      height: auto;
      min-height: 0;
      max-height: none;
    }
    .stage {
      display: grid;
      grid-template: "board players" auto "board tray" 1fr / minmax(0, 1fr) minmax(0, 1fr);
      min-height: 17rem;
    }
    .table .viewport {
      grid-area: board;
    }
    .players {
      grid-area: players;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .tray {
      grid-area: tray;
    }
    .sidebar {
      grid-area: auto;
    }
  }
`;
