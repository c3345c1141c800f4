/** The controls that the elements and the page share. */

import { css } from "./sheets.js";

export const BASE = css`
  .seat-0 {
    --seat: var(--seat-0);
  }
  .seat-1 {
    --seat: var(--seat-1);
  }
  .seat-2 {
    --seat: var(--seat-2);
  }
  .seat-3 {
    --seat: var(--seat-3);
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }
  [hidden] {
    display: none !important;
  }

  body,
  .root {
    color: var(--ink);
    font: 1rem/1.45 var(--font);
    -webkit-tap-highlight-color: transparent;
    overflow-wrap: anywhere;
  }

  h1,
  h2,
  h3 {
    font-family: var(--heading-font);
    line-height: 1.15;
  }
  h2 {
    font-size: 1.35rem;
  }
  ul,
  ol {
    padding: 0;
    list-style: none;
  }
  a {
    color: var(--accent);
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  main:focus-visible,
  .root:focus-visible {
    outline: none;
  }
  .quiet,
  .none {
    color: var(--quiet);
  }

  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .announcer {
    top: 0;
  }

  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
    min-height: 2.75rem;
    padding: 0 1.1rem;
    border: 1px solid var(--line);
    border-radius: 0.75rem;
    background: var(--card);
    color: var(--ink);
    font: inherit;
    font-weight: 600;
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:disabled {
    opacity: 0.4;
    cursor: default;
  }
  @media (hover: hover) {
    :where(button:enabled, .button):hover {
      filter: brightness(0.96);
    }
  }
  .primary,
  .danger {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .danger {
    background: var(--wrong);
  }
  button.round {
    flex: none;
    width: 2.75rem;
    padding: 0;
    border-radius: 50%;
  }
  button.link {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    text-decoration: underline;
  }
  button.word {
    min-height: 0;
    margin: -0.3rem 0;
    padding: 0.3rem 0;
    border: 0;
    border-radius: 0.2rem;
    background: none;
    text-decoration: underline dotted var(--quiet);
    text-underline-offset: 0.2em;
  }
  .definitions {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .definitions pre {
    max-height: 12rem;
    margin-top: 0.4rem;
    font-family: inherit;
    white-space: normal;
  }
  .definitions summary {
    color: var(--quiet);
    font-size: 0.82rem;
    font-weight: 400;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  .icon {
    width: 1.35rem;
    height: 1.35rem;
  }
  .icon,
  .glyph {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .seat-mark {
    flex: none;
    width: 0.9rem;
    height: 0.9rem;
  }
  .seat-shape {
    fill: var(--seat);
  }

  .card {
    padding: 1.1rem 1.25rem;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--card);
    box-shadow: var(--shadow);
  }
  .pill {
    flex: none;
    padding: 0.2rem 0.7rem;
    border-radius: 1rem;
    background: var(--well);
    color: var(--quiet);
    font: 600 0.82rem/1.45 var(--font);
  }
  .pill.lit {
    background: var(--accent);
    color: var(--on-accent);
  }

  textarea,
  input:not([type="range"]),
  select {
    width: 100%;
    min-width: 0;
    height: 2.75rem;
    padding: 0 0.7rem;
    border: 1px solid color-mix(in srgb, var(--quiet) 60%, var(--line));
    border-radius: 0.65rem;
    background: var(--card);
    color: inherit;
    font: inherit;
  }
  textarea {
    height: auto;
    padding: 0.5rem 0.7rem;
    resize: none;
  }
  summary {
    cursor: pointer;
  }
  .problem {
    color: var(--wrong);
    font-weight: 600;
  }
  .copy {
    display: flex;
    gap: 0.5rem;
    width: 100%;
  }

  .copy:has(textarea) {
    flex-direction: column;
  }
  .loading {
    padding: 30vh 0;
    color: var(--quiet);
    text-align: center;
    animation: appear 0.3s 0.3s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
      scroll-behavior: auto !important;
    }
  }
  pre {
    max-height: 26rem;
    padding: 0.9rem;
    overflow: auto;
    border-radius: 0.7rem;
    background: var(--well);
    font-size: 0.78rem;
    white-space: pre-wrap;
  }

  .notice {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
    padding: 0.8rem;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--card);
    box-shadow: var(--shadow);
    text-align: center;
  }
  .notice.won {
    border-color: var(--gold);
    background: linear-gradient(var(--gold-soft), var(--card));
  }
  .notice > p:not(.buttons, .problem) {
    color: var(--quiet);
    font-size: 0.93rem;
  }
  .notice .buttons {
    gap: 0.35rem;
    justify-content: center;
  }
  .notice .adjustment {
    display: inline-block;
  }
  .notice .buttons > * {
    padding: 0 0.6rem;
    font-size: 0.93rem;
  }
  .notices:empty {
    display: none;
  }
`;
