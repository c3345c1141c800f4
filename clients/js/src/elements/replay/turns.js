/** A record's moves, with what a record leaves to be worked out: words, scores and challenges. */

import { cellNamed } from "../../draft/cursor.js";

/** @import { GameRecord, Placement, ReviewTurn, Rules, Word } from "../../types.js" */

/**
 * @typedef {"win_chance" | "chance_lost" | "strongest"} Simulated
 * @typedef {Omit<ReviewTurn, "words" | Simulated> & Partial<Pick<ReviewTurn, Simulated>>
 *   & { words: Omit<Word, "score">[] }} Turn
 */

/**
 * A withdrawn play is shown only on its own turn.
 * @param {readonly Turn[]} turns
 * @returns {Placement[]} The board after them.
 */
export function boardAfter(turns) {
  const stood = turns.filter(({ withdrawn }) => !withdrawn);
  return stood.flatMap(({ tiles, seat }) => tiles.map((tile) => ({ ...tile, seat })));
}

/**
 * If that turn is a challenge, the play that it was about.
 * @param {readonly Turn[]} turns
 * @param {number} index
 */
export function challenged(turns, index) {
  if (turns[index].type !== "challenge") return undefined;
  return turns.slice(0, index).findLast(({ type }) => type === "play");
}

/**
 * @param {Rules} rules
 * @param {GameRecord} record
 * @param {readonly number[]} opening Each seat's score at the start.
 */
export function turnsOf(rules, record, opening) {
  /** @type {Turn[]} */
  const turns = record.moves.map(({ action: { type, tiles }, ...move }) => ({
    ...move,
    type,
    tiles: tiles?.filter((tile) => typeof tile !== "string") ?? [],
    exchanged: tiles?.filter((tile) => typeof tile === "string") ?? [],
    ...{ words: [], withdrawn: false, scores: [], best: [], missed: 0 },
  }));
  for (const [seat, start] of opening.entries()) {
    for (const play of withdrawals(turns, seat, start, record)) play.withdrawn = true;
  }
  const scores = [...opening];
  for (const [index, turn] of turns.entries()) {
    const doubted = challenged(turns, index);
    if (doubted?.withdrawn) scores[doubted.seat] -= doubted.score;
    scores[turn.seat] += turn.score;
    turn.scores = index + 1 < turns.length ? [...scores] : record.scores;
    if (turn.tiles.length)
      turn.words = mainWord(rules, boardAfter(turns.slice(0, index)), turn.tiles);
  }
  return turns;
}

/**
 * The plays of a seat that were challenged off. Their tiles came back to the rack, and their points
 * are missing from the final score.
 * @param {Turn[]} turns
 * @param {number} seat
 * @param {number} start
 * @param {GameRecord} record
 */
function withdrawals(turns, seat, start, { scores, outcome }) {
  const own = turns.filter((turn) => turn.seat === seat);
  /** @param {Turn} play */
  const keptRack = (play) => {
    const next = own[own.indexOf(play) + 1] ?? play;
    return String(next.rack.toSorted()) === String(play.rack.toSorted());
  };
  const suspects = turns
    .flatMap((_, index) => challenged(turns, index) ?? [])
    .filter((play) => play.seat === seat && keptRack(play));
  const adjustment = outcome.adjustments.find((each) => each.seat === seat)?.points ?? 0;
  const earned = own.reduce((sum, { score }) => sum + score, start + adjustment);
  /** @type {Map<number, Turn[]>} For each total, the plays that make it. */
  const totals = new Map([[0, []]]);
  for (const play of suspects) {
    for (const [sum, plays] of [...totals]) totals.set(sum + play.score, [...plays, play]);
  }
  return totals.get(earned - scores[seat]) ?? [];
}

/**
 * The longest line through all of a play's tiles, which bends at its pivots.
 * @param {Rules} rules
 * @param {readonly Placement[]} board
 * @param {readonly Placement[]} laid
 */
function mainWord(rules, board, laid) {
  const tiles = new Map(
    [...board.filter(({ tile }) => tile !== "pivot"), ...laid].map((tile) => [tile.cell, tile]),
  );
  const ways = [...rules.directions.keys()];
  /** @type {(cell: string | null, way: number) => string[][]} */
  const paths = (cell, way) => {
    if (!cell || !tiles.has(cell)) return [[]];
    const onwards = tiles.get(cell)?.tile === "pivot" ? ways.filter((each) => each !== way) : [way];
    const { next } = cellNamed(rules, cell);
    return onwards.flatMap((each) => paths(next[each], each)).map((rest) => [cell, ...rest]);
  };
  const [path] = [...tiles.keys()]
    .flatMap((cell) => ways.flatMap((way) => paths(cell, way)))
    .filter((path) => laid.every(({ cell }) => path.includes(cell)))
    .sort((a, b) => b.length - a.length);
  if (!path) return [];
  const cells = path.filter((cell) => tiles.get(cell)?.tile !== "pivot");
  const text = cells.map((cell) => tiles.get(cell)?.letter ?? tiles.get(cell)?.tile).join("");
  return [{ text, cells, path }];
}
