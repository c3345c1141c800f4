"""How a Bridge play's tiles lie in a Ranking.

`high` is the line. `low` has PLACE_BITS for each tile of the sorted rack: the place in that line
where the tile goes, or 0 if it is kept.
"""

from __future__ import annotations

from functools import cache

import cython

from wordnet_engine.bridge.position import COLUMN_SPOTS, NAMES
from wordnet_engine.bridge.setup import GRID
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.search.symbols import leave_after, take
from wordnet_engine.values.placements import Placement, Placements

if not cython.compiled:
    from wordnet_engine.bridge.position import LINE, PLACE_BITS, PLACE_MASK, crossing
    from wordnet_engine.native.interpreted import SYMBOL_BITS, SYMBOL_MASK, Int
    from wordnet_engine.search.ranking import Ranking


def spot_of(ranking: Ranking, entry: Int, tile: Int) -> Int:
    """Where a play lays that tile of the rack, or 0 if it keeps it."""
    place: Int = ranking.low(entry) >> PLACE_BITS * tile & PLACE_MASK
    line: Int = ranking.high(entry)
    return line * LINE + place if place else 0


def pack(tiles: Placements, rack: bytes, alphabet: Alphabet) -> tuple[int, int, int]:
    """A legal play's leave, `high` and `low`."""
    spots = [COLUMN_SPOTS[GRID.index[tile.cell]] for tile in tiles]
    if spots[0] // LINE != spots[len(spots) - 1] // LINE:
        spots = [crossing(spot) for spot in spots]
    held, low = leave_after(rack, b""), 0
    for spot, tile in zip(spots, tiles, strict=True):
        place = take(rack, held, alphabet.symbols[tile.tile])
        held -= 1 << place
        low |= (spot & PLACE_MASK) << PLACE_BITS * place
    return held, spots[0] // LINE, low


def unpack(ranking: Ranking, entry: Int, rack: bytes, alphabet: Alphabet) -> Placements:
    """A play's tiles, in reading order. `rack` is the one that was searched."""
    laid = []
    tile: Int
    for tile in range(len(rack)):
        spot: Int = spot_of(ranking, entry, tile)
        if spot:
            laid.append(spot << SYMBOL_BITS | rack[tile])
    laid.sort()
    names = alphabet.tiles
    return tuple([_placement(each >> SYMBOL_BITS, names[each & SYMBOL_MASK]) for each in laid])


@cache
def _placement(spot: int, tile: str) -> Placement:
    return Placement(NAMES[spot], tile)
