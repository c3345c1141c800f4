"""Choosing among candidate plays by playing each out, against many guesses at the hidden tiles."""

from __future__ import annotations

import cython

if not cython.compiled:
    from wordnet_engine.search.evaluation import Evaluation
    from wordnet_engine.search.interpreted import U32, U64, Flag, Int, Real, highest, mix, zeros
    from wordnet_engine.search.rack import Rack
    from wordnet_engine.search.ranking import Ranking


def prospect(advantage: Real) -> Real:
    """From about -1 for a sure loss to about 1 for a sure win, with a slope that never ends.

    The curve is close to tanh, in plain arithmetic so that every machine agrees on it.
    """
    x: Real = max(-3.0, min(3.0, advantage))
    return x * (27 + x * x) / (27 + 9 * x * x) + advantage / 200


def final_prospect(lead: Int) -> Real:
    """A win is a win. The margin counts only enough to keep a decided game well played."""
    return (lead > 0) - (lead < 0) + lead / 4000.0


class Simulation:
    """Seat 0 is the player who is choosing, and seat 1 the opponent."""

    def __init__(self, evaluation: Evaluation, candidates: Int, seed: U64) -> None:
        self.evaluation = evaluation
        self.candidates = Ranking(min(candidates, 256))
        self.best = Ranking(1)
        self.rack = Rack()
        self.random = seed
        self.positions = 0
        # Whether no tile is hidden, so that one deal says everything.
        self.certain: Flag = False
        if not cython.compiled:
            # The hidden tiles; and by seat, its rack (eight places each), its size, its score.
            self.pool, self.racks, self.rack_sizes, self.scores = zeros(), zeros(), zeros(), zeros()
            self.alive, self.totals = zeros(), dict.fromkeys(range(256), 0.0)

    def choose(self, count: Int, budget: Int) -> int:
        """The strongest of the `count` likeliest candidates, packed, after `budget` positions."""
        with cython.nogil:
            chosen: Int = self.strongest(count, budget)
        return self.candidates.packed()[chosen]

    def strongest(self, count: Int, budget: Int) -> Int:
        """Each round spends an equal share of the budget, and then drops the worse half.

        Every candidate meets the same deals, so luck cancels out of the comparison.
        """
        index: Int
        for index in range(self.candidates.size):
            self.alive[index] = index
            self.totals[index] = self.first_look(index)
        self.sort_alive(self.candidates.size)
        count = min(count, self.candidates.size)
        while count > 1:
            stop: Int = self.positions + (budget - self.positions) // (highest(count - 1) + 1)
            while self.positions < stop:
                self.deal()
                for index in range(count):
                    self.totals[self.alive[index]] += self.play_out(self.alive[index])
                self.positions += 1
                if self.certain:
                    budget = stop = 0
            self.sort_alive(count)
            count = (count + 1) // 2
        return self.alive[0]

    def sort_alive(self, count: Int) -> None:
        index: Int
        for index in range(1, count):
            candidate: Int = self.alive[index]
            place: Int = index
            while place and self.totals[self.alive[place - 1]] < self.totals[candidate]:
                self.alive[place] = self.alive[place - 1]
                place -= 1
            self.alive[place] = candidate

    def shuffle(self, first: Int, count: Int) -> None:
        index: Int
        for index in range(1, count):
            self.random = mix(self.random)
            other: Int = first + (self.random >> 32) % (index + 1)
            tile: Int = self.pool[first + index]
            self.pool[first + index] = self.pool[other]
            self.pool[other] = tile

    def hold(self, seat: Int, percent: Int) -> None:
        """Put a seat's tiles in `rack`, valuing those that it keeps at a percentage."""
        self.rack.size = self.rack_sizes[seat]
        place: Int
        for place in range(self.rack.size):
            self.rack.tiles[place] = self.racks[8 * seat + place]
        self.rack.index()
        self.evaluation.appraise(self.rack, percent)

    def keep(self, seat: Int, part: U32) -> None:
        size: Int = self.rack_sizes[seat]
        self.rack_sizes[seat] = 0
        place: Int
        for place in range(size):
            if part >> place & 1:
                self.give(seat, self.racks[8 * seat + place])

    def give(self, seat: Int, symbol: Int) -> None:
        self.racks[8 * seat + self.rack_sizes[seat]] = symbol
        self.rack_sizes[seat] += 1

    def first_look(self, candidate: Int) -> Real:
        """What a candidate starts with, before any deal is played out."""
        return 0

    def deal(self) -> None:
        """Make a new guess at the hidden tiles."""

    def play_out(self, candidate: Int) -> Real:
        """Seat 0's prospect after a candidate and some replies, under the current deal."""
        return 0
