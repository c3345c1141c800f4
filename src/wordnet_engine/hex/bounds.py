"""Upper bounds for the shapes that a Hex word can take, so that a search can skip most of them.

For each seed this walks the generator's shapes without any words, which is far quicker, and
keeps a tree of those that might rank. A shape has a branch for each step by which it can go on,
and one for the turn. The walk must admit every shape in which the generator finds a legal play.

A bound is a *standing*: equity × POINT + the leave, which orders plays as a Ranking does. Equity
alone would not do, because with a rack of blanks millions of plays can tie on 0.

A bound supposes that the rack's best tiles make a word in any shape. On the way, `points` is what
the main word has besides the face values of its new tiles, `multiplier` the sum of its word
multipliers, and `sides` the most that its side runs can score.
"""

from __future__ import annotations

import cython

from wordnet_engine.hex.setup import RACK_SIZE

if not cython.compiled:
    from wordnet_engine.hex.position import LEVEL, SIZE, WIDTH, Position
    from wordnet_engine.native.interpreted import (
        PIVOT,
        RACK_ROOM,
        U32,
        Flag,
        Int,
        Symbols,
        lowest,
        popcount,
        zeros,
    )
    from wordnet_engine.search.rack import Rack

    # Nothing ranks from NO_SHAPE. From ANY_SHAPE anything might, and its branches are itself.
    NO_SHAPE, ANY_SHAPE, TURNED, BRANCHES = 0, 1, 3, 4
    MOST_SHAPES, POINT, HOPELESS = 4096, 256, -1_000_000_000


