import { BOARD } from "../styles/board.js";
import { HELP } from "../styles/help.js";
import { PANEL } from "../styles/panel.js";
import { TABLE } from "../styles/table.js";
import { TRAY } from "../styles/tray.js";

/** What any element with a `Table` needs. */
export const TABLE_STYLES = [BOARD, PANEL, TRAY, TABLE, HELP];
