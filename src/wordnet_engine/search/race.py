"""Finds the best candidate by noisy trials, and spends most where the choice is closest."""

from __future__ import annotations

import cython

if not cython.compiled:
    from math import sqrt

    from wordnet_engine.native.interpreted import Int, Real, real_zeros, zeros

    MOST_CANDIDATES = 256

LEAST_PLAY_OUTS = 192
"""How many a race needs before it can tell how much luck there is in one."""
SHARED_DEALS = 16
"""In a candidate's variance, that of the whole race counts as this many deals."""


def expected_gain(gap: Real, error: Real) -> Real:
    """What the truth would gain us, about a candidate that seems to trail by `gap` ± `error`.

    The curve has longer tails than the normal distribution's, as the results of deals do.
    """
    share: Real = error * error / (error * error + gap * gap) if error > 0 else 0
    return 0.4 * error * share * share


class Race:
    """A subclass says how to deal and play out, and counts the `positions` that it searches."""

    def __init__(self) -> None:
        self.positions = 0
        if not cython.compiled:
            # The candidates, best first, and what each seems to be worth.
            self.alive, self.values = zeros(), real_zeros()
            # By candidate: the sum of the squares of its differences from the leader's results.
            self.squares = real_zeros()

    def race(self, count: Int, trust: Int, budget: Int, care: Real) -> None:
        """Play candidates out, and drop each once it is not worth further deals.

        All meet the same deals, and only their differences from the leader's result count. So luck
        cancels out, and one that was dropped can still be compared with the rest.

        The values so far count as `trust` deals. A unit of utility is worth `care` positions.
        """
        index: Int
        for index in range(count):
            self.squares[self.alive[index]] = 0
        first_position: Int = self.positions
        deals: Int = 0
        play_outs: Int = 0
        squares: Real = 0
        while count > 1 and self.positions < budget:
            deals += 1
            play_outs += count
            squares += self.run_heat(count, trust + deals)
            if play_outs < LEAST_PLAY_OUTS:
                continue
            shared: Real = SHARED_DEALS * squares / (play_outs - deals)
            least_gain: Real = (self.positions - first_position) / care / play_outs
            count = self.drop_stragglers(count, deals, trust + deals, shared, least_gain)

    def run_heat(self, count: Int, weight: Int) -> Real:
        """Play out one more deal, of `weight` so far. Returns the sum of the new squares."""
        self.deal()
        self.positions += 1
        leader: Int = self.alive[0]
        to_beat: Real = self.play_out(leader)
        squares: Real = 0
        index: Int
        for index in range(1, count):
            other: Int = self.alive[index]
            ahead: Real = self.play_out(other) - to_beat
            self.values[other] += (self.values[leader] + ahead - self.values[other]) / weight
            self.squares[other] += ahead * ahead
            squares += ahead * ahead
        self.sort_alive(count)
        return squares

    def drop_stragglers(
        self, count: Int, deals: Int, weight: Int, shared: Real, least_gain: Real
    ) -> Int:
        """Keep those for which another deal may gain enough, and return how many they are."""
        leader: Int = self.alive[0]
        kept: Int = 1
        index: Int
        for index in range(1, count):
            other: Int = self.alive[index]
            squares: Real = self.squares[other] + self.squares[leader] + shared
            error: Real = sqrt(squares / (deals + SHARED_DEALS) / weight)
            # Settling the matter takes about as many deals again.
            if expected_gain(self.values[leader] - self.values[other], error) > least_gain * weight:
                self.alive[index] = self.alive[kept]
                self.alive[kept] = other
                kept += 1
        return kept

    def sort_alive(self, count: Int) -> None:
        index: Int
        for index in range(1, count):
            candidate: Int = self.alive[index]
            place: Int = index
            while place and self.values[self.alive[place - 1]] < self.values[candidate]:
                self.alive[place] = self.alive[place - 1]
                place -= 1
            self.alive[place] = candidate

    def deal(self) -> None:
        """Make a new guess at the hidden tiles."""

    def play_out(self, candidate: Int) -> Real:
        """Seat 0's utility after a candidate and some replies, under the current deal."""
        return 0
