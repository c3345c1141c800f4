"""Finds every Hex play. docs/engine-internals.md explains why the search has this shape.

A word that goes *through* old letters grows from the first run of them. Any other grows from
the first anchor that it covers. It grows back (`way` is -1), turns, and grows onward (+1).

The search walks over shapes, bending at pivots, and carries along a batch of all the partial
words that fit the shape so far. Each is a GADDAG node and a packed state:

    bits  0-7   the subset of the rack still held, taking a plain tile whenever there is one
    bits  8-15  how many wilds or keys it took to spell the other letters
    bits 16-57  the new letters, SYMBOL_BITS each

The walk must let every legal play through, and may let others through too: the Reader applies
the whole rules. `level` counts the symbols read so far, and `count` the words in its batch.
`shape` is the place in the tree of hex/bounds.py, which says which ways are worth going.
"""

from __future__ import annotations

import cython

from wordnet_engine.values.board import Board
from wordnet_engine.values.budget import NO_LIMIT, Budget
from wordnet_engine.values.tiles import Tiles

if not cython.compiled:
    from wordnet_engine.hex.bounds import ANY_SHAPE, BRANCHES, NO_SHAPE, POINT, TURNED, Bounds
    from wordnet_engine.hex.position import LEVEL, WIDTH, Position
    from wordnet_engine.hex.reader import Reader
    from wordnet_engine.hex.seeds import Seeds
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import (
        BATCH,
        END,
        KEY,
        LETTERS,
        PIVOT,
        RACK_ROOM,
        SUBSET_MASK,
        SYMBOL_BITS,
        TURN,
        U32,
        U64,
        WILD,
        Flag,
        Int,
        Symbols,
        bit,
        child_index,
        lowest,
        lowest_bit,
        popcount,
        symbols_at,
        zeros,
    )
    from wordnet_engine.search.rack import Rack
    from wordnet_engine.search.ranking import Ranking

    BLANKS_SHIFT, BLANKS_MASK, LETTERS_SHIFT = 8, 255, 16

FEW_TILES = 4
"""So few plain tiles make so few words that bounds would cost more than they save."""


def search(
    board: Board,
    rack: Tiles,
    words: Gaddag,
    full_rack_points: Int,
    best: Int,
    count: Flag,
    budget: Budget,
) -> Ranking:
    generator: Generator = Generator(
        words, Position(board), Rack(board.alphabet, rack), Ranking(best), full_rack_points
    )
    generator.reader.counting = count
    generator.most_steps = budget.left
    with cython.nogil:
        generator.run()
    budget.spend(generator.work + generator.reader.work)
    return generator.ranking


def has_play(board: Board, rack: Tiles, words: Gaddag) -> bool:
    generator: Generator = Generator(
        words, Position(board), Rack(board.alphabet, rack), Ranking(1), 0
    )
    generator.stop_at_first = True
    with cython.nogil:
        generator.run()
    return generator.ranking.total > 0


