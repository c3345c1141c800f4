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
        RACK_ROOM,
        SUBSET_MASK,
        TURN,
        U16,
        U32,
        U64,
        Flag,
        Int,
        Symbols,
        bit,
        lowest,
        symbols_at,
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
            # By the spot of a run's last letter: the GADDAG's node once the run is read back.
            self.run_nodes = zeros()
            # Scratch space: the cells of a board that are not plain and empty.
            self.marked = zeros()
            # LINE zeros, and then masks: a slice of it picks the places from any one on.
            self.rising = zeros()
        place: Int
        for place in range(LINE, 2 * LINE):
            self.rising[place] = 0xFFFF
        self.take_up(board)

    def take_up(self, board: Board) -> None:
        letters: bytes = board.letters.encode()
        seats: bytes = board.seats.encode()
        spots: bytes = COLUMN_SPOTS
        bonuses: bytes = board.grid.bonus_points
        index: Int
        for index in range(SPOTS):
            self.letters[index] = self.bonus[index] = 0
        for index in range(LINES):
            self.filled[index] = self.owned[index] = self.owned[LINES + index] = 0
        count: Int = 0
        cell: Int
        for cell in range(len(spots)):
            self.marked[count] = cell
            count += (letters[cell] >= ord("A")) | (bonuses[cell] != 0)
        for index in range(count):
            cell = self.marked[index]
            self.bonus[spots[cell]] = self.bonus[crossing(spots[cell])] = bonuses[cell]
            if letters[cell] >= ord("A"):
                self.put(spots[cell], letters[cell] - CODE_OFFSET, seats[cell] == ord("1"))
        self.bridged: Flag = False
        for index in range(1, LAST_PLACE + 1):
            self.bridged |= self.around(1, index) & self.owned[index] != 0

    def lay(self, spot: Int, letter: Int, seat: Int) -> None:
        self.bridged |= self.around(1 - seat, spot >> PLACE_BITS) >> (spot & PLACE_MASK) & 1
        self.put(spot, letter, seat)

    def put(self, spot: Int, letter: Int, seat: Int) -> None:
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
        for line in range(LINES):
            self.points[line * LINE] = self.weight[line * LINE] = 0
        # Four lines are taken at once, because a loop that ends at random is slow to leave.
        for line in range(0, LINES, 4):
            filled: U64 = 0
            index: Int
            for index in range(4):
                places: U64 = self.filled[line + index]
                filled |= places << LINE * index
            firsts: U64 = filled & ~(filled << 1)
            lasts: U64 = filled & ~(filled >> 1)
            while lasts:
                first: Int = line * LINE + lowest(firsts)
                self.survey_run(words, rack, wanted, first, line * LINE + lowest(lasts))
                firsts &= firsts - 1
                lasts &= lasts - 1

    def survey_run(self, words: Gaddag, rack: Rack, wanted: Symbols, first: Int, last: Int) -> None:
        """A tile at either end of a run makes a cross word for the line across."""
        letter: Int = self.letters[last]
        node: U64 = words.initials[letter]
        points: U16 = rack.values[letter]
        front: Symbols = words.front_hooks[letter] & wanted
        back: Symbols = words.back_hooks[letter] & wanted
        spot: Int
        if first != last:
            for spot in range(first, last):
                points += rack.values[self.letters[spot]]
            node = words.read_back(node, self.letters, last - 1, 1)
            front = words.completions(node, wanted)
            back = words.completions(words.step(node, TURN), wanted)
        self.run_nodes[last] = node
        start: Int = first & ~PLACE_MASK
        touching: Int = LINE - (first - 1 - start)
        past: Int = LINE - (last + 2 - start)
        place: Int
        for place in range(LINE):
            self.old_upto[start + place] += points & self.rising[touching + place]
            self.old_before[start + place] += points & self.rising[past + place]
        if first & PLACE_MASK > 1:
            if self.letters[first - 2]:
                following: U64 = words.step(self.run_nodes[first - 2], TURN)
                wanted &= symbols_at(words.sets, following)
                front = words.joining(node, self.letters, first - 2, 1, wanted)
            self.check_across(rack, first - 1, front, points)
        if last & PLACE_MASK < LAST_PLACE:
            self.check_across(rack, last + 1, back, points)

    def check_across(self, rack: Rack, spot: Int, letters: Symbols, points: Int) -> None:
        """A spot between two runs comes here twice, and the later run's `letters` stand."""
        across: Int = crossing(spot)
        fitting: U32 = 0
        tile: Int
        for tile in range(RACK_ROOM - 1, -1, -1):
            fitting = 2 * fitting + (letters & rack.letters[bit(tile)] != 0)
        self.cross_checks[across] = letters
        self.fitting[across] = fitting
        self.points[across] += points
        self.weight[across] = 2
