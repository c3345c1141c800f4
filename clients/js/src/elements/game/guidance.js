/** The message above the rack. */

import { aboutTheDraft } from "../table/guidance.js";
import { who } from "../text/names.js";
import { isLastTurn } from "./ending.js";

/** @import { Message } from "../table/guidance.js" */
/** @import { Commands } from "./commands.js" */
/** @import { Newsreader } from "./news.js" */
/** @import { Sitting } from "./screen.js" */

/**
 * @param {Sitting} sitting
 * @param {Commands} commands
 * @param {Newsreader} newsreader
 * @returns {Message}
 */
export function guidance(sitting, commands, newsreader) {
  return (
    aboutTheServer(sitting, commands) ??
    aboutTheDraft(sitting.table) ??
    aboutTheTurn(sitting, newsreader)
  );
}

/**
 * @param {Sitting} sitting
 * @param {Commands} commands
 * @returns {Message | null}
 */
function aboutTheServer({ table: { t }, now }, { unanswered }) {
  const { game, events, sending, connection, secondsLeft } = now();
  if (connection === "reconnecting") {
    const isTimed = secondsLeft !== null && game.to_move === game.you;
    const rest = t(unanswered ? "net.unsure" : isTimed ? "net.clock" : "net.kept");
    return { tone: "wrong", lead: t("net.reconnecting"), rest };
  }
  if (!sending)
    return unanswered ? { tone: "wrong", lead: t("net.again"), rest: t("net.unsure") } : null;
  const last = events.at(-1);
  const mover = last && last.seq > game.last_event ? last.to_move : null;
  const thinking = mover !== null && mover !== game.you;
  return { lead: thinking ? t("turn.thinking", { name: who(t, game, mover) }) : t("net.sending") };
}

/**
 * @param {Sitting} sitting
 * @param {Newsreader} newsreader
 * @returns {Message}
 */
function aboutTheTurn({ table: { t, rules }, now }, { recap }) {
  const { game } = now();
  /** @type {(lead: string, advice?: string | false) => Message} */
  const message = (lead, advice) => ({ lead, rest: [...recap, " ", advice] });
  const isLast = isLastTurn(rules, game);
  if (game.to_move !== game.you) {
    return message(
      t(isLast ? "turn.theirs.last" : "turn.theirs", { name: who(t, game, game.to_move ?? 0) }),
    );
  }
  if (isLast) return message(t("turn.last"), t("turn.last.advice"));
  if (!game.allowed_actions.includes("play"))
    return message(t("turn.final"), t("turn.final.advice"));
  if (game.allowed_actions.includes("challenge")) return message(t("turn.yours"), t("turn.doubt"));
  const { start } = game.seats[game.you ?? 0];
  const opening = start ? !game.board.some(({ seat }) => seat === game.you) : !game.board.length;
  return message(
    t("turn.yours"),
    opening && t("turn.opening", { cell: start ?? rules.starts[0].cell }),
  );
}