def leads_to(cell: Int, target: Int, way: Int) -> Flag:
    """Whether a word could get from the cell to the target. No step lowers q, or q + r."""
    q: Int = (target // WIDTH - cell // WIDTH) * way
    r: Int = (target % WIDTH - cell % WIDTH) * way
    return q >= 0 and q + r >= 0


class Generator:
    def __init__(
        self, words: Gaddag, position: Position, rack: Rack, ranking: Ranking, full_rack_points: Int
    ) -> None:
        self.words = words
        self.position = position
        self.rack = rack
        self.ranking = ranking
        self.reader = Reader(words, position, rack, ranking, full_rack_points)
        self.seeds = Seeds(words, position)
        self.bounds = Bounds(position, rack, full_rack_points)
        self.stop_at_first: Flag = False
        # A simulation lowers this, because each special tile makes a search several times longer.
        self.most_specials = RACK_ROOM
        # The seed being grown: whether it is old letters, and its cell and step.
        self.through: Flag = False
        self.origin = self.origin_step = 0
        # The rows that the shape's letters lie in.
        self.rows = 0
        # Shapes and partial words met so far, by which a simulation counts its effort.
        self.work = 0
        # The search stops once its own work and the Reader's come to more than this.
        self.most_steps = NO_LIMIT
        if not cython.compiled:
            self.node, self.state = zeros(), zeros()
            # For `lay`, at each level: the words that can take a letter, and which letters.
            self.parent, self.options = zeros(), zeros()

    def for_ranking(self, ranking: Ranking) -> Generator:
        """One that searches the same position and rack, for another number of plays."""
        points: Int = self.reader.full_rack_points
        other: Generator = Generator(self.words, self.position, self.rack, ranking, points)
        other.most_specials = self.most_specials
        return other

    def run(self) -> None:
        self.prepare()
        self.grow_seeds(False)

    def grow_seeds(self, changes_only: Flag) -> None:
        """`changes_only` keeps to plays on the position's changed cells, for a simulation.

        It then misses a bent word whose seed lies on none of the changed lines.
        """
        self.bounds.changes = not changes_only
        self.seeds.find(self.supply, self.pivot_tiles > 0, changes_only)
        index: Int
        for index in range(self.seeds.count):
            if self.is_over_budget() or (self.stop_at_first and self.ranking.total):
                return
            self.seed(self.seeds.cells[index], self.seeds.steps[index], self.seeds.nodes[index])

    def prepare(self) -> None:
        self.reader.prepare()
        keys: Int = popcount(self.rack.holders[KEY])
        self.pivot_tiles = popcount(self.rack.holders[PIVOT])
        self.letter_tiles = self.rack.size - self.pivot_tiles
        # Keys are locked to the key spaces, unless there are more keys than free spaces.
        # The blanks are the tiles that can be any letter anywhere.
        self.locked_keys = keys if self.reader.keys_are_locked else 0
        self.blanks = popcount(self.rack.holders[WILD]) + keys - self.locked_keys
        self.blanks = min(self.blanks, self.most_specials)
        self.pivot_tiles = min(self.pivot_tiles, self.most_specials - self.blanks)
        any_letter: Flag = keys or self.blanks
        self.supply: Symbols = LETTERS if any_letter else self.rack.letters[self.rack.whole]
        self.position.survey(self.words, self.supply)
        self.position.find_anchors(keys > 0)
        self.ranking.clear()
        is_small: Flag = not any_letter and not self.pivot_tiles and self.rack.size <= FEW_TILES
        self.is_bounded: Flag = not (is_small or self.reader.counting or self.stop_at_first)
        if self.is_bounded:
            self.bounds.survey(self.supply, self.letter_tiles, self.pivot_tiles, self.locked_keys)

    def seed(self, cell: Int, step: Int, node: U64) -> None:
        """Grow every word from an anchor, or from the run of old letters that ends in a cell."""
        stride: Int = self.position.strides[step]
        self.origin = cell
        self.origin_step = step
        self.through = self.position.letters[cell] != 0
        self.rows = 0
        self.node[0] = node
        self.state[0] = self.rack.whole
        shape: Int = ANY_SHAPE
        if self.is_bounded:
            self.bounds.work = 0
            shape = self.bounds.plant(cell, step, self.floor())
            self.work += self.bounds.work
        if not self.through:
            self.enter(0, 1, cell, step, -1, 0, shape)
            return
        while self.position.letters[cell]:
            self.rows |= bit(cell % WIDTH)
            cell -= stride
        self.grow(0, 1, cell + stride, step, -1, 0, shape)

    def is_over_budget(self) -> Flag:
        return self.work + self.reader.work > self.most_steps

    def floor(self) -> Int:
        """The standing that a play must reach."""
        leave: Int = self.ranking.floor_leave
        return self.ranking.floor * POINT + leave

    def branch(self, shape: Int, which: Int) -> Int:
        """A branch of a shape, or NO_SHAPE if nothing from there can rank any more."""
        branch: Int = self.bounds.branches[BRANCHES * shape + which]
        return branch if self.bounds.best[branch] >= self.floor() else NO_SHAPE

    def grow(
        self, level: Int, count: Int, cell: Int, step: Int, way: Int, owed: Int, shape: Int
    ) -> None:
        """Go on in every way from the letter in a cell: stop, go straight, or bend."""
        self.work += count + 8
        if self.is_over_budget():
            return
        ahead: Int = cell + way * self.position.strides[step]
        branch: Int
        if not owed and not self.position.letters[ahead]:
            if self.bounds.own[shape] >= self.floor():
                self.finish(level, count)
            branch = self.branch(shape, TURNED) if way < 0 else NO_SHAPE
            turned: Int = self.follow(level, count, TURN) if branch else 0
            if turned:
                self.grow(level + 1, turned, self.origin, self.origin_step, 1, 0, branch)
        self.enter(level, count, ahead, step, way, owed, self.branch(shape, step))
        if self.reader.bends == self.pivot_tiles or not self.position.free[ahead]:
            return
        bent: Int
        for bent in range(3):
            branch = self.branch(shape, bent) if bent != step else NO_SHAPE
            if branch:
                self.reader.add_pivot(ahead, step if way > 0 else bent, bent if way > 0 else step)
                self.enter(
                    level, count, ahead + way * self.position.strides[bent], bent, way, owed, branch
                )
                self.reader.remove_pivot()

    def enter(
        self, level: Int, count: Int, cell: Int, step: Int, way: Int, owed: Int, shape: Int
    ) -> None:
        """Read the old letter in a cell, or lay a new one there.

        Cross-checks know only the old letters. A bent word that comes back to a row can change
        a side run there, by adding a second new letter to it or by taking all of it into the main
        word. So a letter that passes only the loose check is let through *on credit*. `owed` is
        then the last cell at which the word can come back to that row, or else 0.
        """
        if shape == NO_SHAPE:
            return
        row: U32 = bit(cell % WIDTH)
        if owed:
            if not leads_to(cell, owed, way):
                return
            if row == bit(owed % WIDTH):
                owed = 0
        may_meet_old: Flag = self.through and way > 0
        rows: U32 = self.rows
        if self.position.letters[cell]:
            if may_meet_old:
                count = self.follow(level, count, self.position.letters[cell])
                if count:
                    self.rows |= row
                    self.grow(level + 1, count, cell, step, way, owed, shape)
                    self.rows = rows
            return
        if not self.position.free[cell] or self.reader.placed == self.letter_tiles:
            return
        if self.position.letters[cell + way * self.position.strides[step]] and not may_meet_old:
            return
        if way < 0 and not self.through and self.position.anchor[cell] and cell != self.origin:
            return

        allowed: Symbols = self.position.cross_checks[3 * cell + step]
        on_credit: Symbols = (
            self.position.loose_checks[3 * cell + step] & ~allowed if self.pivot_tiles else 0
        )
        if on_credit:
            # Growing back, the rest of the word may yet come to this row from the origin.
            later: Int = self.last_chance(cell, 1) if way < 0 and cell != self.origin else 0
            if rows & row or (later > cell + WIDTH and leads_to(self.origin, later, 1)):
                allowed |= on_credit
                on_credit = 0
        self.rows |= row
        self.lay(level, count, cell, step, way, owed, shape, allowed)
        if on_credit and self.reader.bends < self.pivot_tiles:
            if cell == self.origin:
                self.lay(level, count, cell, step, way, owed, shape, on_credit)
            elif self.last_chance(cell, way):
                owed = owed or self.last_chance(cell, way)
                self.lay(level, count, cell, step, way, owed, shape, on_credit)
        self.rows = rows

    def last_chance(self, cell: Int, way: Int) -> Int:
        """The farthest cell of its row through which the word could change a cell's side run."""
        stride: Int = way * self.position.strides[LEVEL]
        end: Int = cell + stride
        while self.position.letters[end]:
            end += stride
        if self.position.free[end]:
            return end
        return end - stride if end - stride != cell else 0

    def follow(self, level: Int, count: Int, symbol: Int) -> Int:
        """Move the words that can take a symbol, which costs no tile, up a level."""
        kept: Int = (level + 1) * BATCH
        index: Int
        for index in range(level * BATCH, level * BATCH + count):
            self.node[kept] = self.node[index]
            self.state[kept] = self.state[index]
            kept += symbols_at(self.words.sets, self.node[index]) >> symbol & 1
        for index in range((level + 1) * BATCH, kept):
            child: U32 = child_index(self.words.sets, self.node[index], symbol)
            self.node[index] = self.words.nodes[child]
        return kept - (level + 1) * BATCH

    def lay(
        self,
        level: Int,
        count: Int,
        cell: Int,
        step: Int,
        way: Int,
        owed: Int,
        shape: Int,
        letters: Symbols,
    ) -> None:
        """Extend the batch by each of these letters that the rack can supply, and grow on."""
        if not letters:
            return
        unlocked: Int = self.locked_keys > 0 and self.position.key_space[cell] != 0
        self.locked_keys -= unlocked
        self.blanks += unlocked
        shift: Int = LETTERS_SHIFT + SYMBOL_BITS * self.reader.placed
        self.reader.add_letter(cell)
        next_symbols: Symbols = self.next_symbols(cell, step, way, shape)
        # The loops avoid branching on a word, because the processor could not predict it.
        first: Int = level * BATCH
        end: Int = first
        index: Int
        options: Symbols
        for index in range(first, first + count):
            state: U64 = self.state[index]
            has_blank: Int = state >> BLANKS_SHIFT & BLANKS_MASK < self.blanks
            held: Symbols = self.rack.letters[state & SUBSET_MASK] | LETTERS & -has_blank
            options = symbols_at(self.words.sets, self.node[index]) & letters & held
            self.parent[end] = index
            self.options[end] = options
            end += options != 0
        index = first
        first += BATCH
        kept: Int = first
        options = self.options[index]
        while index < end:
            waiting: Symbols = self.options[index + 1]
            letter: U64 = lowest(options)
            state = self.state[self.parent[index]]
            parent: U64 = self.node[self.parent[index]]
            child: U64 = self.words.nodes[child_index(self.words.sets, parent, letter)]
            tile: U32 = lowest_bit(state & self.rack.holders[letter])
            self.node[kept] = child
            self.state[kept] = state - tile + bit(BLANKS_SHIFT) * (tile == 0) + (letter << shift)
            kept += symbols_at(self.words.sets, child) & next_symbols != 0
            options &= options - 1
            is_done: Int = options == 0
            index += is_done
            options |= waiting & -is_done
            if kept == first + BATCH:
                self.grow(level + 1, BATCH, cell, step, way, owed, shape)
                kept = first
        if kept > first:
            self.grow(level + 1, kept - first, cell, step, way, owed, shape)
        self.reader.remove_letter()
        self.locked_keys += unlocked
        self.blanks -= unlocked

    def next_symbols(self, cell: Int, step: Int, way: Int, shape: Int) -> Symbols:
        """The symbols that might follow a new letter. Words that take none are dropped early."""
        ahead: Int = cell + way * self.position.strides[step]
        if self.position.letters[ahead]:
            return bit(self.position.letters[ahead])
        symbols: Symbols = bit(END) if self.bounds.own[shape] >= self.floor() else 0
        can_lay: Flag = self.reader.placed < self.letter_tiles
        can_bend: Flag = self.reader.bends < self.pivot_tiles
        if way < 0 and (can_lay or can_bend) and self.branch(shape, TURNED):
            symbols |= bit(TURN)
        if not self.position.free[ahead]:
            return symbols
        held: Symbols = (
            LETTERS if self.blanks or self.locked_keys else self.rack.letters[self.rack.whole]
        )
        bent: Int
        for bent in range(3):
            if (bent != step and not can_bend) or not self.branch(shape, bent):
                continue
            after: Int = ahead if bent == step else ahead + way * self.position.strides[bent]
            if self.position.letters[after]:
                symbols |= bit(self.position.letters[after])
            elif can_lay and self.pivot_tiles:
                symbols |= held & self.position.loose_checks[3 * after + bent]
            elif can_lay:
                symbols |= held & self.position.cross_checks[3 * after + bent]
        return symbols

    def finish(self, level: Int, count: Int) -> None:
        """Hand the batch's complete words to the Reader."""
        if not self.reader.placed:
            return
        begun: Flag = False
        index: Int
        for index in range(level * BATCH, level * BATCH + count):
            if symbols_at(self.words.sets, self.node[index]) & bit(END):
                if not begun and not self.reader.begin_shape(self.origin_step):
                    return
                begun = True
                self.work += 4
                state: U64 = self.state[index]
                self.reader.offer(state >> LETTERS_SHIFT, state & SUBSET_MASK)
