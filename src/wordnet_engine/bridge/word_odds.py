"""How many words a rack drawn at random can expect to make from a seed.

A seed's *table* has that number for each count of letters before the seed and after it, at
before × SPAN + after, supposing that each letter is one given tile of the rack. `ways` turns that
into any tiles of the rack. A table is worked out when it is first needed, and then kept.
"""

from __future__ import annotations

import math
from array import array

import cython

from wordnet_engine.bridge.setup import RACK_SIZE
from wordnet_engine.lexicon.alphabet import Alphabet

if not cython.compiled:
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import (
        END,
        FIRST_LETTER,
        LETTERS,
        RACK_ROOM,
        TURN,
        U64,
        WILD,
        Int,
        Real,
        Reals,
        Symbols,
        bit,
        child_index,
        lowest,
        mix,
        real_zeros,
        symbols_at,
        zeros,
    )
    from wordnet_engine.search.rack import Rack

    SPAN, TABLE = 9, 81
    # The parts of a word.
    START, MIDDLE, FINISH, PARTS = 0, 1, 2, 3
    MOST_TABLES, SLOTS, TABLES_A_BOARD = 4096, 8192, 600
    # The bit that tells an anchor's key from a node.
    ANCHOR_KEY = 63

# These two make the chances of a best score match those of real racks, on boards from self-play.
OVERLAP = 0.8
"""What each further tile multiplies a word's odds by: a rack with one long word often has more."""
CROWDING = 1.5
"""How quickly further words for an anchor cease to count, when few letters fit it."""
LAID_VALUE = 0.8
"""A tile that is laid is worth this share of the mean face value, as the dear ones stay behind."""


