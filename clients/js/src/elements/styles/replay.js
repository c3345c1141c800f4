/** Stepping through a finished game. */

import { css } from "./sheets.js";

export const REPLAY = css`
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    max-width: 74rem;
    margin: 0 auto;
    padding: 0 0.4rem 1rem;
  }
  .review .board {
    max-height: 62svh;
  }
  .aside {
    position: relative;
    display: grid;
    gap: 0.6rem;
    align-content: start;
  }
  .review .card {
    padding: 0.8rem 1rem;
  }
  .review h2 {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 1.15rem;
  }

  .stepper {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    width: 100%;
    max-width: 36rem;
    margin: 0 auto;
    padding: 0 0.3rem;
  }
  .stepper > div {
    flex: 1;
    min-width: 0;
  }
  .stepper input {
    width: 100%;
    accent-color: var(--accent);
  }
  .caption {
    display: grid;
    align-content: center;
    height: 3.6rem;
    font-size: 0.93rem;
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
  }
  .caption .quiet {
    font-size: 0.82rem;
    font-weight: 400;
  }

  .detail {
    display: grid;
    gap: 0.45rem;
  }
  .held {
    display: flex;
    justify-content: center;
  }
  .held svg {
    flex: 0 1 2.6rem;
    min-width: 0;
  }
  .summary .move {
    padding-bottom: 0;
  }
  .summary .quiet {
    padding-left: 1.5rem;
    font-size: 0.85rem;
  }

  /* On a phone the board stays in sight, and the plays scroll under it. */
  @container (width < 864px) {
    @media (orientation: portrait) {
      .review {
        display: flex;
        flex-direction: column;
      }
      .review .viewport {
        position: sticky;
        top: 0;
        z-index: 1;
        background: var(--paper);
      }
      .review .board {
        max-height: 55svh;
      }
      .aside :is(button, a) {
        scroll-margin-top: 56svh;
      }
    }
  }

  @container (min-width: 864px) {
    .review {
      grid-template:
        "board title" auto "board side" minmax(0, 1fr) "stepper side" auto / minmax(0, 1fr)
        23rem;
      column-gap: 2rem;
      height: var(--height);
      min-height: 34rem;
      max-height: 64rem;
      padding: 0 1rem 0.9rem;
    }
    ::slotted([slot="heading"]) {
      grid-area: title;
    }
    .review .viewport {
      grid-area: board;
    }
    .review .board {
      position: absolute;
      max-height: none;
    }
    .aside {
      grid-area: side;
      overflow-y: auto;
    }
    .review .card {
      box-shadow: none;
    }
    .stepper {
      grid-area: stepper;
    }
    .options button {
      min-height: 1.9rem;
    }
  }
`;
