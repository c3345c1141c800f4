"""Choosing among candidate plays by playing each out, against many guesses at the hidden tiles."""

from __future__ import annotations

import cython

from wordnet_engine.lexicon.alphabet import Alphabet

if not cython.compiled:
    from wordnet_engine.native.interpreted import RACK_ROOM, U32, U64, Flag, Int, Real, mix, zeros
    from wordnet_engine.search.leaves import LeaveTable
    from wordnet_engine.search.race import MOST_CANDIDATES, Race
    from wordnet_engine.search.rack import Rack
    from wordnet_engine.search.ranking import Ranking

    BAG_ROOM, MOST_SEATS = 160, 4

SAFE_LEAD = 20
"""A win by this much should hold even if the opponent does not play as expected."""


def utility(advantage: Real) -> Real:
    """How good a position is: from about -1 for a sure loss to about 1 for a sure win.

    The curve is close to tanh, in plain arithmetic so that every machine agrees on it. It never
    quite levels off, so that a larger advantage is always better.
    """
    x: Real = max(-3.0, min(3.0, advantage))
    return x * (27 + x * x) / (27 + 9 * x * x) + advantage / 200


def margin_utility(lead: Real) -> Real:
    """The margin counts a little, so that it is still played for once a game is decided."""
    return lead / 4000.0


def final_utility(lead: Int) -> Real:
    return (lead > 0) - (lead < 0) + margin_utility(lead)


class Simulation(Race):
    """Seat 0 is the player who is choosing, and the others follow in order of play."""

    def __init__(self, alphabet: Alphabet, leaves: LeaveTable, candidates: Int, seed: U64) -> None:
        Race.__init__(self)
        self.leaves = leaves
        self.candidates = Ranking(min(candidates, MOST_CANDIDATES))
        self.best = Ranking(1)
        self.rack = Rack(alphabet)
        self.random = seed
        # Whether no tile is hidden, so that one deal says everything.
        self.certain: Flag = False
        # How many deals it takes to tell as much about a candidate as the first look does.
        self.trust = 1
        if not cython.compiled:
            # The tiles that racks are filled from, in the order of the current deal.
            self.pool = zeros()
            # By seat: its tiles, from RACK_ROOM × seat; how many it has; and its score.
            self.racks, self.rack_sizes, self.scores = zeros(), zeros(), zeros()

    def choose(self, count: Int, budget: Int, care: Real) -> Int:
        """The entry of the strongest of the `count` likeliest candidates.

        It searches about `budget` positions at most, and up to `care` for each unit of utility
        that it might gain.
        """
        with cython.nogil:
            index: Int
            for index in range(self.candidates.size):
                self.alive[index] = index
                self.values[index] = self.first_look(index)
            self.sort_alive(self.candidates.size)
            self.compare(min(count, self.candidates.size), budget, care)
        return self.alive[0]

    def win_chance(self, score: Int, leave: U32, high: U64, low: U64, deals: Int) -> Real:
        """Instead of finding candidates, play out this one: its mean result, from 0 to 1."""
        self.candidates.offer(score + self.rack.leave_values[leave], score, leave, high, low)
        deals = 1 if self.certain else max(deals, 1)
        total: Real = 0
        _: Int
        with cython.nogil:
            for _ in range(deals):
                self.deal()
                value: Real = self.play_out(0)
                total += max(-1.0, min(1.0, value))
        return (1 + total / deals) / 2

    def compare(self, count: Int, budget: Int, care: Real) -> None:
        """Bring the strongest of the first `count` alive to the front."""
        if self.certain:
            self.try_each(count, budget)
        else:
            self.race(count, self.trust, budget, care)

    def try_each(self, count: Int, budget: Int) -> None:
        """With nothing hidden, each candidate is played out once. A safe win ends it early."""
        tried: Int = 0
        is_won: Flag = False
        while tried < count and self.positions < (budget // 8 if is_won else budget):
            value: Real = self.play_out(self.alive[tried])
            self.values[self.alive[tried]] = value
            is_won |= value >= final_utility(SAFE_LEAD)
            tried += 1
        self.sort_alive(tried)

    def shuffle(self, first: Int, count: Int) -> None:
        index: Int
        for index in range(1, count):
            self.random = mix(self.random)
            other: Int = first + (self.random >> 32) % (index + 1)
            tile: Int = self.pool[first + index]
            self.pool[first + index] = self.pool[other]
            self.pool[other] = tile

    def worsen(self, first: Int, size: Int, count: Int) -> None:
        """Make the first `count` of `size` tiles poorer, by swaps with the last ones."""
        index: Int
        for index in range(min(count, size // 2)):
            tile: Int = self.pool[first + index]
            other: Int = self.pool[first + size - 1 - index]
            if self.leaves.singles[other] < self.leaves.singles[tile]:
                self.pool[first + index] = other
                self.pool[first + size - 1 - index] = tile

    def hold(self, seat: Int, percent: Int) -> None:
        """Put a seat's tiles in `rack`, with its leaves at a percentage of their usual value."""
        self.rack.size = self.rack_sizes[seat]
        place: Int
        for place in range(self.rack.size):
            self.rack.tiles[place] = self.racks[RACK_ROOM * seat + place]
        self.rack.index()
        self.leaves.value_leaves(self.rack, percent)

    def keep(self, seat: Int, leave: U32) -> None:
        size: Int = self.rack_sizes[seat]
        self.rack_sizes[seat] = 0
        place: Int
        for place in range(size):
            if leave >> place & 1:
                self.give(seat, self.racks[RACK_ROOM * seat + place])

    def give(self, seat: Int, symbol: Int) -> None:
        self.racks[RACK_ROOM * seat + self.rack_sizes[seat]] = symbol
        self.rack_sizes[seat] += 1

    def first_look(self, candidate: Int) -> Real:
        """A candidate's utility, before any deal is played out."""
        return 0
