/** The row of puzzles above the board, and the best plays beside it. */

import { css } from "./sheets.js";

export const PUZZLE = css`
  .players.series {
    display: flex;
    align-items: center;
    gap: 0.25rem;
    min-height: 2.5rem;
    padding: 0 0.3rem;
  }
  .series p {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }
  .series .quiet {
    font-size: 0.8rem;
  }
  .series button {
    width: 2.2rem;
    min-height: 2.2rem;
    padding: 0;
    border-radius: 50%;
    font-size: 0.85rem;
  }
  .series .solved {
    background: var(--accent);
    color: var(--on-accent);
  }
  .series .failed {
    border-radius: 0.5rem;
    background: var(--gold-soft);
  }
  .series [aria-current] {
    box-shadow: 0 0 0 2px var(--ink);
  }
  .plays {
    flex: 1;
    margin: 0 -0.5rem;
    padding: 0 0.5rem;
    overflow-y: auto;
  }
`;
