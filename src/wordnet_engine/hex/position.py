"""A Hex board, laid out for the generator.

Cell (q, r) is number (q + 9) × WIDTH + r + 9, so that a step adds a constant, and there is a
margin all round. Steps are 0 for down, 1 for down-right and 2 for up-right. Down-right is the
LEVEL step: it alone keeps r, the *row*. Tables by step and cell are at 3 × cell + step.
"""

from __future__ import annotations

import cython

from wordnet_engine.hex.setup import GRID, KEY_SPACES
from wordnet_engine.values.board import Board

if not cython.compiled:
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import (
        CODE_OFFSET,
        LETTERS,
        PIVOT,
        U32,
        Flag,
        Int,
        Symbols,
        bit,
        zeros,
    )

    WIDTH, SIZE, CENTRE, LEVEL, SCATTER = 19, 361, 180, 1, 139

NAMES = {(cell.q + 9) * WIDTH + cell.r + 9: cell.name for cell in GRID.cells}
"""By cell: its name."""
# Five facts about each of the grid's cells, in a form that compiled code reads quickly.
_PLAN = bytes(
    fact
    for number, cell in enumerate(GRID.cells)
    for fact in (
        cell.q + 9,
        cell.r + 9,
        cell.letter_multiplier,
        cell.word_multiplier if cell.word_multiplier > 1 else 0,
        number in KEY_SPACES,
    )
)


def stride_of(step: Int) -> Int:
    """What a step adds to the number of a cell."""
    return 1 if step == 0 else WIDTH + 1 - step


def line_bit(cell: Int, step: Int) -> U32:
    """The line through a cell along a step, as one bit of a set of lines."""
    column: Int = cell // WIDTH
    row: Int = cell % WIDTH
    return bit(column if step == 0 else row if step == LEVEL else column + row)


