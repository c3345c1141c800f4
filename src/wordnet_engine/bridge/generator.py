"""Finds every Bridge play. docs/engine-internals.md explains why the search has this shape.

Each play is grown once, from one seed. A play that goes *through* old letters grows from the
first run of them in its word. A play that only lies *beside* old letters grows from the first
anchor that it covers. A word grows back to its first letter, turns, and grows onward.

A partial word is a GADDAG node, the symbols that may follow, and a packed state:

    bits  0-10  the cursor: the spot to fill next, plus BESIDE and ONWARD
    bits 11-21  the cursor to take at the turn
    bits 24-31  the subset of the rack still held
    bits 32-63  where each tile of the rack lies, which is the `low` of bridge/packing.py
"""

from __future__ import annotations

import cython

from wordnet_engine.bridge.position import COLUMN_SPOTS
from wordnet_engine.bridge.setup import BRIDGE_POINTS
from wordnet_engine.values.board import Board
from wordnet_engine.values.budget import NO_LIMIT, Budget
from wordnet_engine.values.tiles import Tiles

if not cython.compiled:
    from wordnet_engine.bridge.bounds import Bounds
    from wordnet_engine.bridge.position import (
        LAST_PLACE,
        LINE,
        LINES,
        ON_BOARD,
        PLACE_BITS,
        PLACE_MASK,
        ROWS,
        SPOTS,
        Position,
    )
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import (
        BATCH,
        END,
        RACK_ROOM,
        SUBSET_MASK,
        TURN,
        U8,
        U16,
        U32,
        U64,
        Flag,
        Int,
        Symbols,
        bit,
        child_index,
        highest,
        lowest,
        lowest_bit,
        prefetch,
        symbols_at,
        zeros,
    )
    from wordnet_engine.search.rack import Rack
    from wordnet_engine.search.ranking import Ranking

    BESIDE, ONWARD, CURSOR_MASK = 512, 1024, 2047
    TURN_SHIFT, HELD_SHIFT, PLACES_SHIFT = 11, 24, 32
    FEW_SEEDS = 6

_IDLE: list[Generator] = []
"""Generators to use again, one for each search at a time. A new one has 70 kB to clear."""


def search(
    board: Board,
    rack: Tiles,
    words: Gaddag,
    seat: Int,
    start: Int,
    best: Int,
    count: Flag,
    budget: Budget,
) -> Ranking:
    position, held, ranking = Position(board), Rack(board.alphabet, rack), Ranking(best)
    generator: Generator
    try:
        generator = _IDLE.pop()
        generator.take_up(words, position, held, ranking)
    except IndexError:
        generator = Generator(words, position, held, ranking)
    generator.counting = count
    generator.most_steps = budget.left
    spot: Int = COLUMN_SPOTS[start]
    with cython.nogil:
        generator.run(seat, spot)
    steps = generator.steps
    _IDLE.append(generator)
    budget.spend(steps)
    return ranking


def leading_to(starts: U32, passable: U32) -> U32:
    """The passable places from which a word can grow back over others to one of the starts."""
    starts &= passable
    # The carry of an addition runs up each stretch of passable places.
    return ((starts + passable) ^ passable | starts) & passable