class WordOdds:
    def __init__(self, words: Gaddag, alphabet: Alphabet) -> None:
        self.words = words
        # An empty one, for its face values.
        self.rack = Rack(alphabet)
        self.odds: Reals = array("d", [0]) * (MOST_TABLES * TABLE)
        self.size = 0
        if not cython.compiled:
            # A hash table from a seed's key to its table's number. No table has the number 0.
            self.keys, self.numbers = zeros(), zeros()
            # By table: the most letters that any word has before the seed, and after it.
            self.most_before, self.most_after = zeros(), zeros()
            # By symbol: its share of the tiles. By count: the ways to pick tiles from a rack.
            self.shares, self.ways = real_zeros(), real_zeros()
            # By length: the odds of any word. At table × PARTS + part: an anchor's `fit`.
            self.totals, self.fits = real_zeros(), real_zeros()
        tiles = sum(alphabet.counts.values())
        for tile, count in alphabet.counts.items():
            self.shares[alphabet.symbols[tile]] = count / tiles
        points = sum([count * alphabet.values[tile] for tile, count in alphabet.counts.items()])
        # What a new tile's letter is taken to be worth, in halves of a point.
        self.usual_halves = round(2 * LAID_VALUE * points / tiles)
        for count in range(RACK_SIZE + 1):
            self.ways[count] = math.perm(RACK_SIZE, count) * math.prod([OVERLAP] * count)
        with cython.nogil:
            self.add_up_totals()

    def add_up_totals(self) -> None:
        letter: Int
        after: Int
        for letter in range(FIRST_LETTER, WILD):
            table: Int = self.through(self.words.step(self.words.root, letter))
            for after in range(SPAN):
                self.totals[1 + after] += self.shares[letter] * self.odds[table * TABLE + after]

    def make_room(self) -> None:
        """Call this before each board, so that no table is dropped while it is in use."""
        if self.size + TABLES_A_BOARD >= MOST_TABLES:
            self.size = 0
            slot: Int
            for slot in range(SLOTS):
                self.numbers[slot] = 0

    def through(self, node: U64) -> Int:
        """The number of the table for a run of old letters, given the node that it leads to."""
        slot: Int = self.slot_of(node)
        if not self.numbers[slot]:
            self.grow_back(self.add_table(slot, node), node, 0, 1)
        return self.numbers[slot]

    def beside(self, cross_check: Symbols) -> Int:
        """The number of the table for an anchor, whose own tile is part of the odds."""
        key: U64 = cross_check | bit(ANCHOR_KEY)
        slot: Int = self.slot_of(key)
        if self.numbers[slot]:
            return self.numbers[slot]
        table: Int = self.add_table(slot, key)
        allowed: Real = 0
        while cross_check:
            letter: Int = lowest(cross_check)
            cross_check &= cross_check - 1
            allowed += self.shares[letter]
            other: Int = self.through(self.words.step(self.words.root, letter))
            self.most_before[table] = max(self.most_before[table], self.most_before[other])
            self.most_after[table] = max(self.most_after[table], self.most_after[other])
            index: Int
            for index in range(TABLE):
                share: Real = self.shares[letter] * self.odds[other * TABLE + index]
                self.odds[table * TABLE + index] += share
        for index in range(PARTS):
            self.fits[table * PARTS + index] = self.fit(table, 1, index)
        self.discount(table, allowed)
        return table

    def fit(self, table: Int, length: Int, part: Int) -> Real:
        """What becomes of any words' odds, once a seed of that length must be in a part of them."""
        with_seed: Real = 0
        any_letters: Real = 0
        others: Int
        for others in range(2, RACK_ROOM - 1):
            # Long words matter most, since they score most.
            weight: Real = self.ways[others] * others * others
            # How many of the other letters may come before the seed.
            least: Int = 0 if part == START else 1 if part == MIDDLE else others
            before: Int
            for before in range(least, others if part == MIDDLE else least + 1):
                odds: Real = self.odds[table * TABLE + before * SPAN + others - before]
                with_seed += weight * odds
                any_letters += weight * self.totals[others + length]
        return with_seed / any_letters if any_letters > 0 else 0

    def discount(self, table: Int, share: Real) -> None:
        """Many words for an anchor are no use to the racks that lack its `share` of the tiles."""
        lacks: Real = 1
        _: Int
        for _ in range(RACK_ROOM):
            lacks *= 1 - share
        index: Int
        # If only letters without tiles fit, the table is empty.
        for index in range(TABLE if share > 0 else 0):
            tiles: Int = min(RACK_ROOM, 1 + index // SPAN + index % SPAN)
            plays: Real = self.odds[table * TABLE + index] * self.ways[tiles]
            self.odds[table * TABLE + index] /= 1 + CROWDING * plays * lacks / (1 - lacks)

    def slot_of(self, key: U64) -> Int:
        slot: Int = mix(key) & (SLOTS - 1)
        while self.numbers[slot] and self.keys[slot] != key:
            slot = (slot + 1) & (SLOTS - 1)
        return slot

    def add_table(self, slot: Int, key: U64) -> Int:
        self.size += 1
        self.keys[slot] = key
        self.numbers[slot] = self.size
        self.most_before[self.size] = self.most_after[self.size] = 0
        index: Int
        for index in range(TABLE):
            self.odds[self.size * TABLE + index] = 0
        return self.size

    def grow_back(self, table: Int, node: U64, before: Int, odds: Real) -> None:
        if symbols_at(self.words.sets, node) & bit(END) and before:
            self.add_word(table, before, 0, odds)
        if before == RACK_ROOM:
            return
        self.grow_onward(table, self.words.step(node, TURN), before, 0, odds)
        letters: Symbols = symbols_at(self.words.sets, node) & LETTERS
        while letters:
            letter: Int = lowest(letters)
            letters &= letters - 1
            child: U64 = self.words.nodes[child_index(self.words.sets, node, letter)]
            self.grow_back(table, child, before + 1, odds * self.shares[letter])

    def grow_onward(self, table: Int, node: U64, before: Int, after: Int, odds: Real) -> None:
        if symbols_at(self.words.sets, node) & bit(END):
            self.add_word(table, before, after, odds)
        if before + after == RACK_ROOM:
            return
        letters: Symbols = symbols_at(self.words.sets, node) & LETTERS
        while letters:
            letter: Int = lowest(letters)
            letters &= letters - 1
            child: U64 = self.words.nodes[child_index(self.words.sets, node, letter)]
            self.grow_onward(table, child, before, after + 1, odds * self.shares[letter])

    def add_word(self, table: Int, before: Int, after: Int, odds: Real) -> None:
        self.odds[table * TABLE + before * SPAN + after] += odds
        self.most_before[table] = max(self.most_before[table], before)
        self.most_after[table] = max(self.most_after[table], after)
