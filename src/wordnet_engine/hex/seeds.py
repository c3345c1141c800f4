"""Lists where Hex words can grow from: the runs of old letters, and the anchors beside none."""

from __future__ import annotations

import cython

if not cython.compiled:
    from wordnet_engine.hex.position import Position, line_bit
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import TURN, U64, Flag, Int, Symbols, symbols_at, zeros


class Seeds:
    def __init__(self, words: Gaddag, position: Position) -> None:
        self.words = words
        self.position = position
        self.count = 0
        if not cython.compiled:
            # By seed: its anchor or its run's last cell, its step, and the GADDAG's node there.
            self.cells, self.steps, self.nodes = zeros(), zeros(), zeros()

    def find(self, supply: Symbols, can_bend: Flag, changes_only: Flag) -> None:
        """`supply` is the letters that the rack can spell. The position must be surveyed."""
        self.supply = supply
        self.can_bend = can_bend
        self.count = 0
        index: Int
        step: Int
        for index in range(self.position.anchor_count):
            cell: Int = self.position.anchors[index]
            for step in range(3):
                if self.is_open(cell, step) and (
                    not changes_only or self.position.changed_lines[step] & line_bit(cell, step)
                ):
                    self.add_around(cell, step)

    def is_open(self, cell: Int, step: Int) -> Flag:
        """Whether a tile of the rack might lie in a cell, in a word along that step."""
        fits: Flag = self.position.cross_checks[3 * cell + step] & self.supply != 0
        return self.position.free[cell] & (fits | self.can_bend)

    def add_around(self, anchor: Int, step: Int) -> None:
        """Add the runs on either side of an open anchor, or else the anchor itself."""
        stride: Int = self.position.strides[step]
        last: Int = anchor
        while self.position.letters[last + stride]:
            last += stride
        if self.position.letters[anchor - stride]:
            self.add_run(anchor - stride, step)
        elif last == anchor:
            self.add(anchor, step, self.words.root)
        # A run with two open ends is left to the later one.
        if last != anchor and not self.is_open(last + stride, step):
            self.add_run(last, step)

    def add_run(self, last: Int, step: Int) -> None:
        stride: Int = self.position.strides[step]
        node: U64 = self.words.read_back(self.words.root, self.position.letters, last, stride)
        if node and (self.can_bend or self.can_extend(last, step, node)):
            self.add(last, step, node)

    def can_extend(self, last: Int, step: Int, node: U64) -> Flag:
        """Whether a letter of the rack can go on from either end of a run."""
        stride: Int = self.position.strides[step]
        before: Int = last
        while self.position.letters[before]:
            before -= stride
        letters: Symbols = 0
        if self.position.free[before] and not self.position.letters[before - stride]:
            letters = symbols_at(self.words.sets, node)
            letters &= self.position.cross_checks[3 * before + step]
        if not letters & self.supply and self.position.free[last + stride]:
            letters = symbols_at(self.words.sets, self.words.step(node, TURN))
            letters &= self.position.cross_checks[3 * (last + stride) + step]
        return letters & self.supply != 0

    def add(self, cell: Int, step: Int, node: U64) -> None:
        self.cells[self.count] = cell
        self.steps[self.count] = step
        self.nodes[self.count] = node
        self.count += 1
