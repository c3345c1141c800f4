/** An element with more than a board in it: its background, and its lists of plays. */

import { css } from "./sheets.js";

export const PANEL = css`
  .root {
    --height: var(--wordnet-height, min(100svh - 1.5rem, 52rem));
    padding-top: 0.5rem;
    border-radius: 1.1rem;
    background: var(--paper);
  }
  .move {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.5rem 0;
    font-size: 0.93rem;
    outline-offset: -3px;
  }
  .move .words {
    flex: 1;
    font-weight: 600;
    text-align: left;
    white-space: normal;
  }
  .move .points {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .options {
    margin: 0 -0.5rem;
  }
  .options button {
    width: 100%;
    min-height: 2.5rem;
    padding: 0.2rem 0.5rem;
    border: 0;
    border-radius: 0.5rem;
  }
  .options [aria-pressed="true"] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .options .words {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.5rem;
  }
  .options .quiet {
    font-size: 0.82rem;
    font-weight: 400;
  }
  .options .definitions {
    gap: 0.2rem;
    padding: 0.4rem 0.5rem;
    font-size: 0.88rem;
  }
  .options .points {
    min-width: 1.8rem;
    text-align: right;
  }
`;
