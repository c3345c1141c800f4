"""The best N plays of a search, packed, so that a million others cost no memory.

Only this module knows a packed play's layout. It is three 64-bit words, which compare in order:

    the header   bits 32-63 the equity, made positive; 24-31 the leave; 0-23 the score
    high, low    the tiles laid, as the game's own `packing` module writes them

Equity is the score plus the value of the leave. The tiles break ties, so the order of plays
depends neither on the order of the search nor on N.
"""

from __future__ import annotations

from array import array

import cython

if not cython.compiled:
    from wordnet_engine.native.interpreted import (
        SUBSET_MASK,
        U32,
        U64,
        UNREACHABLE,
        Flag,
        Int,
        U64s,
    )

    WORDS, EQUITY_SHIFT, LEAVE_SHIFT, SCORE_MASK = 3, 32, 24, 0xFFFFFF

COMPILED: bool = cython.compiled

_ONE_ENTRY = array("Q", [0] * WORDS)


class Ranking:
    """Once full, the entries form a heap with the worst on top, whose equity is the `floor`."""

    def __init__(self, capacity: Int) -> None:
        # The spare entry holds a newcomer while it is compared with the worst.
        self.entries = _ONE_ENTRY * (capacity + 1)
        self.capacity = capacity
        self.clear()

    def __reduce__(self) -> tuple[object, ...]:
        return Ranking, (self.size,), (list(self.entries[: WORDS * self.size]), self.total)

    def __setstate__(self, state: tuple[list[int], int]) -> None:
        words, self.total = state
        self.size = self.capacity
        for index, word in enumerate(words):
            self.entries[index] = word

    def clear(self) -> None:
        self.size = 0
        self.total = 0
        self.floor: Int = -UNREACHABLE if self.capacity else UNREACHABLE
        self.floor_leave: U32 = 0
        self.is_sorted: Flag = False

    def offer(self, equity: Int, score: Int, leave: U32, high: U64, low: U64) -> None:
        self.total += 1
        if equity < self.floor:
            return
        positive: U64 = equity + UNREACHABLE
        self.entries[WORDS * self.size] = positive << EQUITY_SHIFT | leave << LEAVE_SHIFT | score
        self.entries[WORDS * self.size + 1] = high
        self.entries[WORDS * self.size + 2] = low
        if self.size < self.capacity:
            self.size += 1
            if self.size < self.capacity:
                return
            self.make_heap()
        elif self.beats(self.size, 0):
            self.swap(self.size, 0)
            self.sink(0, self.size)
        self.floor = self.equity(0)
        self.floor_leave = self.leave(0)

    def offer_from(self, other: Ranking, entry: Int) -> None:
        leave: U32 = other.leave(entry)
        self.offer(
            other.equity(entry), other.score(entry), leave, other.high(entry), other.low(entry)
        )

    def sort(self) -> None:
        """Put the best play first. Nothing may be offered afterwards."""
        if self.size < 2 or self.is_sorted:
            return
        source: U64s = self.entries
        target: U64s = _ONE_ENTRY * self.size
        width: Int = WORDS
        while width < WORDS * self.size:
            self.merge(source, target, width)
            source, target = target, source
            width *= 2
        self.entries = source
        self.is_sorted = True

    def merge(self, source: U64s, target: U64s, width: Int) -> None:
        """Merge each two sorted runs of `width` words, with no branch on which comes next."""
        size: Int = WORDS * self.size
        first: Int = 0
        word: Int
        while first < size:
            middle: U64 = min(first + width, size)
            end: U64 = min(first + 2 * width, size)
            left: U64 = first
            right: U64 = middle
            place: U64 = first
            while left < middle and right < end:
                wins: U64 = source[right + 2] > source[left + 2]
                wins = source[right + 1] + wins > source[left + 1]
                wins = source[right] + wins > source[left]
                taken: U64 = left + (right - left) * wins
                for word in range(WORDS):
                    target[place + word] = source[taken + word]
                place += WORDS
                right += WORDS * wins
                left += WORDS - WORDS * wins
            rest: U64 = left if left < middle else right
            for word in range(end - place):
                target[place + word] = source[rest + word]
            first = end

    def equity(self, entry: Int) -> Int:
        positive: Int = self.entries[WORDS * entry] >> EQUITY_SHIFT
        return positive - UNREACHABLE

    def score(self, entry: Int) -> Int:
        return self.entries[WORDS * entry] & SCORE_MASK

    def leave(self, entry: Int) -> U32:
        return self.entries[WORDS * entry] >> LEAVE_SHIFT & SUBSET_MASK

    def high(self, entry: Int) -> U64:
        return self.entries[WORDS * entry + 1]

    def low(self, entry: Int) -> U64:
        return self.entries[WORDS * entry + 2]

    def beats(self, entry: Int, other: Int) -> Flag:
        word: Int
        for word in range(WORDS):
            if self.entries[WORDS * entry + word] != self.entries[WORDS * other + word]:
                return self.entries[WORDS * entry + word] > self.entries[WORDS * other + word]
        return False

    def swap(self, entry: Int, other: Int) -> None:
        word: Int
        for word in range(WORDS):
            saved: U64 = self.entries[WORDS * entry + word]
            self.entries[WORDS * entry + word] = self.entries[WORDS * other + word]
            self.entries[WORDS * other + word] = saved

    def make_heap(self) -> None:
        entry: Int
        for entry in range(self.size // 2 - 1, -1, -1):
            self.sink(entry, self.size)

    def sink(self, entry: Int, size: Int) -> None:
        """Move an entry down the heap of the first `size`, until none below it is worse."""
        while 2 * entry + 1 < size:
            worse: Int = 2 * entry + 1
            if worse + 1 < size and self.beats(worse, worse + 1):
                worse += 1
            if not self.beats(entry, worse):
                return
            self.swap(entry, worse)
            entry = worse
