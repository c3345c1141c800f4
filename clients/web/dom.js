/** The page builds and styles its own screens with what the elements use. */

import { BASE } from "../client/elements/styles/base.js";
import { BOARD } from "../client/elements/styles/board.js";
import { CHART } from "../client/elements/styles/chart.js";
import { DIALOGS } from "../client/elements/styles/dialogs.js";
import { HELP } from "../client/elements/styles/help.js";
import { sheetsFor } from "../client/elements/styles/sheets.js";
import { THEME } from "../client/elements/styles/theme.js";

export * from "../client/elements/ui/dom.js";
export { icon } from "../client/elements/ui/icons.js";

export function adoptStyles() {
  document.adoptedStyleSheets = sheetsFor([THEME, BASE, DIALOGS, BOARD, HELP, CHART]);
  document.body.classList.add("styled");
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