class Bounds:
    def __init__(self, position: Position, rack: Rack, full_rack_points: Int) -> None:
        self.position = position
        self.rack = rack
        self.full_rack_points = full_rack_points
        self.placed = self.bends = self.work = 0
        # A long word seldom reaches its bound. A hasty search takes a point off that for each
        # tile past two, which saves a quarter of the time, and now and then misses a few points.
        self.is_hasty: Flag = False
        # The shape's tiles on changed cells. It starts at 1 unless only such shapes are wanted.
        self.changes = 1
        if not cython.compiled:
            # By shape: its bound if the word ends there, its best with any branch, and those.
            self.own, self.best, self.branches = zeros(), zeros(), zeros()
            # By cell and step: whether a tile of the rack may lie there, and its side runs' most.
            self.usable, self.side_points = zeros(), zeros()
            # By cell: the most points that the LEVEL run there can have.
            self.level_points = zeros()
            # The most that so many tiles are worth; and at RACK_ROOM × letters laid + pivots
            # laid, the standing of the best leave.
            self.face_values, self.leaves = zeros(), zeros()
            # By subset of the rack: the sum of its face values.
            self.subset_values = zeros()
            # By row: sums over the shape's new letters that cross it.
            self.row_points, self.row_multiplier = zeros(), zeros()
            self.row_letters, self.row_touches = zeros(), zeros()
        self.own[NO_SHAPE] = self.best[NO_SHAPE] = HOPELESS
        self.own[ANY_SHAPE] = self.best[ANY_SHAPE] = -HOPELESS
        branch: Int
        for branch in range(BRANCHES):
            self.branches[BRANCHES * ANY_SHAPE + branch] = ANY_SHAPE

    def survey(
        self, supply: Symbols, letter_tiles: Int, pivot_tiles: Int, locked_keys: Int
    ) -> None:
        """Call this once the position is surveyed. `supply` is the letters that can be spelled."""
        self.letter_tiles = letter_tiles
        self.pivot_tiles = pivot_tiles
        self.locked_keys = locked_keys
        self.survey_rack()
        # First every cell as if nothing lay near it, in loops that do several cells at once.
        cell: Int
        for cell in range(SIZE):
            self.level_points[cell] = self.position.letter_multiplier[cell] * self.face_values[1]
        for cell in range(3 * SIZE):
            self.usable[cell] = True
            self.side_points[cell] = 0
        for cell in range(self.position.anchor_count):
            self.survey_cell(self.position.anchors[cell], supply)

    def survey_rack(self) -> None:
        index: Int
        for index in range(RACK_ROOM * RACK_ROOM):
            self.leaves[index] = HOPELESS
        for index in range(RACK_ROOM):
            self.face_values[index] = 0
        pivots: U32 = self.rack.holders[PIVOT]
        laid: U32
        for laid in range(1, self.rack.whole + 1):
            letters: Int = popcount(laid & ~pivots)
            value: Int = self.rack.values[self.rack.tiles[lowest(laid)]]
            self.subset_values[laid] = self.subset_values[laid & (laid - 1)] + value
            self.face_values[letters] = max(self.face_values[letters], self.subset_values[laid])
        for laid in range(1, self.rack.whole + 1):
            letters = popcount(laid & ~pivots)
            leave: Int = self.rack.whole - laid
            # A leave that holds back the best tiles loses at least what they would have scored.
            value = self.subset_values[laid] - self.face_values[letters]
            value += self.rack.leave_values[leave]
            value += self.full_rack_points * (popcount(laid) == RACK_SIZE)
            value -= self.is_hasty * max(0, popcount(laid) - 2)
            index = RACK_ROOM * letters + popcount(laid & pivots)
            self.leaves[index] = max(self.leaves[index], value * POINT + leave)

    def survey_cell(self, cell: Int, supply: Symbols) -> None:
        times: Int = self.position.letter_multiplier[cell]
        self.level_points[cell] += self.position.side_points[3 * cell + LEVEL]
        total: Int = 0
        step: Int
        for step in range(3):
            at: Int = 3 * cell + step
            checks: Symbols = self.position.cross_checks[at]
            if self.pivot_tiles:
                checks |= self.position.loose_checks[at]
            self.usable[at] = checks & supply != 0
            points: Int = 0
            if self.position.side_words[at] & supply:
                top: Int = self.top_value(self.position.side_words[at])
                points = self.position.side_points[at] + times * top
                points *= max(1, self.position.word_multiplier[cell])
            self.side_points[at] = points
            total += points
        for step in range(3):
            self.side_points[3 * cell + step] = total - self.side_points[3 * cell + step]

    def top_value(self, letters: Symbols) -> Int:
        """The highest face value among the rack's plain tiles with these letters."""
        letters &= self.rack.letters[self.rack.whole]
        top: Int = 0
        while letters:
            top = max(top, self.rack.values[lowest(letters)])
            letters &= letters - 1
        return top

    def plant(self, cell: Int, step: Int, floor: Int) -> Int:
        """Make the tree of a seed's shapes that might reach a standing, and return its root."""
        self.size = ANY_SHAPE + 1
        self.floor = floor
        self.origin = cell
        self.origin_step = step
        self.through: Flag = self.position.letters[cell] != 0
        if not self.through:
            return self.enter(cell, step, -1, 0, 0, 0)
        points: Int = self.position.values[cell]
        while self.position.letters[cell - self.position.strides[step]]:
            cell -= self.position.strides[step]
            points += self.position.values[cell]
        return self.grow(cell, step, -1, points, 0, 0)

    def grow(self, cell: Int, step: Int, way: Int, points: Int, multiplier: Int, sides: Int) -> Int:
        if self.size == MOST_SHAPES:
            return ANY_SHAPE
        self.work += 2
        shape: Int = self.size
        self.size += 1
        best: Int = HOPELESS
        branch: Int = NO_SHAPE
        ahead: Int = cell + way * self.position.strides[step]
        if not self.position.letters[ahead]:
            if self.placed and self.changes:
                score: Int = (points + self.face_values[self.placed]) * max(multiplier, 1) + sides
                best = score * POINT + self.leaves[RACK_ROOM * self.placed + self.bends]
            if way < 0:
                branch = self.grow(self.origin, self.origin_step, 1, points, multiplier, sides)
        self.own[shape] = best
        self.branches[BRANCHES * shape + TURNED] = branch
        best = max(best, self.best[branch])
        can_bend: Flag = self.bends < self.pivot_tiles and self.position.free[ahead]
        bent: Int
        for bent in range(3):
            branch = NO_SHAPE
            if bent == step:
                branch = self.enter(ahead, step, way, points, multiplier, sides)
            elif can_bend:
                self.bends += 1
                self.changes += self.position.changed[ahead]
                after: Int = ahead + way * self.position.strides[bent]
                branch = self.enter(after, bent, way, points, multiplier, sides)
                self.changes -= self.position.changed[ahead]
                self.bends -= 1
            self.branches[BRANCHES * shape + bent] = branch
            best = max(best, self.best[branch])
        if best < self.floor:
            self.size = shape
            return NO_SHAPE
        self.best[shape] = best
        return shape

    def enter(
        self, cell: Int, step: Int, way: Int, points: Int, multiplier: Int, sides: Int
    ) -> Int:
        may_meet_old: Flag = self.through and way > 0
        if self.position.letters[cell]:
            if not may_meet_old:
                return NO_SHAPE
            return self.grow(
                cell, step, way, points + self.position.values[cell], multiplier, sides
            )
        if not self.position.free[cell] or not self.usable[3 * cell + step]:
            return NO_SHAPE
        unlocked: Int = self.locked_keys > 0 and self.position.key_space[cell] != 0
        if self.placed >= self.letter_tiles - self.locked_keys + unlocked:
            return NO_SHAPE
        if self.position.letters[cell + way * self.position.strides[step]] and not may_meet_old:
            return NO_SHAPE
        if way < 0 and not self.through and self.position.anchor[cell] and cell != self.origin:
            return NO_SHAPE
        crosses_row: Flag = self.pivot_tiles and step != LEVEL
        points += (self.position.letter_multiplier[cell] - 1) * self.face_values[1]
        multiplier += self.position.word_multiplier[cell]
        sides += self.side_points[3 * cell + step] + (self.join_row(cell, 1) if crosses_row else 0)
        self.placed += 1
        self.changes += self.position.changed[cell]
        self.locked_keys -= unlocked
        shape: Int = self.grow(cell, step, way, points, multiplier, sides)
        self.locked_keys += unlocked
        self.changes -= self.position.changed[cell]
        self.placed -= 1
        if crosses_row:
            self.join_row(cell, -1)
        return shape

    def join_row(self, cell: Int, sign: Int) -> Int:
        """Add a new letter to its row, or take it off. Returns the change in the row's bound."""
        row: Int = cell % WIDTH
        before: Int = self.row_bound(row)
        self.row_letters[row] += sign
        self.row_touches[row] += sign * self.position.side_length[3 * cell + LEVEL]
        self.row_points[row] += sign * self.level_points[cell]
        self.row_multiplier[row] += sign * self.position.word_multiplier[cell]
        return self.row_bound(row) - before

    def row_bound(self, row: Int) -> Int:
        """A bent word that comes back to a row can make one side run of several new letters."""
        joins: Flag = (self.row_letters[row] > 1) & (self.row_touches[row] > 0)
        return joins * self.row_points[row] * max(1, self.row_multiplier[row])
