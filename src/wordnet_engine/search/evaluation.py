"""What the tiles kept after a play are worth, compared with drawing others in their place."""

from __future__ import annotations

import cython

from wordnet_engine.search.symbols import SYMBOLS

if not cython.compiled:
    from wordnet_engine.search.interpreted import Int, bit, lowest, zeros
    from wordnet_engine.search.rack import Rack


class Evaluation:
    """A value for each tile plus one for each pair of tiles, in tenths of a point.

    A line of the table has a tile, its own value, and its value together with the tile of each
    line up to and including its own.
    """

    def __init__(self, table: str) -> None:
        if not cython.compiled:
            self.singles, self.pairs = zeros(), zeros()
        rows = [line.split() for line in table.strip().splitlines()]
        symbols = [SYMBOLS[row[0]] for row in rows]
        for symbol, row in zip(symbols, rows, strict=True):
            self.singles[symbol] = int(row[1])
            for other, value in zip(symbols, row[2:], strict=False):
                self.pairs[32 * symbol + other] = self.pairs[32 * other + symbol] = int(value)

    def appraise(self, rack: Rack, percent: Int) -> None:
        """Fill in the worth of every part of a rack, in whole points, scaled by a percentage."""
        place: Int
        for place in range(rack.size):
            newest: Int = rack.tiles[place]
            half: Int = bit(place)
            rack.with_newest[0] = self.singles[newest]
            part: Int
            for part in range(1, half):
                pair: Int = self.pairs[32 * newest + rack.tiles[lowest(part)]]
                rack.with_newest[part] = rack.with_newest[part & (part - 1)] + pair
            for part in range(half):
                rack.tenths[half + part] = rack.tenths[part] + rack.with_newest[part]
                # Shifted above zero, where C and Python round alike.
                scaled: Int = rack.tenths[half + part] * percent + 10_000_500
                rack.kept_worth[half + part] = scaled // 1000 - 10_000
