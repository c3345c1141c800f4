"""The best N plays of a search, packed, so that a million others cost no memory."""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:
    from wordnet_engine.search.interpreted import U32, U64, Flag, Int

COMPILED: bool = cython.compiled

_ONE_ENTRY = array("Q", [0, 0, 0])


class Ranking:
    """An entry is three numbers: worth, kept tiles and score; then two for the tiles laid.

    Worth is the score plus whatever a bot thinks of the tiles kept. The tiles break ties, so the
    order does not depend on the order of the search, nor on N. Once full, the entries form a
    heap with the worst on top, and nothing worth less than `floor` can get in.
    """

    def __init__(self, capacity: Int) -> None:
        self.entries = _ONE_ENTRY * (capacity + 1)
        self.capacity = capacity
        self.clear()

    def packed(self) -> list[int]:
        """The entries, unsorted, each as one number that is larger for a better play."""
        words = list(self.entries[: 3 * self.size])
        return [
            words[i] << 128 | words[i + 1] << 64 | words[i + 2] for i in range(0, len(words), 3)
        ]

    def clear(self) -> None:
        self.size = 0
        self.total = 0
        self.floor = -1_000_000 if self.capacity else 1_000_000

    def offer(self, worth: Int, score: Int, kept: U32, high: U64, low: U64) -> None:
        self.total += 1
        if worth < self.floor:
            return
        rank: U64 = worth + 1_000_000
        self.entries[3 * self.size] = rank << 32 | kept << 24 | score
        self.entries[3 * self.size + 1] = high
        self.entries[3 * self.size + 2] = low
        entry: Int
        if self.size < self.capacity:
            self.size += 1
            if self.size < self.capacity:
                return
            for entry in range(self.size // 2 - 1, -1, -1):
                self.sink(entry)
        elif self.beats(self.size, 0):
            self.swap(self.size, 0)
            self.sink(0)
        self.floor = self.worth(0)

    def worth(self, entry: Int) -> Int:
        rank: Int = self.entries[3 * entry] >> 32
        return rank - 1_000_000

    def score(self, entry: Int) -> Int:
        return self.entries[3 * entry] & 0xFFFFFF

    def kept(self, entry: Int) -> U32:
        return self.entries[3 * entry] >> 24 & 255

    def beats(self, entry: Int, other: Int) -> Flag:
        word: Int
        for word in range(3):
            if self.entries[3 * entry + word] != self.entries[3 * other + word]:
                return self.entries[3 * entry + word] > self.entries[3 * other + word]
        return False

    def swap(self, entry: Int, other: Int) -> None:
        word: Int
        for word in range(3):
            kept: U64 = self.entries[3 * entry + word]
            self.entries[3 * entry + word] = self.entries[3 * other + word]
            self.entries[3 * other + word] = kept

    def sink(self, entry: Int) -> None:
        while 2 * entry + 1 < self.size:
            worse: Int = 2 * entry + 1
            if worse + 1 < self.size and self.beats(worse, worse + 1):
                worse += 1
            if not self.beats(entry, worse):
                return
            self.swap(entry, worse)
            entry = worse