class Generator:
    def __init__(self, words: Gaddag, position: Position, rack: Rack, ranking: Ranking) -> None:
        self.take_up(words, position, rack, ranking)
        if not cython.compiled:
            # By cursor: the rack's tiles that may be laid there, and the symbols that take no tile.
            self.allowed, self.given = zeros(), zeros()
            # The partial words: a batch for each number of symbols read.
            self.node, self.options, self.state = zeros(), zeros(), zeros()
            # The batch of steps being taken: each one's symbol, node's index, and state.
            self.symbol, self.child, self.moved = zeros(), zeros(), zeros()
            # The symbols that may follow each step, and the states of those that complete a word.
            self.ahead, self.found = zeros(), zeros()
            # By place: its bit. By tile of the rack: its face value.
            self.place_bits, self.face_values = zeros(), zeros()
        place: Int
        for place in range(LINE):
            self.place_bits[place] = bit(place)
        for place in range(SPOTS):
            self.given[ONWARD + BESIDE + place] = bit(END)

    def take_up(self, words: Gaddag, position: Position, rack: Rack, ranking: Ranking) -> None:
        self.words = words
        self.position = position
        self.rack = rack
        self.ranking = ranking
        # Whether the ranking's total must be right, so that no play may be skipped.
        self.counting: Flag = False
        self.bounds = Bounds(position, rack)
        self.steps = 0
        self.most_steps = NO_LIMIT

    def run(self, seat: Int, start: Int) -> None:
        self.ranking.clear()
        self.position.find_anchors(seat, start)
        self.position.survey(self.words, self.rack, self.rack.letters[self.rack.whole])
        tile: Int
        for tile in range(self.rack.size):
            self.face_values[tile] = self.rack.values[self.rack.tiles[tile]]
        count: Int = 0
        line: Int
        if self.counting:
            for line in range(1, ROWS + LAST_PLACE + 1):
                if self.position.anchors[line]:
                    count = self.seed(line, ON_BOARD, count)
        else:
            # The likeliest lines go first, a few seeds at a time, to raise the floor early.
            self.bounds.survey()
            line = self.bounds.next_line(self.ranking.floor)
            while line:
                count = self.seed(line, self.bounds.starts(line, self.ranking.floor), count)
                if count >= FEW_SEEDS:
                    self.extend(0, count)
                    count = 0
                line = self.bounds.next_line(self.ranking.floor)
        self.extend(0, count)

    def fill_tables(self, line: Int, starts: U32) -> U32:
        """Fill `allowed` and `given` for a line, in which words may begin only at `starts`.

        No word may grow back onto an earlier seed, and a BESIDE word may meet no old letter.
        Either word belongs to another seed, and would be found twice. Returns the places
        from which a BESIDE word can grow.
        """
        filled: U32 = self.position.filled[line]
        free: U16 = ~filled & ON_BOARD
        apart: U16 = free & ~(filled << 1 | filled >> 1)
        back: U16 = leading_to(starts, free & ~(filled << 1))
        back_apart: U16 = leading_to(starts, apart & ~self.position.anchors[line])
        first: Int = line * LINE
        place: Int
        # With masks from a table, the compiler can fill several places at once.
        for place in range(LINE):
            here: U16 = self.place_bits[place]
            fitting: U8 = self.position.fitting[first + place]
            self.allowed[first + place] = fitting if back & here else 0
            self.allowed[BESIDE + first + place] = fitting if back_apart & here else 0
            self.allowed[ONWARD + first + place] = fitting if free & here else 0
            self.allowed[ONWARD + BESIDE + first + place] = fitting if apart & here else 0
        for place in range(LINE):
            stop: Symbols = (bit(TURN) | bit(END)) * (starts >> 1 >> place & 1)
            self.given[first + place] = self.given[BESIDE + first + place] = stop
            self.given[ONWARD + first + place] = bit(END)
        while filled:
            spot: Int = first + lowest(filled)
            filled &= filled - 1
            self.given[ONWARD + spot] = bit(self.position.letters[spot])
        return apart & (starts | back_apart << 1)

    def seed(self, line: Int, starts: U32, count: Int) -> Int:
        """Add a line's seeds to the `count` that are waiting, and return the new count."""
        anchors: U32 = self.position.anchors[line] & self.fill_tables(line, starts)
        filled: U32 = self.position.filled[line]
        held: Symbols = self.rack.letters[self.rack.whole]
        spot: Int
        firsts: U32 = filled & ~(filled << 1)
        lasts: U32 = filled & ~(filled >> 1)
        while lasts:
            spot = line * LINE + lowest(firsts) - 1
            last: Int = line * LINE + lowest(lasts)
            firsts &= firsts - 1
            lasts &= lasts - 1
            node: U64 = self.words.read_back(self.words.root, self.position.letters, last, 1)
            options: Symbols = self.rack.letters[self.allowed[spot] & self.rack.whole]
            options |= self.given[spot] & bit(TURN)
            options &= symbols_at(self.words.sets, node)
            count = self.add_seed(count, node, options, spot, ONWARD + last + 1)
        while anchors:
            spot = line * LINE + lowest(anchors)
            anchors &= anchors - 1
            options = self.position.cross_checks[spot] & held
            options &= symbols_at(self.words.sets, self.words.root)
            spot += BESIDE
            count = self.add_seed(count, self.words.root, options, spot, ONWARD + spot + 1)
        return count

    def add_seed(self, count: Int, node: U64, options: Symbols, cursor: Int, turn: Int) -> Int:
        if count == BATCH:
            self.extend(0, count)
            count = 0
        if not self.allowed[turn] & self.rack.whole:
            # No tile can follow the turn, so no word from this seed need take it.
            options &= ~bit(TURN)
            # The first tile of a BESIDE word lies on its anchor, which `allowed` bars to others.
            back: Int = cursor - (cursor >= BESIDE)
            self.given[back] &= ~bit(TURN)
            while self.allowed[back]:
                back -= 1
                self.given[back] &= ~bit(TURN)
        self.node[count] = node
        self.options[count] = options
        self.state[count] = self.rack.whole << HELD_SHIFT | turn << TURN_SHIFT | cursor
        return count + (options != 0)

    def extend(self, level: Int, count: Int) -> None:
        """Take every step that the partial words of one level allow, a batch at a time."""
        index: U64 = level * BATCH
        end: U64 = index + count
        while index < end and self.steps <= self.most_steps:
            steps: Int = 0
            options: Symbols = self.options[index]
            while index < end and steps < BATCH:
                waiting: Symbols = self.options[index + 1]
                symbol: Int = lowest(options)
                self.symbol[steps] = symbol
                self.moved[steps] = self.state[index]
                self.child[steps] = child_index(self.words.sets, self.node[index], symbol)
                prefetch(self.words.nodes, self.child[steps])
                steps += 1
                options &= options - 1
                is_done: U64 = options == 0
                index += is_done
                options |= waiting & -is_done
            if index < end:
                self.options[index] = options
            self.steps += steps
            self.move(steps)
            self.extend(level + 1, self.sift(level + 1, steps))

    def move(self, count: Int) -> None:
        """Work out the state after each step, and what the board and the rack allow next.

        This and `sift` are the hottest loops. They mask or multiply wherever they might branch,
        because the processor could not predict the branches.
        """
        step: Int
        for step in range(count):
            state: U64 = self.moved[step]
            symbol: Int = self.symbol[step]
            cursor: Int = state & CURSOR_MASK
            # An old letter or the turn takes no tile, and then the next lines change nothing.
            is_new: Int = self.position.letters[cursor & (SPOTS - 1)] == 0
            tile: U64 = lowest_bit(state >> HELD_SHIFT & self.rack.holders[symbol] & -is_new)
            ahead: Int = cursor + (cursor >= ONWARD) * 2 - 1
            turn: Int = state >> TURN_SHIFT & CURSOR_MASK
            ahead = turn if symbol == TURN else ahead
            state += ahead - cursor - (tile << HELD_SHIFT)
            playable: U32 = state >> HELD_SHIFT & self.allowed[ahead]
            self.ahead[step] = self.rack.letters[playable] | self.given[ahead]
            # The fourth power of bit n is bit 4n, which is where that tile's place goes.
            square: U64 = tile * tile
            self.moved[step] = state + (square * square * (cursor & PLACE_MASK) << PLACES_SHIFT)

    def sift(self, level: Int, count: Int) -> Int:
        """Record the steps that complete a word, and keep those that can go on."""
        kept: U64 = level * BATCH
        words: U64 = 0
        step: U64
        for step in range(count):
            state: U64 = self.moved[step]
            node: U64 = self.words.nodes[self.child[step]]
            options: Symbols = symbols_at(self.words.sets, node) & self.ahead[step]
            self.found[words] = state
            words += options >> END & 1
            options &= ~bit(END)
            self.node[kept] = node
            self.options[kept] = options
            self.state[kept] = state
            kept += options != 0
        for step in range(words):
            self.record(self.found[step])
        return kept - level * BATCH

    def record(self, state: U64) -> None:
        """Score a finished word and offer it to the ranking, if it is a legal play."""
        line: Int = state >> PLACE_BITS & (LINES - 1)
        places: U32 = state >> PLACES_SHIFT
        covered: U32 = 0
        score: Int = 0
        tile: Int
        # A tile that is kept has place 0, where nothing scores.
        for tile in range(RACK_ROOM):
            place: Int = places >> PLACE_BITS * tile & PLACE_MASK
            spot: Int = line * LINE + place
            score += (
                self.position.points[spot] + self.face_values[tile] * self.position.weight[spot]
            )
            covered |= bit(place)
        covered &= ON_BOARD
        if not covered & self.position.anchors[line]:
            return
        first: Int = line * LINE + lowest(covered)
        last: Int = line * LINE + highest(covered)
        # A single tile that makes a word both ways belongs to its row.
        if first == last and line < ROWS and self.position.weight[first] == 2:
            return
        score += self.position.old_upto[last] - self.position.old_before[first]
        score += BRIDGE_POINTS * (covered & self.position.bridging[line] != 0)
        leave: U32 = state >> HELD_SHIFT & SUBSET_MASK
        self.ranking.offer(score + self.rack.leave_values[leave], score, leave, line, places)
