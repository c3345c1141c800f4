/** What opens over an element: dialogs and the toast. */

import { css } from "./sheets.js";

export const DIALOGS = css`
  dialog {
    width: min(28rem, 100% - 1rem);
    max-width: none;
    margin: auto;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: 1.25rem;
    background: var(--card);
    color: inherit;
    box-shadow: 0 20px 60px #0005;
    scroll-padding-bottom: 4rem;
  }
  dialog:has(.how) {
    width: min(38rem, 100% - 1rem);
  }

  dialog::backdrop {
    background: #1c140b8c;
  }
  .sheet {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    padding: 1.25rem;
  }
  .sheet > h2 {
    padding-right: 2.5rem;
  }
  .sheet .buttons {
    justify-content: end;
  }
  .close {
    position: absolute;
    top: 0.6rem;
    right: 0.6rem;
    border: 0;
    color: var(--quiet);
  }

  .banner {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 0.4rem;
    background: var(--gold-soft);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .hurry {
    background: var(--wrong);
    color: var(--on-accent);
  }

  .toast {
    position: absolute;
    inset: 0.2rem 0.4rem auto;
    z-index: 5;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  .toast p {
    padding: 0.5rem 1rem;
    border-radius: 0.8rem;
    font-size: 0.9rem;
    line-height: 1.2;
    background: var(--ink);
    color: var(--paper);
    box-shadow: var(--shadow);
  }

  @media (max-width: 40rem) {
    dialog {
      margin-bottom: 0.5rem;
    }
  }
`;
