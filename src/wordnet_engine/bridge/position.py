"""A Bridge board, laid out for the generator.

The board is held twice, as columns and as rows, so that every word runs along a *line*. Lines 1
to 13 are the columns, and ROWS + 1 to ROWS + 13 the rows. A line's cells are its *places*, 1 to
13, and a set of them is a bit mask. A *spot* is line × LINE + place. All else is empty margin.
"""

from __future__ import annotations

import cython

from wordnet_engine.bridge.setup import GRID, TILE_POINTS
from wordnet_engine.values.board import Board

if not cython.compiled:
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import (
        CODE_OFFSET,
        LETTERS,
        SUBSET_MASK,
        U32,
        Flag,
        Int,
        Symbols,
        bit,
        lowest,
        zeros,
    )
    from wordnet_engine.search.rack import Rack

    LINE, PLACE_BITS, PLACE_MASK = 16, 4, 15
    LAST_PLACE, ON_BOARD = 13, 0b11_1111_1111_1110
    ROWS, LINES, SPOTS = 16, 32, 512


def crossing(spot: Int) -> Int:
    """The same cell in the line that crosses this one."""
    line: Int = spot >> PLACE_BITS
    across: Int = (line & ROWS ^ ROWS) | (spot & PLACE_MASK)
    return across * LINE + (line & PLACE_MASK)


COLUMN_SPOTS = bytes((cell.q + 1) * LINE + cell.r + 1 for cell in GRID.cells)
"""By the grid's number for a cell: its spot among the columns."""
NAMES = {
    each: name
    for spot, name in zip(COLUMN_SPOTS, GRID.names, strict=True)
    for each in (spot, crossing(spot))
}
"""By spot: the name of its cell."""


class Position:
    def __init__(self, board: Board) -> None:
        if not cython.compiled:
            # By spot: its letter, and the points of its bonus.
            self.letters, self.bonus = zeros(), zeros()
            # By line: the places that hold a tile.
            self.filled = zeros()
            # At seat × LINES + line: the places that hold that seat's tiles.
            self.owned = zeros()
            # By line: the places of which a play must cover one, and those that make the bridge.
            self.anchors, self.bridging = zeros(), zeros()
            # By spot: the letters that the cross word allows, the points that a tile earns
            # whatever its letter, and how many words its letter counts in.
            self.cross_checks, self.points, self.weight = zeros(), zeros(), zeros()
            # By spot: the subset of the rack that passes its cross-check.
            self.fitting = zeros()
            # By spot: running totals of the old letters' values along its line. For new tiles
            # from `first` to `last`, the word's old letters are old_upto[last] - old_before[first].
            self.old_before, self.old_upto = zeros(), zeros()
        self.bridged: Flag = False
        letters: bytes = board.letters.encode()
        seats: bytes = board.seats.encode()
        spots: bytes = COLUMN_SPOTS
        bonuses: bytes = board.grid.bonus_points
        cell: Int
        for cell in range(len(spots)):
            if bonuses[cell]:
                self.bonus[spots[cell]] = self.bonus[crossing(spots[cell])] = bonuses[cell]
            if letters[cell] >= ord("A"):
                self.lay(spots[cell], letters[cell] - CODE_OFFSET, seats[cell] == ord("1"))

    def lay(self, spot: Int, letter: Int, seat: Int) -> None:
        self.bridged |= self.around(1 - seat, spot >> PLACE_BITS) >> (spot & PLACE_MASK) & 1
        _: Int
        for _ in range(2):
            self.letters[spot] = letter
            self.filled[spot >> PLACE_BITS] |= bit(spot & PLACE_MASK)
            self.owned[seat * LINES + (spot >> PLACE_BITS)] |= bit(spot & PLACE_MASK)
            spot = crossing(spot)

    def copy(self, other: Position) -> None:
        """Take the other position's tiles."""
        index: Int
        for index in range(SPOTS):
            self.letters[index] = other.letters[index]
        for index in range(LINES):
            self.filled[index] = other.filled[index]
        for index in range(2 * LINES):
            self.owned[index] = other.owned[index]
        self.bridged = other.bridged

    def around(self, seat: Int, line: Int) -> U32:
        """The places in a line that neighbour one of a seat's tiles."""
        line += seat * LINES
        here: U32 = self.owned[line]
        return (here << 1 | here >> 1 | self.owned[line - 1] | self.owned[line + 1]) & ON_BOARD

    def find_anchors(self, seat: Int, start: Int) -> None:
        has_played: U32 = 0
        line: Int
        for line in range(1, ROWS + LAST_PLACE + 1):
            has_played |= self.owned[seat * LINES + line]
            free: U32 = ~self.filled[line] if 1 <= line & PLACE_MASK <= LAST_PLACE else 0
            theirs: U32 = self.around(1 - seat, line) & free
            self.anchors[line] = self.around(seat, line) & free | (theirs if self.bridged else 0)
            self.bridging[line] = 0 if self.bridged else theirs
        if not has_played:
            self.anchor_opening(start)
            self.anchor_opening(crossing(start))

    def anchor_opening(self, spot: Int) -> None:
        """A first word covers the start cell. If the rival has, it extends the run that does."""
        step: Int
        for step in range(-1, 2, 2):
            end: Int = spot
            while self.letters[end]:
                end += step
            if 1 <= end & PLACE_MASK <= LAST_PLACE:
                self.anchors[end >> PLACE_BITS] |= bit(end & PLACE_MASK)
                self.anchors[crossing(end) >> PLACE_BITS] |= bit(crossing(end) & PLACE_MASK)

    def survey(self, words: Gaddag, rack: Rack, wanted: Symbols) -> None:
        """Work out each empty spot's cross-check among `wanted`, and what a tile scores there."""
        spot: Int
        for spot in range(SPOTS):
            self.cross_checks[spot] = LETTERS
            self.fitting[spot] = SUBSET_MASK
            self.points[spot] = TILE_POINTS + self.bonus[spot]
            self.weight[spot] = 1
            self.old_before[spot] = self.old_upto[spot] = 0
        line: Int
        for line in range(1, ROWS + LAST_PLACE + 1):
            self.points[line * LINE] = self.weight[line * LINE] = 0
            if self.filled[line]:
                self.survey_line(words, rack, wanted, line)

    def survey_line(self, words: Gaddag, rack: Rack, wanted: Symbols, line: Int) -> None:
        spot: Int
        total: Int = 0
        before: Int = 0
        for spot in range(line * LINE + 1, line * LINE + LAST_PLACE + 2):
            self.old_before[spot] = before
            total += rack.values[self.letters[spot]]
            before = before if self.letters[spot] else total
        upto: Int = total
        for spot in range(line * LINE + LAST_PLACE + 1, line * LINE, -1):
            self.old_upto[spot] = upto
            total -= rack.values[self.letters[spot]]
            upto = upto if self.letters[spot] else total

        # A tile at either end of a run in this line makes a cross word for the line across.
        filled: U32 = self.filled[line]
        ends: U32 = (filled << 1 | filled >> 1) & ~filled & ON_BOARD
        while ends:
            spot = line * LINE + lowest(ends)
            ends &= ends - 1
            across: Int = crossing(spot)
            letters: Symbols = words.cross_check(self.letters, spot, 1, wanted)
            self.cross_checks[across] = letters
            fitting: U32 = 0
            tile: Int
            for tile in range(rack.size):
                fitting |= (letters >> rack.tiles[tile] & 1) << tile
            self.fitting[across] = fitting
            self.points[across] += self.old_upto[spot] - self.old_before[spot]
            self.weight[across] = 2
