"""Where a Bridge play may go, and the words that it forms."""

from typing import NamedTuple

from wordnet_engine.bridge.setup import COLOURS, GRID, SIDE
from wordnet_engine.errors import Violation
from wordnet_engine.values.board import NOTHING, Board
from wordnet_engine.values.verdicts import listed, misplaced

ACROSS, DOWN = 0, 1


class Line(NamedTuple):
    cells: list[int]
    step: int


def is_bridged(board: Board) -> bool:
    """Whether a blue tile and a red tile are neighbours."""
    blue, red = _cells_of(board, "0"), _cells_of(board, "1")
    across = (blue << SIDE & red) | (red << SIDE & blue)
    down = ((blue << 1 & red) | (red << 1 & blue)) & ~_COLUMN_ENDS
    return bool(across or down)


def _cells_of(board: Board, seat: str) -> int:
    """A bit for each of a seat's cells. This runs for every play, and a loop is far slower."""
    return int(board.seats.encode().translate(_BITS[seat]), 2)


_BITS = {"0": bytes.maketrans(b"01.", b"100"), "1": bytes.maketrans(b"01.", b"010")}
_COLUMN_ENDS = sum(1 << column * SIDE for column in range(SIDE))


def neighbouring_seats(board: Board, cells: list[int]) -> set[int]:
    marks = {board.seats[other] for cell in cells for other in GRID.neighbours[cell]}
    return set(map(int, marks - {NOTHING}))


def formed_lines(after: Board, cells: list[int]) -> list[Line] | Violation:
    """The main word first, then the cross words, or the reason that there is no word."""
    for step in (ACROSS, DOWN):
        span = GRID.line(cells[0], cells[-1], step)
        if span and set(cells).issubset(span):
            break
    else:
        message = "Lay all your tiles in one row or one column."
        return misplaced("not_in_line", message, GRID.named(cells))
    main = after.run(cells[0], step)
    if cells[-1] not in main:
        gaps = GRID.named(filter(after.is_free, span))
        return misplaced("gap", f"Your tiles leave a gap at {listed(gaps)}.", gaps)
    lines = [Line(main, step)] if len(main) > 1 else []
    lines += [Line(run, 1 - step) for run in after._runs_through(cells, 1 - step).values()]
    if lines:
        return lines
    message = "One letter alone is not a word: it needs two or more."
    return misplaced("no_word", message, GRID.named(cells))


def connection_fault(
    board: Board, cells: list[int], lines: list[Line], touched: set[int], seat: int, start: str
) -> Violation | None:
    if str(seat) not in board.seats:
        if any(GRID.index[start] in line.cells for line in lines):
            return None
        message = f"Your first word must run through your start cell, {start}."
        return misplaced("start_not_covered", message, [start])
    if seat in touched:
        return None
    bridged = is_bridged(board)
    if bridged and touched:
        return None
    if bridged:
        message = "One of your tiles must touch a tile on the board, side to side."
        return misplaced("not_connected", message, GRID.named(cells))
    colour = COLOURS[seat]
    message = f"Until the bridge, one of your tiles must touch a {colour} tile, side to side."
    return misplaced("not_connected", message, GRID.named(cells), reason="colour", colour=colour)
