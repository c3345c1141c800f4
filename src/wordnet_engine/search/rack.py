"""A rack, indexed for a search. A *subset* of it, such as a leave, has a bit for each tile."""

from __future__ import annotations

import cython

from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.values.tiles import Tiles

if not cython.compiled:
    from wordnet_engine.native.interpreted import (
        LETTERS,
        RACK_ROOM,
        SYMBOL_COUNT,
        Int,
        Symbols,
        bit,
        zeros,
    )


class Rack:
    def __init__(self, alphabet: Alphabet, tiles: Tiles = ()) -> None:
        if not cython.compiled:
            self.tiles = zeros()
            # By symbol: its face value, and the subset of the tiles that bear it.
            self.values, self.holders = zeros(), zeros()
            # By subset: its letters, and its value as a leave, which is 0 except for the expert.
            self.letters, self.leave_values = zeros(), zeros()
            # Scratch space for a LeaveTable, which can have none of its own: threads share it.
            self.tenths, self.gains = zeros(), zeros()
        self.take_up(alphabet, tiles)

    def take_up(self, alphabet: Alphabet, tiles: Tiles) -> None:
        values: bytes = alphabet.symbol_values
        symbols = alphabet.symbols
        place: Int
        for place in range(SYMBOL_COUNT):
            self.values[place] = values[place]
        # The symbols are sorted, as by `symbols_of`, which is slower.
        self.size = 0
        for tile in tiles[:RACK_ROOM]:
            symbol: Int = symbols[tile]
            place = self.size
            while place and self.tiles[place - 1] > symbol:
                self.tiles[place] = self.tiles[place - 1]
                place -= 1
            self.tiles[place] = symbol
            self.size += 1
        self.index()

    def index(self) -> None:
        """Rebuild the tables. Call this after changing `tiles` or `size`."""
        place: Int
        for place in range(SYMBOL_COUNT):
            self.holders[place] = 0
        for place in range(self.size):
            self.holders[self.tiles[place]] |= bit(place)
            letter: Symbols = bit(self.tiles[place]) & LETTERS
            added: Int = bit(place)
            subset: Int
            for subset in range(added):
                self.letters[added + subset] = self.letters[subset] | letter
        self.whole = bit(self.size) - 1
