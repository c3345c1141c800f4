"""The value of a leave: the tiles kept after a play, compared with drawing others instead."""

from __future__ import annotations

import cython

from wordnet_engine.lexicon.alphabet import Alphabet

if not cython.compiled:
    from wordnet_engine.native.interpreted import SYMBOL_COUNT, Int, Row, bit, lowest, zeros
    from wordnet_engine.search.rack import Rack


class LeaveTable:
    """A leave's value is a value for each tile plus one for each pair, in tenths of a point.

    A tile's row holds its own value. Then come its values when paired with the tile of each row
    above, and last with another of itself.
    """

    def __init__(self, rows: dict[str, list[int]], alphabet: Alphabet) -> None:
        if not cython.compiled:
            self.singles, self.pairs = zeros(), zeros()
        symbols = [alphabet.symbols[tile] for tile in rows]
        for symbol, row in zip(symbols, rows.values(), strict=True):
            self.singles[symbol] = row[0]
            for other, value in zip(symbols, row[1:], strict=False):
                self.pairs[SYMBOL_COUNT * symbol + other] = value
                self.pairs[SYMBOL_COUNT * other + symbol] = value

    def value_of(self, tiles: Row, first: Int, size: Int) -> Int:
        """That of one leave, in tenths of a point."""
        tenths: Int = 0
        place: Int
        other: Int
        for place in range(first, first + size):
            tenths += self.singles[tiles[place]]
            for other in range(first, place):
                tenths += self.pairs[SYMBOL_COUNT * tiles[place] + tiles[other]]
        return tenths

    def value_leaves(self, rack: Rack, percent: Int) -> None:
        """Fill in `rack.leave_values`, in whole points, scaled by a percentage.

        Each tile in turn is added to every subset of the tiles before it.
        """
        place: Int
        for place in range(rack.size):
            newest: Int = rack.tiles[place]
            added: Int = bit(place)
            rack.gains[0] = self.singles[newest]
            subset: Int
            for subset in range(1, added):
                pair: Int = self.pairs[SYMBOL_COUNT * newest + rack.tiles[lowest(subset)]]
                rack.gains[subset] = rack.gains[subset & (subset - 1)] + pair
            for subset in range(added):
                rack.tenths[added + subset] = rack.tenths[subset] + rack.gains[subset]
                # C and Python round negative numbers differently, so divide a positive one.
                scaled: Int = rack.tenths[added + subset] * percent + 10_000_500
                rack.leave_values[added + subset] = scaled // 1000 - 10_000
