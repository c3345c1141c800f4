/** How to play, and counts of tiles. */

import { css } from "./sheets.js";

export const HELP = css`
  .how {
    outline: none;
  }
  .how,
  .how ul {
    display: grid;
    gap: 0.6rem;
  }
  .how ul:not(.unseen) {
    padding-left: 1.1rem;
    list-style: disc;
  }
  .how li::marker {
    color: var(--accent);
  }
  .how h3 {
    margin-top: 0.6rem;
  }
  .how dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.4rem 0.9rem;
  }
  kbd {
    padding: 0.15rem 0.45rem;
    border: 1px solid var(--line);
    border-radius: 0.35rem;
    background: var(--well);
    font: 600 0.82rem var(--font);
  }
  .legend,
  .legend span {
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  .legend {
    gap: 1.2rem;
  }
  .legend svg {
    width: 2.6rem;
  }
  .unseen {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.9rem, 1fr));
    gap: 0.4rem;
  }
  .unseen li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    font-weight: 600;
  }
  .unseen svg {
    width: 2.2rem;
  }
`;
