"""A minimised GADDAG: a graph in which a word can be spelled outward from any of its letters.

A word has a path for each letter: from that letter back to the first, then TURN, then the
rest. CAT is C TURN A T, A C TURN T, and T A C.

A node is one 64-bit number. Its high half says where its children lie, side by side, in `nodes`.
Its low half gives the set of symbols that may come next, with END if the path is complete. So 0
is the node from which nothing follows.

With up to 30 letters, that half is the set itself. The sets of a larger alphabet do not fit, but
few of them differ. So the graph is *wide*: it lists them in `sets`, and the half is an index.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from wordnet_engine.native.interpreted import (
        END,
        FIRST_LETTER,
        LETTERS,
        TURN,
        U64,
        WILD,
        Int,
        Row,
        Symbols,
        Table,
        bit,
        child_index,
        lowest,
        symbols_at,
        zeros,
    )


class Gaddag:
    def __init__(self, nodes: Table, sets: Table) -> None:
        """The root is the first node. Unless the graph is wide, `sets` holds only the empty set."""
        self.nodes = nodes
        self.sets = sets
        self.root = nodes[0]
        if not cython.compiled:
            # By letter: those that make a two-letter word in front of it, and after it.
            self.front_hooks, self.back_hooks = zeros(), zeros()
            # By letter: the node that it leads to from the root.
            self.initials = zeros()
        first: Int
        second: Int
        for second in range(FIRST_LETTER, WILD):
            self.initials[second] = self.step(self.root, second)
            for first in range(FIRST_LETTER, WILD):
                if symbols_at(sets, self.step(self.initials[second], first)) & bit(END):
                    self.front_hooks[second] |= bit(first)
                    self.back_hooks[first] |= bit(second)

    def __contains__(self, word: bytes) -> bool:
        """Whether it holds the word with those symbols."""
        node: U64 = self.root
        for symbol in reversed(word):
            node = self.step(node, symbol)
        return symbols_at(self.sets, node) & bit(END) != 0

    def step(self, node: U64, symbol: Int) -> U64:
        # This multiplies where it might branch, because the processor could not predict it.
        fits: U64 = symbols_at(self.sets, node) >> symbol & 1
        return self.nodes[child_index(self.sets, node, symbol) * fits] * fits

    def read_back(self, node: U64, letters: Row, last: Int, stride: Int) -> U64:
        """Follow a run of letters from its last cell to its first."""
        while letters[last]:
            node = self.step(node, letters[last])
            last -= stride
        return node

    def completions(self, node: U64, wanted: Symbols) -> Symbols:
        """Which of the wanted letters complete a word from a node."""
        found: Symbols = 0
        choices: Symbols = symbols_at(self.sets, node) & wanted & LETTERS
        while choices:
            letter: Int = lowest(choices)
            choices &= choices - 1
            child: U64 = self.nodes[child_index(self.sets, node, letter)]
            found |= (symbols_at(self.sets, child) >> END & 1) << letter
        return found

    def cross_check(self, letters: Row, cell: Int, stride: Int, wanted: Symbols) -> Symbols:
        """Which of the wanted letters make a word in an empty cell, with the runs beside it."""
        before: Int = letters[cell - stride]
        after: Int = letters[cell + stride]
        if before and not after and not letters[cell - 2 * stride]:
            return self.back_hooks[before] & wanted
        if after and not before and not letters[cell + 2 * stride]:
            return self.front_hooks[after] & wanted
        last: Int = cell
        while letters[last + stride]:
            last += stride
        node: U64 = self.read_back(self.root, letters, last if after else cell - stride, stride)
        if not (before and after):
            return self.completions(node if after else self.step(node, TURN), wanted)
        return self.joining(node, letters, cell - stride, stride, wanted)

    def joining(self, node: U64, letters: Row, last: Int, stride: Int, wanted: Symbols) -> Symbols:
        """Which of the wanted letters lead from a node to a word, by way of the run before them."""
        found: Symbols = 0
        choices: Symbols = symbols_at(self.sets, node) & wanted & LETTERS
        while choices:
            letter: Int = lowest(choices)
            choices &= choices - 1
            child: U64 = self.nodes[child_index(self.sets, node, letter)]
            whole: U64 = self.read_back(child, letters, last, stride)
            found |= (symbols_at(self.sets, whole) >> END & 1) << letter
        return found
