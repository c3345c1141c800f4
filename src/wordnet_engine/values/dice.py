"""Chance, drawn from a game's seed so that a replay is the same on any Python."""

import hashlib
import hmac
import struct
from collections.abc import Iterable, Iterator
from itertools import count
from numbers import Integral
from typing import TypeVar

from wordnet_engine.errors import Malformed, quoted

T = TypeVar("T")

_RANGE = 1 << 32
_EIGHT_NUMBERS = struct.Struct(">8I").unpack


def read_seed(seed: object) -> str:
    """A whole number stands for its digits. Nothing else will do: None would be a fixed deal."""
    if not isinstance(seed, str | Integral):
        raise Malformed(f"Expected text or a whole number as the seed, got {quoted(seed)}.")
    return seed if isinstance(seed, str) else str(int(seed))


def deal_hash(seed: str | int) -> str:
    """The commitment to a secret seed: its SHA-256, in hexadecimal."""
    return hashlib.sha256(_encoded(read_seed(seed))).hexdigest()


def _encoded(seed: str) -> bytes:
    return seed.encode("utf-8", "surrogatepass")


class Dice:
    """An endless stream of fair choices. Each purpose has a stream of its own.

    Stored games depend on every detail here, so none of it may change.
    """

    def __init__(self, seed: str, purpose: str) -> None:
        self._numbers = self._stream(_encoded(seed), purpose)

    @staticmethod
    def _stream(key: bytes, purpose: str) -> Iterator[int]:
        # Copying a keyed hash is quicker than keying a new one for each block.
        keyed = hmac.new(key, f"{purpose}#".encode(), "sha256")
        for block in count():
            each = keyed.copy()
            each.update(b"%d" % block)
            yield from _EIGHT_NUMBERS(each.digest())

    def below(self, limit: int) -> int:
        return self._fair(next(self._numbers), limit)

    def _fair(self, number: int, limit: int) -> int:
        # Numbers past the last whole multiple of the limit would favour small results.
        while number >= _RANGE - _RANGE % limit:
            number = next(self._numbers)
        return number % limit

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        result = list(items)
        for last, number in zip(range(len(result) - 1, 0, -1), self._numbers, strict=False):
            # This is `below`, which is slow to call, for every number that is surely fair.
            other = number % (last + 1) if number < _RANGE - last else self._fair(number, last + 1)
            result[last], result[other] = result[other], result[last]
        return tuple(result)
