"""Builds a GADDAG, without holding the GIL. gaddag.py describes the result."""

from __future__ import annotations

import mmap
from collections.abc import Callable
from typing import Any

import cython

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.gaddag import Gaddag

if not cython.compiled:
    from wordnet_engine.native.interpreted import (
        CHILDREN_SHIFT,
        END,
        FIRST_LETTER,
        SYMBOL_COUNT,
        TURN,
        U32,
        U64,
        WORD_END,
        Flag,
        Int,
        Symbols,
        U64s,
        bit,
        lowest,
        mix,
        popcount,
        zeros,
    )

    TURN_BITS, TURN_MASK = 5, 31

Progress = Callable[[float], object]
"""Is told from time to time how much of some work is done, from 0 to 1."""

_MOST_SYMBOLS = 1 << 27
_MOST_NODES = 1 << 29


def build(text: bytes, letter_count: int, progress: Progress | None = None) -> Gaddag:
    """`text` holds distinct words of 2 to 17 letters, as `Alphabet.encode` writes them."""
    capacity = 1 << (len(text) // 2 + 64).bit_length()
    done = 0.0
    while len(text) < _MOST_SYMBOLS and capacity <= _MOST_NODES:
        builder = Builder(text, capacity, FIRST_LETTER + letter_count > CHILDREN_SHIFT)
        while not builder.overflowed and builder.add_letter():
            # After an overflow, the work starts again.
            done = max(done, builder.share_done())
            if progress:
                progress(done)
        if graph := builder.finish():
            return graph
        capacity *= 2
    raise Malformed("This word list is too large to search.")


def _zeroed(kind: Any, size: int, count: int) -> Any:
    """An array that costs neither time nor memory until it is written to."""
    return memoryview(mmap.mmap(-1, size * count, access=mmap.ACCESS_COPY)).cast(kind)


class Builder:
    """Groups the paths by each symbol in turn, and stores equal lists of children once.

    A path is a number: where its word starts in the text, and in TURN_BITS how many letters come
    before its TURN. `known_lists` is a hash table of where each list of children starts in `nodes`,
    and `known_sets` one of places in `sets`. `lengths` has each list's length, by its start.
    """

    def __init__(self, text: bytes, capacity: U32, is_wide: Flag) -> None:
        self.text = text
        self.paths = _zeroed("I", 4, len(text) + 1)
        self.spare = _zeroed("I", 4, len(text) + 1)
        self.capacity = capacity
        self.nodes = _zeroed("Q", 8, capacity)
        self.lengths = _zeroed("B", 1, capacity)
        self.known_lists = _zeroed("I", 4, 2 * capacity)
        self.is_wide = is_wide
        self.set_capacity = capacity // 8 if is_wide else 1
        self.sets = _zeroed("Q", 8, self.set_capacity)
        self.known_sets = _zeroed("I", 4, 2 * self.set_capacity)
        self.size = self.set_count = 1
        self.overflowed: Flag = False
        if not cython.compiled:
            self.ends, self.children = zeros(), zeros()
        with cython.nogil:
            self.path_count = self.list_paths()
            self.first_letters = self.group(0, self.path_count, 0)
        self.waiting = self.first_letters
        self.paths_done: U32 = 0

    def add_letter(self) -> bool:
        """Make the root's next child, if it has another, as `node` would."""
        if not self.waiting:
            return False
        end: U32 = self.ends[lowest(self.waiting)]
        index: Int = popcount(self.first_letters & ~self.waiting)
        with cython.nogil:
            self.children[index] = self.node(self.paths_done, end, 1)
        self.waiting &= self.waiting - 1
        self.paths_done = end
        return True

    def share_done(self) -> float:
        return self.paths_done / float(self.path_count)

    def finish(self) -> Gaddag | None:
        """The graph, unless it overflowed."""
        root: U64 = self.join(self.first_letters, 0)
        if self.overflowed:
            return None
        nodes, sets = _zeroed("Q", 8, self.size), _zeroed("Q", 8, self.set_count)
        arranged: U64s = nodes
        listed: U64s = sets
        index: U32
        with cython.nogil:
            self.arrange(root, arranged)
            for index in range(self.set_count):
                listed[index] = self.sets[index]
        return Gaddag(nodes, sets)

    def list_paths(self) -> U32:
        count: U32 = 0
        start: U32 = 0
        place: U32
        for place in range(len(self.text)):
            if self.text[place] == WORD_END:
                start = place + 1
            else:
                self.paths[count] = start << TURN_BITS | (place - start + 1)
                count += 1
        return count

    def symbol(self, path: U32, depth: Int) -> Int:
        """The symbol that a path has after `depth` others."""
        start: Int = path >> TURN_BITS
        turn: Int = path & TURN_MASK
        if depth < turn:
            return self.text[start + turn - 1 - depth]
        letter: Int = self.text[start + depth - (depth > turn)]
        if letter == WORD_END:
            return END
        return TURN if depth == turn else letter

    def group(self, low: U32, high: U32, depth: Int) -> Symbols:
        """Sort paths by their symbol at a depth. Notes where each group ends; returns the set."""
        present: Symbols = 0
        slot: Int
        index: U32
        for index in range(low, high):
            symbol: Int = self.symbol(self.paths[index], depth)
            slot = depth * SYMBOL_COUNT + symbol
            self.ends[slot] = self.ends[slot] + 1 if present & bit(symbol) else 1
            present |= bit(symbol)
            self.spare[index] = self.paths[index]
        place: U32 = low
        rest: Symbols = present
        while rest:
            slot = depth * SYMBOL_COUNT + lowest(rest)
            rest &= rest - 1
            place += self.ends[slot]
            self.ends[slot] = place - self.ends[slot]
        for index in range(low, high):
            slot = depth * SYMBOL_COUNT + self.symbol(self.spare[index], depth)
            self.paths[self.ends[slot]] = self.spare[index]
            self.ends[slot] += 1
        return present

    def node(self, low: U32, high: U32, depth: Int) -> U64:
        """The node for the paths from `low` to `high`, whose first `depth` symbols agree."""
        present: Symbols = self.group(low, high, depth)
        rest: Symbols = present & ~bit(END)
        # A path that ends here sorts first, and there is one at most.
        low += present >> END & 1
        count: Int = 0
        while rest and not self.overflowed:
            end: U32 = self.ends[depth * SYMBOL_COUNT + lowest(rest)]
            rest &= rest - 1
            self.children[depth * SYMBOL_COUNT + count] = self.node(low, end, depth + 1)
            count += 1
            low = end
        return self.join(present, depth)

    def join(self, symbols: Symbols, depth: Int) -> U64:
        """The node with these symbols, and the children just made at that depth."""
        first: U64 = self.share(depth * SYMBOL_COUNT, popcount(symbols & ~bit(END)))
        return first << CHILDREN_SHIFT | (self.number(symbols) if self.is_wide else symbols)

    def share(self, first: Int, count: Int) -> U64:
        """Where a list of children lies in `nodes`, adding it only if it is new."""
        if self.size + count > self.capacity:
            self.overflowed = True
        if count == 0 or self.overflowed:
            return 0
        digest: U64 = 0
        index: Int
        for index in range(count):
            digest = mix(digest ^ self.children[first + index])
        slot: U32 = digest & (2 * self.capacity - 1)
        while self.known_lists[slot]:
            start: U32 = self.known_lists[slot]
            same: Int = 0
            if self.lengths[start] == count:
                while same < count and self.nodes[start + same] == self.children[first + same]:
                    same += 1
            if same == count:
                return start
            slot = (slot + 1) & (2 * self.capacity - 1)
        self.known_lists[slot] = self.size
        self.lengths[self.size] = count
        for index in range(count):
            self.nodes[self.size + index] = self.children[first + index]
        self.size += count
        return self.size - count

    def number(self, symbols: Symbols) -> U32:
        """Where a set of symbols lies in `sets`, adding it only if it is new."""
        if self.set_count == self.set_capacity:
            self.overflowed = True
        if not symbols or self.overflowed:
            return 0
        slot: U32 = mix(symbols) & (2 * self.set_capacity - 1)
        while self.known_sets[slot] and self.sets[self.known_sets[slot]] != symbols:
            slot = (slot + 1) & (2 * self.set_capacity - 1)
        if not self.known_sets[slot]:
            self.known_sets[slot] = self.set_count
            self.sets[self.set_count] = symbols
            self.set_count += 1
        found: U32 = self.known_sets[slot]
        return found

    def arrange(self, root: U64, arranged: U64s) -> None:
        """Copy the nodes breadth first, so that those which every search visits share cache.

        The hash table has done its job, and now says where each list has moved to.
        """
        index: U32
        for index in range(self.size):
            self.known_lists[index] = 0
        arranged[0] = root
        size: U32 = 1
        for index in range(self.size):
            first: U64 = arranged[index] >> CHILDREN_SHIFT
            if first and not self.known_lists[first]:
                self.known_lists[first] = size
                child: U32
                for child in range(self.lengths[first]):
                    arranged[size] = self.nodes[first + child]
                    size += 1
            moved: U64 = self.known_lists[first]
            arranged[index] ^= (first ^ moved) << CHILDREN_SHIFT
