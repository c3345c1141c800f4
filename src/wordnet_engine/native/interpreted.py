"""The names of compiled.pxd in plain Python, for mypy and for installs without a C compiler."""

from __future__ import annotations

from array import array
from collections import defaultdict
from typing import TypeAlias

Int: TypeAlias = int
Flag: TypeAlias = int
U8: TypeAlias = int
U16: TypeAlias = int
U32: TypeAlias = int
U64: TypeAlias = int
Symbols: TypeAlias = int
"""A set of symbols, with a bit for each."""
Real: TypeAlias = float
Row: TypeAlias = dict[int, int]
Bytes: TypeAlias = bytes
Table: TypeAlias = memoryview
"""64-bit numbers that are only read."""
U32s: TypeAlias = "array[int]"
U64s: TypeAlias = "array[int]"
Reals: TypeAlias = "array[float]"

END = 0
"""In the GADDAG: the word is complete. Anywhere else, the symbol 0 is no tile."""
TURN = 1
"""In the GADDAG: the word's first letter is reached, so go on after the starting point."""
FIRST_LETTER = 2
"""The letters of a tile set are the symbols from this one on, in the set's order."""
WILD = 60
KEY = 61
PIVOT = 62
WORD_END = 63
"""Follows each word, in the text that a GADDAG is built from."""
LETTERS = (1 << WILD) - (1 << FIRST_LETTER)
"""The set of all the letters that any tile set can have."""
SYMBOL_BITS, SYMBOL_MASK, SYMBOL_COUNT = 6, 63, 64
CODE_OFFSET = ord("A") - FIRST_LETTER
"""A letter's code on a board, in ASCII, less this, is its symbol."""
RACK_ROOM = 8
"""The most tiles that a rack holds in any game."""
SUBSET_MASK = 255
"""A bit for each tile of a rack."""
CHILDREN_SHIFT = 32
"""A GADDAG node, shifted by this, is the index of its first child."""
BATCH = 128
"""How many partial words a generator extends in one go."""
UNREACHABLE = 1_000_000
"""More points than any play scores."""

_32_BITS = (1 << 32) - 1
_64_BITS = (1 << 64) - 1


def zeros() -> dict[int, int]:
    """Stands in for a C array, whose size is in the module's .pxd."""
    return defaultdict(int)


def real_zeros() -> dict[int, float]:
    return defaultdict(float)


def popcount(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    """The place of the lowest bit that is set."""
    return lowest_bit(bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def bit(place: int) -> int:
    return 1 << place


def lowest_bit(bits: int) -> int:
    return bits & -bits


def symbols_at(sets: Table, node: int) -> int:
    """The symbols that may follow a GADDAG's node."""
    low = node & _32_BITS
    return sets[low] if len(sets) > 1 else low


def child_index(sets: Table, node: int, symbol: int) -> int:
    """Where in the GADDAG's nodes a symbol leads from this node, which must allow it."""
    return (node >> CHILDREN_SHIFT) + popcount(symbols_at(sets, node) & (bit(symbol) - bit(TURN)))


def floor(positive: float) -> int:
    return int(positive)


def prefetch(nodes: Table, index: int) -> None:
    """When compiled, this asks the processor to start fetching a node from memory."""


def mix(x: int) -> int:
    """SplitMix64's step: a hash, and a source of random numbers for simulations."""
    x = (x + 0x9E3779B97F4A7C15) & _64_BITS
    x = ((x ^ (x >> 30)) * 0xBF58476D1CE4E5B9) & _64_BITS
    x = ((x ^ (x >> 27)) * 0x94D049BB133111EB) & _64_BITS
    return x ^ (x >> 31)
