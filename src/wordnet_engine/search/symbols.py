"""Tiles as the small numbers that the compiled code knows them by."""

from collections.abc import Iterable
from string import ascii_uppercase

from wordnet_engine import tiles
from wordnet_engine.search.interpreted import KEY, PIVOT, WILD

SYMBOLS = {letter: number for number, letter in enumerate(ascii_uppercase, 1)} | {
    tiles.WILD: WILD,
    tiles.KEY: KEY,
    tiles.PIVOT: PIVOT,
}
TILES = {symbol: tile for tile, symbol in SYMBOLS.items()}
SYMBOL_VALUES = bytes(tiles.VALUES[TILES[symbol]] if symbol in TILES else 0 for symbol in range(32))


def symbols_of(rack: Iterable[str]) -> bytes:
    """Sorted, so that the order of a rack never changes a result."""
    return bytes(sorted([SYMBOLS[tile] for tile in rack]))
