"""Finds every Bridge play. docs/architecture.md explains why the search has this shape.

Each play is grown once, from one seed. A play that goes *through* old letters grows from the
first run of them in its word. A play that only lies *beside* old letters grows from the first
anchor that it covers. A word grows back to its first letter, turns, and grows onward.

A partial word is a GADDAG node, the symbols that may follow, and a packed state:

    bits  0-10  the cursor: the spot to fill next, plus BESIDE and ONWARD
    bits 11-21  the cursor to take at the turn
    bits 24-31  the part of the rack still held
    bits 32-63  four for each tile of the rack: the place where it lies, or 0
"""

from __future__ import annotations

import cython

from wordnet_engine.board import Board
from wordnet_engine.bridge.position import SPOTS
from wordnet_engine.placements import Placement
from wordnet_engine.plays import Found, Play
from wordnet_engine.search.symbols import TILES, symbols_of
from wordnet_engine.tiles import Tiles

if not cython.compiled:
    from wordnet_engine.bridge.position import Position
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.search.interpreted import (
        BATCH,
        END,
        LETTERS,
        TURN,
        U32,
        U64,
        Int,
        bit,
        child_index,
        highest,
        lowest,
        lowest_bit,
        prefetch,
        zeros,
    )
    from wordnet_engine.search.rack import Rack
    from wordnet_engine.search.ranking import Ranking

    BESIDE, ONWARD = 512, 1024


def search(board: Board, rack: Tiles, words: Gaddag, seat: Int, start: Int, best: Int) -> Found:
    symbols = symbols_of(rack)
    generator: Generator = Generator(words, Position(board), Rack(symbols), Ranking(best))
    spot: Int = SPOTS[start]
    with cython.nogil:
        generator.run(seat, spot)
    return PackedPlays(generator.ranking, symbols)


class PackedPlays:
    def __init__(self, ranking: Ranking, symbols: bytes) -> None:
        self.total = ranking.total
        self.packed = ranking.packed
        self._symbols = symbols

    def unpack(self, packed: int) -> Play:
        line, places = packed >> 64 & 31, packed & 0xFFFFFFFF
        laid = sorted(
            [
                (places >> 4 * index & 15, TILES[symbol])
                for index, symbol in enumerate(self._symbols)
                if places >> 4 * index & 15
            ]
        )
        cells = [(line, place) if line < 16 else (place, line - 16) for place, _ in laid]
        tiles = [
            Placement(f"{chr(64 + column)}{row}", tile)
            for (column, row), (_, tile) in zip(cells, laid, strict=True)
        ]
        return Play(tuple(tiles), packed >> 128 & 0xFFFFFF)


