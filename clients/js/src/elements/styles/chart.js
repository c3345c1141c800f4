/** Line charts. */

import { css } from "./sheets.js";

export const CHART = css`
  .chart {
    display: block;
    width: 100%;
    margin-top: 0.3rem;
    cursor: pointer;
  }
  .chart text {
    fill: var(--quiet);
    font-size: 11px;
    text-anchor: end;
    dominant-baseline: central;
  }
  .chart .level {
    stroke: var(--line);
  }
  .chart .now {
    stroke: var(--quiet);
  }
  .chart polyline {
    fill: none;
    stroke: var(--seat);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .chart polyline.seat-1 {
    stroke-dasharray: 7 3;
  }
  .chart polyline.seat-2 {
    stroke-dasharray: 2 3;
  }
  .chart polyline.seat-3 {
    stroke-dasharray: 9 3 2 3;
  }
  .chart .seat-shape {
    stroke: var(--card);
    stroke-width: 2;
  }
`;
