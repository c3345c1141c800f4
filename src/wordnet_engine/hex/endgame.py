"""The last turns between two seats. Every tile is known, so they can be planned."""

from __future__ import annotations

from collections.abc import Sequence

import cython

if not cython.compiled:
    from wordnet_engine.hex.simulation import HexSimulation
    from wordnet_engine.native.interpreted import Flag, Int, Real
    from wordnet_engine.search.ranking import Ranking
    from wordnet_engine.search.simulation import final_utility

FOLLOW_UPS = 30
"""How many of our plays a plan tries on each later turn."""
MOST_TURNS = 32
"""More than two racks can last, since two passes end the game."""


class Endgame(HexSimulation):
    """Every candidate is played out for equity, and then the best of them by a plan.

    A plan settles our turns one at a time. It takes the play that ends best if equity chooses the
    rest, so it costs the sum of the turns' choices and not their product.
    """

    def begin(
        self,
        rack: bytes,
        unseen: bytes,
        scores: Sequence[int],
        rack_sizes: Sequence[int],
        bag_size: Int,
    ) -> None:
        HexSimulation.begin(self, rack, unseen, scores, rack_sizes, bag_size)
        self.certain = True
        self.follow_ups = Ranking(FOLLOW_UPS)
        self.second = self.narrow.for_ranking(self.follow_ups)
        # The turns that are settled so far, for both seats. A pass has no tiles.
        self.line = Ranking(MOST_TURNS)
        self.plans: Flag = True

    def compare(self, count: Int, budget: Int, care: Real) -> None:
        self.plans = False
        self.try_each(count, budget)
        self.plans = True
        self.try_each(count, budget)

    def play_out(self, candidate: Int) -> Real:
        self.line.clear()
        self.line.offer_from(self.candidates, candidate)
        self.replay()
        while self.plans and not self.is_over():
            self.search(self.narrow)
            self.settle(self.best, 0)
            if not self.is_over():
                self.search(self.second)
                self.settle(self.follow_ups, self.best_follow_up())
        return self.finish()

    def best_follow_up(self) -> Int:
        best: Int = 0
        best_value: Real = -1000
        entry: Int
        for entry in range(self.follow_ups.size):
            self.make(self.follow_ups, entry)
            value: Real = self.finish()
            if value > best_value:
                best, best_value = entry, value
            self.replay()
        return best

    def settle(self, ranking: Ranking, entry: Int) -> None:
        """Make a play of the ranking, or a pass if it has none, and add that to the line."""
        if ranking.size:
            self.line.offer_from(ranking, entry)
        else:
            self.line.offer(0, 0, self.rack.whole, 0, 0)
        self.make(self.line, self.line.size - 1)

    def replay(self) -> None:
        self.reset()
        entry: Int
        for entry in range(self.line.size):
            self.make(self.line, entry)

    def finish(self) -> Real:
        while not self.is_over():
            self.take_turn()
        return final_utility(self.final_score(0) - self.final_score(1))