class Generator:
    def __init__(self, words: Gaddag, position: Position, rack: Rack, ranking: Ranking) -> None:
        self.words = words
        self.position = position
        self.rack = rack
        self.ranking = ranking
        if not cython.compiled:
            # By cursor: the symbols that the board allows there.
            self.allowed = zeros()
            # The partial words: a batch for each number of symbols read.
            self.node, self.options, self.state = zeros(), zeros(), zeros()
            # One batch of steps on their way to the next level, and the words that they end.
            self.parent, self.symbol, self.child, self.found = zeros(), zeros(), zeros(), zeros()

    def run(self, seat: Int, start: Int) -> None:
        self.ranking.clear()
        self.position.find_anchors(seat, start)
        self.position.survey(self.words, self.rack)
        count: Int = 0
        line: Int
        for line in range(1, 30):
            if self.position.anchors[line]:
                self.fence(line)
                count = self.seed(line, count)
        self.extend(0, count)

    def fence(self, line: Int) -> None:
        """Fill `allowed`, so that no word grows onto a seed that comes before its own."""
        filled: U32 = self.position.filled[line]
        free: U32 = ~filled & 0x3FFE
        back: U32 = free & ~(filled << 1)
        apart: U32 = back & ~(filled >> 1)
        back_apart: U32 = apart & ~self.position.anchors[line]
        place: Int
        for place in range(15):
            spot: Int = line * 16 + place
            fits: U32 = self.position.fits[spot]
            stop: U32 = bit(TURN) | bit(END)
            self.allowed[spot] = fits * (back >> place & 1) | stop
            self.allowed[BESIDE + spot] = fits * (back_apart >> place & 1) | stop
            self.allowed[ONWARD + BESIDE + spot] = fits * (apart >> place & 1) | stop
            self.allowed[ONWARD + spot] = (fits * (free >> place & 1) | stop) * (
                ~filled >> place & 1
            )

    def seed(self, line: Int, count: Int) -> Int:
        filled: U32 = self.position.filled[line]
        held: U32 = self.rack.letters[self.rack.whole]
        spot: Int
        firsts: U32 = filled & ~(filled << 1)
        lasts: U32 = filled & ~(filled >> 1)
        while lasts:
            spot = line * 16 + lowest(firsts) - 1
            last: Int = line * 16 + lowest(lasts)
            firsts &= firsts - 1
            lasts &= lasts - 1
            node: U64 = self.words.read_back(self.words.root, self.position.letters, last, 1)
            options: U32 = node & self.allowed[spot] & (held | bit(TURN))
            count = self.add_seed(count, node, options, spot, ONWARD + last + 1)
        anchors: U32 = self.position.anchors[line] & ~(filled << 1 | filled >> 1)
        while anchors:
            spot = line * 16 + lowest(anchors)
            anchors &= anchors - 1
            options = self.words.root & self.position.fits[spot] & held
            spot += BESIDE
            count = self.add_seed(count, self.words.root, options, spot, ONWARD + spot + 1)
        return count

    def add_seed(self, count: Int, node: U64, options: U32, cursor: Int, turn: Int) -> Int:
        if count == BATCH:
            self.extend(0, count)
            count = 0
        self.node[count] = node
        self.options[count] = options
        self.state[count] = self.rack.whole << 24 | turn << 11 | cursor
        return count + (options != 0)

    def extend(self, level: Int, count: Int) -> None:
        """Take every step that the partial words of one level allow, a batch at a time."""
        index: Int = level * BATCH
        end: Int = index + count
        while index < end:
            steps: Int = 0
            while index < end and steps < BATCH:
                options: U32 = self.options[index]
                symbol: Int = lowest(options)
                self.parent[steps] = index
                self.symbol[steps] = symbol
                self.child[steps] = child_index(self.node[index], symbol)
                prefetch(self.words.nodes, self.child[steps])
                steps += 1
                options &= options - 1
                self.options[index] = options
                index += options == 0
            self.extend(level + 1, self.sift(level + 1, steps))

    def sift(self, level: Int, count: Int) -> Int:
        """Record the steps that complete a word, and keep those that can go on."""
        kept: Int = level * BATCH
        words: Int = 0
        step: Int
        for step in range(count):
            state: U64 = self.state[self.parent[step]]
            symbol: Int = self.symbol[step]
            cursor: Int = state & 2047
            # An old letter or the turn takes no tile, and then the next lines change nothing.
            is_new: Int = self.position.letters[cursor & 511] == 0
            tile: U64 = lowest_bit(state >> 24 & self.rack.holders[symbol] * is_new)
            # The fourth power of bit n is bit 4n, which is where that tile's place goes.
            square: U64 = tile * tile
            state += (square * square * (cursor & 15) << 32) - (tile << 24)
            ahead: Int = cursor + (cursor >> 10) * 2 - 1
            turn: Int = state >> 11 & 2047
            ahead += (turn - ahead) * (symbol == TURN)
            state = state - cursor + ahead

            held: U32 = self.rack.letters[state >> 24 & 255] | bit(TURN) | bit(END)
            old: U32 = bit(self.position.letters[ahead & 511])
            node: U64 = self.words.nodes[self.child[step]]
            options: U32 = node & (self.allowed[ahead] & held | old)
            self.found[words] = state
            words += options >> END
            options &= LETTERS | bit(TURN)
            self.node[kept] = node
            self.options[kept] = options
            self.state[kept] = state
            kept += options != 0
        for step in range(words):
            self.record(self.found[step])
        return kept - level * BATCH

    def record(self, state: U64) -> None:
        line: Int = state >> 4 & 31
        places: U32 = state >> 32
        covered: U32 = 0
        score: Int = 0
        tile: Int
        for tile in range(self.rack.size):
            place: Int = places >> 4 * tile & 15
            spot: Int = line * 16 + place
            value: Int = self.rack.values[self.rack.tiles[tile]] * self.position.weight[spot]
            score += (self.position.points[spot] + value) * (place != 0)
            covered |= bit(place)
        covered &= 0x3FFE
        if not covered & self.position.anchors[line]:
            return
        first: Int = line * 16 + lowest(covered)
        last: Int = line * 16 + highest(covered)
        # A single tile that makes a word both ways belongs to its row.
        if first == last and line < 16 and self.position.weight[first] == 2:
            return
        score += self.position.old_upto[last] - self.position.old_before[first]
        score += 75 * (covered & self.position.rival[line] != 0)
        kept: U32 = state >> 24 & 255
        self.ranking.offer(score + self.rack.kept_worth[kept], score, kept, line, places)
