"""What scripts/learn_bridge_evaluator.py learns from. Nothing that plays imports this."""

from __future__ import annotations

import cython

from wordnet_engine.bridge.evaluator import SHAPE

if not cython.compiled:
    from wordnet_engine.bridge.simulation import BridgeSimulation
    from wordnet_engine.native.interpreted import Flag, Int, Real, Reals, mix

WIDTH = SHAPE[0] + 3
"""A row has the amount of each feature, then the baseline, the scale, and the search's result."""
LOOKED_AT = 32


class Lesson(BridgeSimulation):
    """A few plays from one position: what the evaluator sees of each, and what a search finds."""

    def teach(self, deals: Int, noise: Real, rows: Reals) -> tuple[int, bool]:
        """Fill `rows` for the likeliest plays, once each has had up to `noise` added to its look.

        Returns the best of them, and whether every row was filled.
        """
        self.find_candidates()
        self.candidates.sort()
        count: Int = min(self.candidates.size, LOOKED_AT)
        index: Int
        for index in range(count):
            self.random = mix(self.random)
            self.alive[index] = index
            self.values[index] = self.look(self.candidates, index)
            self.values[index] += noise * (self.random >> 54) / 1024
        self.sort_alive(count)
        count = min(count, len(rows) // WIDTH)
        is_whole: Flag = count * WIDTH == len(rows)
        for index in range(count):
            is_whole &= self.describe(self.alive[index], rows, index * WIDTH)
        _: Int
        for _ in range(deals):
            self.deal()
            for index in range(count):
                result: Real = self.play_out(self.alive[index]) / deals
                rows[(index + 1) * WIDTH - 1] += result
                self.values[self.alive[index]] += result
        self.sort_alive(count)
        return self.alive[0], bool(is_whole)

    def describe(self, candidate: Int, rows: Reals, first: Int) -> Flag:
        """Write the evaluator's input. A play that ends the game has none."""
        self.evaluator.noted = 0
        self.look(self.candidates, candidate)
        index: Int
        for index in range(self.evaluator.noted):
            rows[first + self.evaluator.features[index]] += self.evaluator.amounts[index]
        rows[first + WIDTH - 3] = self.evaluator.baseline
        rows[first + WIDTH - 2] = self.evaluator.scale
        return self.evaluator.noted > 0
