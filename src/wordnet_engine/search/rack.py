"""A rack, indexed for a search. A part of it is a number with a bit for each tile."""

from __future__ import annotations

import cython

from wordnet_engine.search.symbols import SYMBOL_VALUES

if not cython.compiled:
    from wordnet_engine.search.interpreted import LETTERS, U32, Int, bit, zeros


class Rack:
    def __init__(self, symbols: bytes = b"") -> None:
        if not cython.compiled:
            self.tiles, self.values = zeros(), zeros()
            # The tiles that bear each symbol, and the set of letters in each part of the rack.
            self.holders, self.letters = zeros(), zeros()
            # What a bot would add to a play's score for keeping each part. Otherwise 0.
            self.kept_worth = zeros()
            # Room for an Evaluation, which threads share, to work that out in.
            self.tenths, self.with_newest = zeros(), zeros()
        values: bytes = SYMBOL_VALUES
        place: Int
        for place in range(32):
            self.values[place] = values[place]
        self.size = min(len(symbols), 8)
        for place in range(self.size):
            self.tiles[place] = symbols[place] & 31
        self.index()

    def index(self) -> None:
        """Call after changing `tiles` or `size`."""
        place: Int
        for place in range(32):
            self.holders[place] = 0
        for place in range(self.size):
            self.holders[self.tiles[place]] |= bit(place)
            letter: U32 = bit(self.tiles[place]) & LETTERS
            half: Int = bit(place)
            part: Int
            for part in range(half):
                self.letters[half + part] = self.letters[part] | letter
        self.whole = bit(self.size) - 1
