/** Below the board: the guidance, the rack and its buttons. */

import { css } from "./sheets.js";

export const TRAY = css`
  .tray {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: end;
    width: 100%;
    max-width: 36rem;
    min-height: 9.5rem;
    margin: 0 auto;
  }
  .hand {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .guidance {
    display: grid;
    align-items: center;
    min-height: 3.3rem;
    padding: 0 0.4rem;
    color: var(--quiet);
    font-size: 0.88rem;
    line-height: 1.25;
    text-align: center;
  }
  .guidance strong {
    color: var(--ink);
  }
  .guidance.right strong {
    display: block;
    color: var(--accent);
    font-size: 1.05rem;
  }
  .guidance.wrong {
    color: var(--wrong);
  }

  .zoom {
    position: absolute;
    top: 0.25rem;
    right: 0.25rem;
  }
  button.zoom {
    display: none;
  }
  @media (any-pointer: coarse) {
    button.zoom {
      display: inline-flex;
    }
    .guidance {
      padding-right: 3.2rem;
    }
    .notice h2 {
      padding: 0.2rem 2.2rem;
    }
  }

  .rack {
    display: flex;
    justify-content: center;
    min-height: 3.3rem;
    padding: 0.2rem 0.25rem;
    border-radius: 0.9rem;
    background: var(--well);
  }
  .rack button {
    flex: 0 1 3.9rem;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .rack svg {
    width: 100%;
    overflow: visible;
    transition: translate 0.12s;
    pointer-events: none;
  }
  .rack [aria-pressed="true"] svg {
    translate: 0 -0.5rem;
  }
  .rack [aria-pressed="true"] .tile {
    --face: var(--draft);
  }
  .rack [aria-pressed="true"] .tile:is(.sided, .pivot) {
    color: var(--edge);
  }
  .rack [aria-pressed="true"] .edge {
    transform: none;
    stroke-width: 28;
  }
  .rack .laid svg {
    opacity: 0.18;
  }
  .ghost {
    position: absolute;
    top: -2.6rem;
    left: -1.75rem;
    z-index: 4;
    width: 3.5rem;
    opacity: 0.9;
    filter: drop-shadow(0 6px 6px #0006);
    pointer-events: none;
  }

  .actions {
    display: flex;
    gap: 0.1rem;
  }
  .tool {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.05rem;
    min-height: 3rem;
    padding: 0 0.15rem;
    border: 0;
    background: var(--paper);
    font-size: 0.72rem;
  }
  .tool.challenge:enabled {
    background: var(--gold-soft);
  }
  .submit {
    flex: 1.6 1 0;
    margin-left: 0.3rem;
    padding: 0 0.6rem;
    font-size: 1.05rem;
  }
`;
