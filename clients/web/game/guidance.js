/** The message above the rack. */

import { hasKeyboard } from "../dom.js";
import { counted, who, wordList } from "../wording.js";

/** @import { Commands } from "./commands.js" */
/** @import { Table } from "./screen.js" */

/** @typedef {[tone: "" | "right" | "wrong", lead: string, rest: string, words?: string]} Message The words come before the lead. */

/**
 * @param {Table} table
 * @param {Commands} commands
 * @param {string} recap What happened last.
 * @returns {Message}
 */
export function guidance(table, commands, recap) {
  return (
    aboutTheServer(table, commands) ?? aboutTheDraft(table, commands) ?? aboutTheTurn(table, recap)
  );
}

/**
 * @param {Table} table
 * @param {Commands} commands
 * @returns {Message | null}
 */
function aboutTheServer({ now }, { unanswered }) {
  const { game, events, sending, connection } = now();
  const unsure = "No reply came, so your move may not have arrived.";
  if (connection === "reconnecting") {
    return ["wrong", "Reconnecting…", unanswered ? unsure : "Your tiles will stay where they are."];
  }
  if (!sending) return unanswered ? ["wrong", "Try again.", unsure] : null;
  const last = events.at(-1);
  const mover = last && last.seq > game.last_event ? last.to_move : null;
  const thinking = mover !== null && mover !== game.you;
  return ["", thinking ? `${who(game, mover)} is thinking…` : "Sending…", ""];
}

/**
 * @param {Table} table
 * @param {Commands} commands
 * @returns {Message | null}
 */
function aboutTheDraft({ rules, draft }, { refused }) {
  const { placements, verdict, cursor, selected, pending } = draft.getSnapshot();
  if (pending) return ["", "…", "Type the rest of the letter, or press Backspace.", pending];
  if (verdict?.legal) {
    const extras = verdict.breakdown.filter(({ kind }) => kind !== "word" && kind !== "tiles");
    const lead = ` for ${counted(verdict.score, "point")}`;
    const rest = extras.map(({ label, points }) => `${label} +${points}`).join(" · ");
    return ["right", lead, rest, wordList(verdict.words)];
  }
  const way = cursor && rules.directions[cursor.direction].name;
  const turn = hasKeyboard() ? "Click the arrow, or press Space," : "Tap the arrow";
  if (way && !refused && placements.at(-1)?.tile === "pivot") {
    return ["", `The word turns ${way}.`, `${turn} for the other way.`];
  }
  if (verdict) {
    // Until the play is submitted, one fault is enough. More would move the board to make room.
    const messages = verdict.violations.map(({ message }) => message);
    return refused ? ["wrong", "", messages.join(" ")] : ["", "", messages[0]];
  }
  if (placements.length) return ["", "", ""];
  if (selected !== null) return ["", "", "Now choose a cell for it."];
  if (!cursor) return null;
  const lay = hasKeyboard() ? "Type or click your tiles." : "Tap your tiles in order.";
  return ["", `From ${cursor.cell}, ${way}.`, `${lay} ${turn} to turn.`];
}

/**
 * @param {Table} table
 * @param {string} recap
 * @returns {Message}
 */
function aboutTheTurn({ rules, now }, recap) {
  const { game } = now();
  if (game.to_move !== game.you) return ["", `${who(game, game.to_move ?? 0)} to play.`, recap];
  if (!game.allowed_actions.includes("play")) {
    return ["", "Last play.", `${recap} Challenge it, or pass to accept it.`];
  }
  if (game.allowed_actions.includes("challenge")) {
    return ["", "Your turn.", `${recap} Doubt it? A challenge costs nothing.`];
  }
  const { start } = game.seats[game.you ?? 0];
  const opening = start ? !game.board.some(({ seat }) => seat === game.you) : !game.board.length;
  const advice = ` Your first word must cover the star on ${start ?? rules.starts[0].cell}.`;
  return ["", "Your turn.", opening ? recap + advice : recap];
}