class Position:
    def __init__(self, board: Board) -> None:
        if not cython.compiled:
            # By cell. `touches` counts the old letters around it.
            self.letters, self.values, self.free, self.touches = zeros(), zeros(), zeros(), zeros()
            self.letter_multiplier, self.word_multiplier, self.key_space = zeros(), zeros(), zeros()
            self.anchor = zeros()
            # The anchors, in an order that jumps about the board.
            self.anchors = zeros()
            # The free cells whose cross-checks are out of date.
            self.stale = zeros()
            # Since the last `copy`, as marked: the cells where a tile would now fare differently,
            # and by step, the lines through those.
            self.changed, self.changed_lines = zeros(), zeros()
            # By step: its stride, for hot loops in other modules, which a call would slow.
            self.strides = zeros()
            # Of the side run along a step: how many of its cells hold old letters, counting two
            # at most; their values; and the new letters that make it a word.
            self.side_length, self.side_points, self.side_words = zeros(), zeros(), zeros()
            # For a leg along a step: the letters that the old ones allow. The loose check leaves
            # out the LEVEL side run, which a bent word can change by coming back to this row.
            self.cross_checks, self.loose_checks = zeros(), zeros()
        self.free_key_spaces = len(KEY_SPACES)
        self.anchor_count = 0
        self.surveyed: Symbols = 0
        letters: bytes = board.letters.encode()
        specials: bytes = board.specials.encode()
        plan: bytes = _PLAN
        values: bytes = board.alphabet.symbol_values
        index: Int
        for index in range(3):
            self.strides[index] = stride_of(index)
        for index in range(len(letters)):
            cell: Int = plan[5 * index] * WIDTH + plan[5 * index + 1]
            self.letter_multiplier[cell] = plan[5 * index + 2]
            self.word_multiplier[cell] = plan[5 * index + 3]
            self.key_space[cell] = plan[5 * index + 4]
            self.free[cell] = self.stale[cell] = True
            if specials[index] == ord("p"):
                self.put(cell, PIVOT, 0)
            elif letters[index] >= ord("A"):
                letter: Int = letters[index] - CODE_OFFSET
                self.put(cell, letter, values[letter] if specials[index] == ord(".") else 0)

    def put(self, cell: Int, symbol: Int, value: Int) -> None:
        self.free[cell] = self.stale[cell] = False
        self.free_key_spaces -= self.key_space[cell]
        if symbol == PIVOT:
            return
        self.letters[cell] = symbol
        self.values[cell] = value
        step: Int
        for step in range(3):
            self.touches[cell + stride_of(step)] += 1
            self.touches[cell - stride_of(step)] += 1

    def lay(self, cell: Int, symbol: Int, value: Int) -> None:
        """Put a tile down, and mark its cell and the ends of every run through it as changed."""
        self.put(cell, symbol, value)
        self.mark(cell)
        side: Int
        for side in range(6 if self.letters[cell] else 0):
            stride: Int = stride_of(side // 2) * (side % 2 * 2 - 1)
            end: Int = cell
            while self.letters[end]:
                end += stride
            if self.free[end]:
                self.mark(end)

    def mark(self, cell: Int) -> None:
        self.changed[cell] = True
        self.stale[cell] = self.free[cell]
        step: Int
        for step in range(3):
            self.changed_lines[step] |= line_bit(cell, step)

    def copy(self, other: Position) -> None:
        """Go back to a position that this one came from, with its cross-checks."""
        cell: Int
        at: Int
        for cell in range(SIZE):
            if self.changed[cell]:
                for at in range(3 * cell, 3 * cell + 3):
                    self.side_length[at] = other.side_length[at]
                    self.side_points[at] = other.side_points[at]
                    self.side_words[at] = other.side_words[at]
                    self.cross_checks[at] = other.cross_checks[at]
                    self.loose_checks[at] = other.loose_checks[at]
        for cell in range(SIZE):
            self.letters[cell] = other.letters[cell]
            self.values[cell] = other.values[cell]
            self.free[cell] = other.free[cell]
            self.touches[cell] = other.touches[cell]
            self.stale[cell] = self.changed[cell] = False
        for at in range(3):
            self.changed_lines[at] = 0
        self.free_key_spaces = other.free_key_spaces

    def find_anchors(self, has_key: Flag) -> None:
        cell: Int
        for cell in range(SIZE):
            joins: Flag = (self.touches[cell] != 0) | self.key_space[cell] & has_key
            self.anchor[cell] = self.free[cell] & joins
        self.anchor[CENTRE] = self.free[CENTRE]
        count: Int = 0
        cell = 0
        _: Int
        for _ in range(SIZE):
            # Jumping about the board meets a good play sooner, which then rules others out.
            cell += SCATTER - SIZE if cell >= SIZE - SCATTER else SCATTER
            self.anchors[count] = cell
            count += self.anchor[cell]
        self.anchor_count = count

    def survey(self, words: Gaddag, wanted: Symbols) -> None:
        """Bring the cross-checks up to date. The first call must want all that later ones do."""
        self.surveyed |= wanted
        cell: Int
        for cell in range(SIZE):
            if self.stale[cell]:
                self.stale[cell] = False
                self.survey_cell(words, self.surveyed, cell)

    def run_points(self, cell: Int, stride: Int) -> Int:
        """The values of the run of old letters that follows a cell."""
        total: Int = 0
        while self.letters[cell + stride]:
            cell += stride
            total += self.values[cell]
        return total

    def survey_cell(self, words: Gaddag, wanted: Symbols, cell: Int) -> None:
        step: Int
        if not self.touches[cell]:
            for step in range(3):
                self.cross_checks[3 * cell + step] = self.loose_checks[3 * cell + step] = LETTERS
            return
        for step in range(3):
            stride: Int = self.strides[step]
            length: Int = 0
            if self.letters[cell - stride]:
                length += 1 + (self.letters[cell - 2 * stride] != 0)
            if self.letters[cell + stride]:
                length += 1 + (self.letters[cell + 2 * stride] != 0)
            if length:
                at: Int = 3 * cell + step
                self.side_length[at] = min(length, 2)
                self.side_points[at] = self.run_points(cell, stride)
                self.side_points[at] += self.run_points(cell, -stride)
                self.side_words[at] = words.cross_check(self.letters, cell, stride, wanted)
        # The second-letter and three-tile rules of hex/adjacency.py, for all letters at once.
        # A letter *brushes* an old one when the two make a pair that is not a word.
        for step in range(3):
            in_side_word: Symbols = 0
            brushes: Symbols = 0
            strict: Symbols = LETTERS
            loose: Symbols = LETTERS
            side: Int
            for side in range(3):
                if side == step or not self.side_length[3 * cell + side]:
                    continue
                side_words: Symbols = self.side_words[3 * cell + side]
                in_side_word |= side_words
                if self.side_length[3 * cell + side] > 1:
                    strict &= side_words
                    loose &= LETTERS if side == LEVEL else side_words
                else:
                    strict &= ~(brushes & ~side_words)
                    brushes |= LETTERS & ~side_words
            joins_old: Flag = self.side_length[3 * cell + step] != 0
            if not joins_old:
                strict &= in_side_word | ~brushes
            if self.touches[cell] >= 3:
                strict &= in_side_word
            self.cross_checks[3 * cell + step] = strict
            self.loose_checks[3 * cell + step] = strict if step == LEVEL else loose
