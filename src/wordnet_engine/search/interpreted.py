"""What native.pxd gives the compiled modules, for when they run interpreted and for mypy."""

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
Real: TypeAlias = float
Row: TypeAlias = dict[int, int]
Bytes: TypeAlias = bytes
U32s: TypeAlias = "array[int]"
U64s: TypeAlias = "array[int]"
Reals: TypeAlias = "array[float]"

# Symbols. 0 is nothing, and 1 to 26 are A to Z.
TURN = 27
"""In the GADDAG: the word's first letter is reached, so go on after the starting point."""
END = 28
"""In the GADDAG: the word is complete."""
WILD = 29
KEY = 30
PIVOT = 31
LETTERS = 0x7FFFFFE
"""The set of all letters, a bit for each symbol."""
BATCH = 128
"""How many partial words a generator extends in one go."""

_64_BITS = (1 << 64) - 1


def zeros() -> dict[int, int]:
    """Stands in for a C array, whose size is in the module's .pxd."""
    return defaultdict(int)


def popcount(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    return lowest_bit(bits).bit_length() - 1


def highest(bits: int) -> int:
    return bits.bit_length() - 1


def bit(place: int) -> int:
    return 1 << place


def lowest_bit(bits: int) -> int:
    return bits & -bits


def child_index(node: int, symbol: int) -> int:
    return (node >> 32) + popcount(node & (bit(symbol) - 1))


def floor(positive: float) -> int:
    return int(positive)


def prefetch(nodes: U64s, index: int) -> None:
    """Compiled, this starts a node on its way from memory."""


def mix(x: int) -> int:
    """SplitMix64's step: a hash, and a source of random numbers for simulations."""
    x = (x + 0x9E3779B97F4A7C15) & _64_BITS
    x = ((x ^ (x >> 30)) * 0xBF58476D1CE4E5B9) & _64_BITS
    x = ((x ^ (x >> 27)) * 0x94D049BB133111EB) & _64_BITS
    return x ^ (x >> 31)
