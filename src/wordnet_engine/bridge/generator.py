"""Finds every Bridge play. docs/engine-internals.md explains why the search has this shape.

Each play is grown once, from one seed. A play that goes *through* old letters grows from the
first run of them in its word. A play that only lies *beside* old letters grows from the first
anchor that it covers. A word grows back to its first letter, turns, and grows onward.

A partial word is a GADDAG node, the symbols that may follow, and a packed state:

    bits  0-7   the subset of the rack still held
    bits  8-18  the cursor: the spot to fill next, plus BESIDE and ONWARD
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

    BESIDE, ONWARD, CURSOR_MASK, TURNING = 512, 1024, 2047, 2048
    CURSOR_SHIFT, PLACES_SHIFT = 8, 32
    FEW_WORDS = 6

_IDLE: list[Generator] = []
"""Generators to use again, one for each search at a time. A new one has 90 kB to clear."""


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
    ranking: Ranking = Ranking(best)
    generator: Generator
    try:
        generator = _IDLE.pop()
    except IndexError:
        generator = Generator(words, Position(board), Rack(board.alphabet), ranking)
    generator.words = words
    generator.ranking = ranking
    generator.position.take_up(board)
    generator.rack.take_up(board.alphabet, rack)
    generator.steps = 0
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
        self.words = words
        self.position = position
        self.rack = rack
        self.ranking = ranking
        # Whether the ranking's total must be right, so that no play may be skipped.
        self.counting: Flag = False
        self.bounds = Bounds(position, rack)
        self.size = self.steps = 0
        self.most_steps = NO_LIMIT
        if not cython.compiled:
            # By cursor: the rack's tiles that may be laid there, and the symbols that take no tile.
            self.allowed, self.given = zeros(), zeros()
            # By cursor: the tiles that a letter is taken from, which are none for an old letter.
            self.takes = zeros()
            # By cursor: the next one after a letter; and at TURNING more, that after the turn.
            self.following = zeros()
            # The stack of partial words.
            self.node, self.options, self.state = zeros(), zeros(), zeros()
            # The batch of steps being taken: each one's node's index, and state.
            self.child, self.moved = zeros(), zeros()
            # The symbols that may follow each step, and the states of those that complete a word.
            self.ahead, self.found = zeros(), zeros()
            # By place: its bit. By tile of the rack: its face value.
            self.place_bits, self.face_values = zeros(), zeros()
            # By a tile's bit: the state's 1 for the place where it lies.
            self.place_units = zeros()
        place: Int
        for place in range(LINE):
            self.place_bits[place] = bit(place)
        for place in range(RACK_ROOM):
            self.place_units[bit(place)] = bit(PLACES_SHIFT + PLACE_BITS * place)
        for place in range(CURSOR_MASK + 1):
            self.takes[place] = SUBSET_MASK
            self.following[place] = place + 1 if place >= ONWARD else max(place - 1, 0)
        for place in range(SPOTS):
            self.given[ONWARD + BESIDE + place] = bit(END)

    def run(self, seat: Int, start: Int) -> None:
        self.ranking.clear()
        self.position.find_anchors(seat, start)
        self.position.survey(self.words, self.rack, self.rack.letters[self.rack.whole])
        tile: Int
        for tile in range(self.rack.size):
            self.face_values[tile] = self.rack.values[self.rack.tiles[tile]]
        self.size = 0
        line: Int
        if self.counting:
            for line in range(1, ROWS + LAST_PLACE + 1):
                if self.position.anchors[line] and self.steps <= self.most_steps:
                    self.seed(line, ON_BOARD)
                    self.grow(BATCH)
        else:
            # The likeliest lines go first, a few words at a time, to raise the floor early.
            self.bounds.survey()
            line = self.bounds.next_line(self.ranking.floor)
            while line and self.steps <= self.most_steps:
                self.seed(line, self.bounds.starts(line, self.ranking.floor))
                self.grow(FEW_WORDS)
                line = self.bounds.next_line(self.ranking.floor)
        self.grow(0)

    def fill_tables(self, line: Int, starts: U32) -> U32:
        """Fill the tables by cursor for a line, in which words may begin only at `starts`.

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
            self.takes[ONWARD + first + place] = SUBSET_MASK if free & here else 0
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

    def seed(self, line: Int, starts: U32) -> None:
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
            node: U64 = self.position.run_nodes[last]
            options: Symbols = self.rack.letters[self.allowed[spot] & self.rack.whole]
            options |= self.given[spot] & bit(TURN)
            options &= symbols_at(self.words.sets, node)
            self.add_seed(node, options, spot, ONWARD + last + 1)
        while anchors:
            spot = line * LINE + lowest(anchors)
            anchors &= anchors - 1
            options = self.position.cross_checks[spot] & held
            options &= symbols_at(self.words.sets, self.words.root)
            spot += BESIDE
            self.add_seed(self.words.root, options, spot, ONWARD + spot + 1)

    def add_seed(self, node: U64, options: Symbols, cursor: Int, turn: Int) -> None:
        # If no tile can follow the turn, no word from this seed need take it.
        useless: Symbols = bit(TURN) * (self.allowed[turn] & self.rack.whole == 0)
        options &= ~useless
        # The first tile of a BESIDE word lies on its anchor, which `allowed` bars to others.
        back: Int = cursor - (cursor >= BESIDE)
        # Each spot that the word can grow back to is this seed's alone, so it can hold the turn.
        goes_on: Flag = True
        while goes_on:
            self.following[TURNING + back] = turn
            self.given[back] &= ~useless
            goes_on = self.allowed[back]
            back -= 1
        self.node[self.size] = node
        self.options[self.size] = options
        self.state[self.size] = cursor << CURSOR_SHIFT | self.rack.whole
        self.size += options != 0

    def grow(self, most: U64) -> None:
        """Take steps from the top of the stack, until it holds no more than so many words."""
        while self.size > most and self.steps <= self.most_steps:
            count: U64 = min(self.size, BATCH)
            self.steps += count
            self.move(count)
            self.sift(count)

    def move(self, count: U64) -> None:
        """Take one step for each of the top words, and drop those that have no other left.

        This and `sift` are the hottest loops. They mask or multiply wherever they might branch,
        because the processor could not predict the branches.
        """
        first: U64 = self.size - count
        kept: U64 = first
        step: U64
        for step in range(count):
            node: U64 = self.node[first + step]
            options: Symbols = self.options[first + step]
            state: U64 = self.state[first + step]
            symbol: U64 = lowest(options)
            turning: U64 = (options & bit(TURN)) * (TURNING >> TURN)
            options &= options - 1
            self.node[kept] = node
            self.options[kept] = options
            self.state[kept] = state
            kept += options != 0
            self.child[step] = child_index(self.words.sets, node, symbol)
            prefetch(self.words.nodes, self.child[step])

            cursor: U64 = state >> CURSOR_SHIFT & CURSOR_MASK
            # An old letter or the turn takes no tile, and then it has no place either.
            tile: U64 = lowest_bit(state & self.rack.holders[symbol] & self.takes[cursor])
            ahead: U64 = self.following[turning + cursor]
            state += (ahead << CURSOR_SHIFT) - (cursor << CURSOR_SHIFT) - tile
            self.ahead[step] = self.rack.letters[state & self.allowed[ahead]] | self.given[ahead]
            self.moved[step] = state + self.place_units[tile] * (cursor & PLACE_MASK)
        self.size = kept

    def sift(self, count: U64) -> None:
        """Record the steps that complete a word, and stack those that can go on."""
        kept: U64 = self.size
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
        self.size = kept
        for step in range(words if self.counting else self.drop_hopeless(words)):
            self.record(self.found[step])

    def drop_hopeless(self, words: U64) -> U64:
        """Keep the finished words whose tiles might rank, and return how many they are."""
        kept: U64 = 0
        index: U64
        for index in range(words):
            state: U64 = self.found[index]
            leave: U64 = state & SUBSET_MASK
            most: Int = self.bounds.tile_points[self.rack.whole - leave]
            most += self.bounds.board_points[state >> CURSOR_SHIFT + PLACE_BITS & (LINES - 1)]
            self.found[kept] = state
            kept += most + self.rack.leave_values[leave] >= self.ranking.floor
        return kept

    def record(self, state: U64) -> None:
        """Score a finished word and offer it to the ranking, if it is a legal play."""
        line: Int = state >> CURSOR_SHIFT + PLACE_BITS & (LINES - 1)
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
        leave: U32 = state & SUBSET_MASK
        self.ranking.offer(score + self.rack.leave_values[leave], score, leave, line, places)
