"""A Bridge board, laid out for the generator.

The board is held twice, as rows and as columns, so that every word runs along a *line*. A
*spot* is a line's number times 16 plus a place in it. Lines 1 to 13 are the columns and 17 to
29 the rows; places are 1 to 13, and the rest is margin. A line's set of places is a bit mask.
"""

from __future__ import annotations

import cython

from wordnet_engine.board import Board
from wordnet_engine.bridge.setup import GRID

if not cython.compiled:
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.search.interpreted import LETTERS, U32, Flag, Int, bit, lowest, zeros
    from wordnet_engine.search.rack import Rack

SPOTS = bytes((cell.q + 1) * 16 + cell.r + 1 for cell in GRID.cells)
"""Each cell's spot among the columns."""
_BONUSES = bytes(cell.bonus for cell in GRID.cells)


def crossing(spot: Int) -> Int:
    """The same cell in the line that crosses this one."""
    return (spot & 256 ^ 256) | (spot & 15) << 4 | (spot >> 4 & 15)


class Position:
    def __init__(self, board: Board) -> None:
        if not cython.compiled:
            self.letters, self.filled, self.owned, self.bonus = zeros(), zeros(), zeros(), zeros()
            # By line: where a play must lay a tile, where a tile would make the bridge, and
            # where the bonus cells are.
            self.anchors, self.rival, self.bonuses = zeros(), zeros(), zeros()
            # By spot: the letters that the cross word allows, the points that a tile earns
            # whatever its letter, and how many words its letter counts in.
            self.fits, self.points, self.weight = zeros(), zeros(), zeros()
            # By spot: the old letters' values in its line, summed up to where a word that
            # starts or ends with a new tile there would start or end.
            self.old_before, self.old_upto = zeros(), zeros()
        self.bridged: Flag = False
        letters: bytes = board.letters.encode()
        seats: bytes = board.seats.encode()
        spots: bytes = SPOTS
        bonuses: bytes = _BONUSES
        cell: Int
        for cell in range(169):
            spot: Int = spots[cell]
            self.bonus[spot] = self.bonus[crossing(spot)] = bonuses[cell]
            self.bonuses[spot >> 4] |= bit(spot & 15) if bonuses[cell] else 0
            if letters[cell] > 64:
                self.lay(spot, letters[cell] - 64, seats[cell] & 1)

    def lay(self, spot: Int, letter: Int, seat: Int) -> None:
        self.bridged |= self.around(1 - seat, spot >> 4) >> (spot & 15) & 1
        _: Int
        for _ in range(2):
            self.letters[spot] = letter
            self.filled[spot >> 4] |= bit(spot & 15)
            self.owned[seat * 32 + (spot >> 4)] |= bit(spot & 15)
            spot = crossing(spot)

    def copy(self, other: Position) -> None:
        """Take the other position's tiles."""
        index: Int
        for index in range(512):
            self.letters[index] = other.letters[index]
        for index in range(32):
            self.filled[index] = other.filled[index]
        for index in range(64):
            self.owned[index] = other.owned[index]
        self.bridged = other.bridged

    def around(self, seat: Int, line: Int) -> U32:
        """The places in a line that neighbour one of a seat's tiles."""
        line += seat * 32
        here: U32 = self.owned[line]
        return (here << 1 | here >> 1 | self.owned[line - 1] | self.owned[line + 1]) & 0x3FFE

    def find_anchors(self, seat: Int, start: Int) -> None:
        opened: U32 = 0
        line: Int
        for line in range(1, 30):
            opened |= self.owned[seat * 32 + line]
            free: U32 = ~self.filled[line] if 1 <= line & 15 <= 13 else 0
            theirs: U32 = self.around(1 - seat, line) & free
            self.anchors[line] = self.around(seat, line) & free | (theirs if self.bridged else 0)
            self.rival[line] = 0 if self.bridged else theirs
        if not opened:
            self.anchor_opening(start)
            self.anchor_opening(crossing(start))

    def anchor_opening(self, spot: Int) -> None:
        """A word through the start cell lays a tile on it, or at an end of the run that does."""
        step: Int
        for step in range(-1, 2, 2):
            end: Int = spot
            while self.letters[end]:
                end += step
            if 1 <= end & 15 <= 13:
                self.anchors[end >> 4] |= bit(end & 15)
                self.anchors[crossing(end) >> 4] |= bit(crossing(end) & 15)

    def survey(self, words: Gaddag, rack: Rack) -> None:
        """Work out what each empty spot allows and scores."""
        spot: Int
        for spot in range(512):
            self.fits[spot] = LETTERS
            self.points[spot] = 10 + self.bonus[spot]
            self.weight[spot] = 1
        line: Int
        for line in range(1, 30):
            self.survey_line(words, rack, line)

    def survey_line(self, words: Gaddag, rack: Rack, line: Int) -> None:
        spot: Int
        total: Int = 0
        before: Int = 0
        for spot in range(line * 16 + 1, line * 16 + 15):
            self.old_before[spot] = before
            total += rack.values[self.letters[spot]]
            before = before if self.letters[spot] else total
        upto: Int = total
        for spot in range(line * 16 + 14, line * 16, -1):
            self.old_upto[spot] = upto
            total -= rack.values[self.letters[spot]]
            upto = upto if self.letters[spot] else total

        filled: U32 = self.filled[line]
        ends: U32 = (filled << 1 | filled >> 1) & ~filled & 0x3FFE
        while ends:
            spot = line * 16 + lowest(ends)
            ends &= ends - 1
            across: Int = crossing(spot)
            self.fits[across] = words.fillers(self.letters, spot, 1, rack.letters[rack.whole])
            self.points[across] += self.old_upto[spot] - self.old_before[spot]
            self.weight[across] = 2
