"""How a Hex play's tiles lie in a Ranking.

`high` and `low` make one long number, with TILE_BITS for each tile laid and then zeros. A tile's
low bits are the symbol that it shows. The rest are KINDS × its cell + its kind, which just fits.
"""

from __future__ import annotations

from functools import cache

import cython

from wordnet_engine.hex.position import NAMES
from wordnet_engine.lexicon.alphabet import BLANKS, Alphabet
from wordnet_engine.values.placements import Placement, Placements

if not cython.compiled:
    from wordnet_engine.native.interpreted import RACK_ROOM, SYMBOL_BITS, SYMBOL_MASK, U64, Int
    from wordnet_engine.search.ranking import Ranking

    TILE_BITS, TILE_MASK, TILES_A_WORD, KINDS = 16, 0xFFFF, 4, 3
    KIND_BITS, KIND_MASK = 2, 3
    # A pivot is of the plain kind, and shows the symbol PIVOT.
    PLAIN_KIND, WILD_KIND, KEY_KIND = 0, 1, 2

_BLANKS = dict(zip((WILD_KIND, KEY_KIND), BLANKS, strict=True))
_KINDS = {tile: kind for kind, tile in _BLANKS.items()}
_CELLS = {name: cell for cell, name in NAMES.items()}


def packed_tile(cell: Int, kind: Int, symbol: Int) -> Int:
    return (KINDS * cell + kind) << SYMBOL_BITS | symbol


def cell_of(tile: Int) -> Int:
    return (tile >> SYMBOL_BITS) // KINDS


def kind_of(tile: Int) -> Int:
    return (tile >> SYMBOL_BITS) % KINDS


def symbol_of(tile: Int) -> Int:
    return tile & SYMBOL_MASK


def pushed_high(high: U64, low: U64) -> U64:
    """`high` once another tile is added: it takes the oldest tile of `low`."""
    return high << TILE_BITS | low >> (64 - TILE_BITS)


def pushed_low(low: U64, tile: Int) -> U64:
    """`low` once another tile is added."""
    # Python would keep the bits that C shifts out, so take them off first.
    oldest: U64 = low >> (64 - TILE_BITS) << (64 - TILE_BITS)
    return (low - oldest) << TILE_BITS | tile


def tile_at(ranking: Ranking, entry: Int, index: Int) -> Int:
    """One of a play's packed tiles, or 0 past the last."""
    word: U64 = ranking.low(entry) if index < TILES_A_WORD else ranking.high(entry)
    return word >> TILE_BITS * (index % TILES_A_WORD) & TILE_MASK


def pack(placements: Placements, alphabet: Alphabet) -> tuple[int, int]:
    """A play's `high` and `low`."""
    high: U64 = 0
    low: U64 = 0
    for name, tile, letter, _ in placements:
        kind = _KINDS.get(tile, PLAIN_KIND)
        packed = packed_tile(_CELLS[name], kind, alphabet.symbols[letter or tile])
        high, low = pushed_high(high, low), pushed_low(low, packed)
    return high, low


def unpack(ranking: Ranking, entry: Int, alphabet: Alphabet) -> Placements:
    """A play's tiles, in reading order."""
    laid = sorted([tile_at(ranking, entry, index) for index in range(RACK_ROOM)])
    names = alphabet.tiles
    return tuple([_placement(tile, names[symbol_of(tile)]) for tile in laid if tile])


@cache
def _placement(tile: int, shown: str) -> Placement:
    name, blank = NAMES[cell_of(tile)], _BLANKS.get(kind_of(tile))
    return Placement(name, blank, shown) if blank else Placement(name, shown)
