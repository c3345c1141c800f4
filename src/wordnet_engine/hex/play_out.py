"""A game of Hex inside a simulation: its turns, and how it stands for seat 0.

The seats are those still in, in order of play. Seat 0 plays for equity, and its rivals for the
highest score.
"""

from __future__ import annotations

import cython

from wordnet_engine.hex.setup import RACK_SIZE
from wordnet_engine.values.board import Board

if not cython.compiled:
    from math import sqrt

    from wordnet_engine.hex.generator import Generator
    from wordnet_engine.hex.packing import PLAIN_KIND, cell_of, kind_of, symbol_of, tile_at
    from wordnet_engine.hex.position import Position
    from wordnet_engine.hex.tempo import SIZE_BITS, Tempo
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import (
        LETTERS,
        RACK_ROOM,
        U32,
        U64,
        UNREACHABLE,
        Flag,
        Int,
        Real,
        floor,
        popcount,
        real_zeros,
        zeros,
    )
    from wordnet_engine.search.leaves import LeaveTable
    from wordnet_engine.search.ranking import Ranking
    from wordnet_engine.search.simulation import Simulation, margin_utility

SPECIALS_IN_A_REPLY = 2
STEPS_A_POSITION = 6000
RIVAL_LEAVE_SHARE, RIVAL_TILE_POINTS = 0.8, 0.55
"""A rival makes less of a leave than we do, and gains by each tile that it replaces."""
EDGE = 0.1
"""How much more the expert makes of its turns than `hard` does."""
PLANNING_POINTS = 3.0
"""What its search adds to a turn for equity with the bag empty. More rivals leave it less."""
DOUBT_A_TURN, LEAST_DOUBT = 6.0, 1e-12
"""A turn that was guessed adds to the doubt about a lead. With no doubt at all, it is certain."""


def leave_share(to_come: Real) -> Real:
    """A leave counts for less as the points to come, and so the turns to use it in, run out."""
    return min(1.0, 1.3 * to_come / (to_come + 45))


def nearest(points: Real) -> Int:
    return floor(points + 1000.5) - 1000


def odds_of(advantage: Real) -> Real:
    """Close to the exponential, in plain arithmetic so that every machine agrees on it."""
    x: Real = max(advantage, -advantage)
    odds: Real = 1 + x * (1 + x / 2 * (1 + x / 3 * (1 + x / 4)))
    return odds if advantage > 0 else 1 / odds


class PlayOut(Simulation):
    """`skill` is how far seat 0 outplays its rivals: 0 among equals, and 1 as the expert does.

    `doubt` is how much each point that is still to come adds to the doubt about a lead.
    """

    def __init__(
        self,
        board: Board,
        words: Gaddag,
        full_rack_points: Int,
        leaves: LeaveTable,
        tempo: Tempo,
        candidates: Int,
        skill: Real,
        doubt: Real,
        seed: U64,
    ) -> None:
        Simulation.__init__(self, board.alphabet, leaves, candidates, seed)
        self.root, self.position = Position(board), Position(board)
        self.root.survey(words, LETTERS)
        self.position.survey(words, LETTERS)
        self.narrow = Generator(words, self.position, self.rack, self.best, full_rack_points)
        self.narrow.most_specials = SPECIALS_IN_A_REPLY
        self.tempo = tempo
        self.seats = tempo.seats
        self.classic: Flag = full_rack_points > 0
        self.skill = skill
        self.doubt = doubt
        # Whose turn it is, how many turns were made, and how many of the latest laid nothing.
        self.mover = self.turns = self.idle = 0
        # Seat 0's turns after the first that were made with the bag empty.
        self.last_turns = 0
        self.bag_size = 0
        if not cython.compiled:
            # The tiles left to draw, from the last to the first.
            self.bag = zeros()
            # By seat: the value of what it kept on its latest turn.
            self.kept = real_zeros()
            # By the number of tiles that seat 0 lays: the share of its leave's value that it will
            # collect, and how many more points it then has to come than its rivals, on average.
            self.shares, self.leads = real_zeros(), real_zeros()

    def is_over(self) -> Flag:
        seat: Int
        for seat in range(self.seats):
            if not self.rack_sizes[seat]:
                return True
        # Nobody has a play. While they can exchange, it takes another round to stall the game.
        return self.idle >= self.seats * (1 if self.bag_size < RACK_SIZE else 2)

    def take_turn(self) -> None:
        self.search(self.narrow)
        self.make_best(self.best)

    def search(self, generator: Generator) -> None:
        self.take_rack()
        generator.run()
        self.count_work(generator)

    def count_work(self, generator: Generator) -> None:
        """A search with special tiles takes longer, so it counts as several positions."""
        self.positions += 1 + generator.work // STEPS_A_POSITION
        generator.work = 0

    def take_rack(self) -> None:
        """Our equity also counts what the number of tiles laid does to the turns that are left."""
        self.hold(self.mover, 0)
        if self.mover:
            self.rack.leave_values[0] = 0
            return
        laid: Int
        for laid in range(self.rack.size + 1):
            self.weigh_laying(laid)
        leave: U32
        for leave in range(self.rack.whole + 1):
            laid = self.rack.size - popcount(leave)
            value: Real = self.shares[laid] * self.rack.tenths[leave] / 10
            gained: Real = self.leads[laid] - self.leads[0]
            self.rack.leave_values[leave] = nearest(value) + nearest(gained)

    def weigh_laying(self, laid: Int) -> None:
        last: Int = self.seats - 1
        drawn: Int = min(laid, self.bag_size)
        sizes: Int = self.sizes_from(1) - (laid - drawn << SIZE_BITS * last)
        ours: Real = self.tempo.to_come(self.bag_size - drawn, sizes, last)
        self.shares[laid] = leave_share(ours)
        self.leads[laid] = ours * (1 + EDGE * self.skill)
        rival: Int
        for rival in range(last):
            self.leads[laid] -= self.tempo.to_come(self.bag_size - drawn, sizes, rival) / last

    def sizes_from(self, mover: Int) -> Int:
        """The racks' sizes, as a Tempo takes them."""
        sizes: Int = 0
        place: Int
        for place in range(self.seats):
            sizes |= self.rack_sizes[(mover + place) % self.seats] << SIZE_BITS * place
        return sizes

    def make_best(self, ranking: Ranking) -> None:
        """Make the play in a ranking of one, or pass if it has none."""
        if ranking.size:
            self.make(ranking, 0)
        else:
            self.kept[self.mover] = self.leave_value()
            self.end_turn(False)

    def make(self, ranking: Ranking, entry: Int) -> None:
        """Make a play, or an exchange if it has no tiles to lay."""
        index: Int
        for index in range(RACK_SIZE):
            tile: Int = tile_at(ranking, entry, index)
            if tile:
                value: Int = self.rack.values[symbol_of(tile)] if kind_of(tile) == PLAIN_KIND else 0
                self.position.lay(cell_of(tile), symbol_of(tile), value)
        lays: Flag = tile_at(ranking, entry, 0) != 0
        if not lays:
            self.put_back(ranking.leave(entry))
        if self.turns and not self.mover and not self.bag_size:
            self.last_turns += 1
        self.scores[self.mover] += ranking.score(entry)
        self.keep(self.mover, ranking.leave(entry))
        self.kept[self.mover] = self.leave_value()
        while self.rack_sizes[self.mover] < RACK_SIZE and self.bag_size:
            self.bag_size -= 1
            self.draw(self.mover, self.bag[self.bag_size])
        self.end_turn(lays)

    def end_turn(self, laid_tiles: Flag) -> None:
        self.idle = 0 if laid_tiles else self.idle + 1
        self.turns += 1
        self.mover = (self.mover + 1) % self.seats

    def put_back(self, leave: U32) -> None:
        """Exchanged tiles go to the bottom of the bag."""
        place: Int
        index: Int
        for place in range(self.rack_sizes[self.mover]):
            if not leave >> place & 1:
                for index in range(self.bag_size, 0, -1):
                    self.bag[index] = self.bag[index - 1]
                self.bag[0] = self.racks[RACK_ROOM * self.mover + place]
                self.bag_size += 1

    def draw(self, seat: Int, symbol: Int) -> None:
        """A rack stays sorted, so that a rival breaks a tie between plays as `hard` does."""
        place: Int = RACK_ROOM * seat + self.rack_sizes[seat]
        while place > RACK_ROOM * seat and self.racks[place - 1] > symbol:
            self.racks[place] = self.racks[place - 1]
            place -= 1
        self.racks[place] = symbol
        self.rack_sizes[seat] += 1

    def leave_value(self) -> Real:
        """That of the mover's tiles, before it draws."""
        size: Int = self.rack_sizes[self.mover]
        tenths: Int = self.leaves.value_of(self.racks, RACK_ROOM * self.mover, size)
        if not self.mover:
            return tenths / 10.0
        # A usual play replaces half of the rack.
        fresh: Real = RACK_SIZE / 2.0 - size if self.bag_size else 0
        return RIVAL_LEAVE_SHARE * tenths / 10.0 + RIVAL_TILE_POINTS * fresh

    def judge(self) -> Real:
        """Seat 0's utility, from its lead over each rival as the game is expected to end."""
        ours: Real = self.expected_score(0)
        guessed: Real = LEAST_DOUBT + DOUBT_A_TURN * (self.turns - 1)
        least_lead: Real = UNREACHABLE
        odds_against: Real = 0
        rival: Int
        for rival in range(1, self.seats):
            lead: Real = ours - self.expected_score(rival)
            to_come: Real = self.to_come(0) + self.to_come(rival)
            odds_against += odds_of(-lead / sqrt(guessed + self.doubt * to_come))
            least_lead = min(least_lead, lead)
        return (1 - odds_against) / (1 + odds_against) + margin_utility(least_lead)

    def expected_score(self, seat: Int) -> Real:
        to_come: Real = self.to_come(seat)
        score: Real = self.final_score(seat) + to_come + leave_share(to_come) * self.kept[seat]
        if not seat:
            planning: Real = PLANNING_POINTS * self.last_turns / (self.seats - 1)
            score += self.skill * (EDGE * to_come + planning)
        return score

    def to_come(self, seat: Int) -> Real:
        if self.is_over():
            return 0
        place: Int = (seat + self.seats - self.mover) % self.seats
        return self.tempo.to_come(self.bag_size, self.sizes_from(self.mover), place)

    def final_score(self, seat: Int) -> Int:
        """A seat's score, with what the classic rules add if the game is over."""
        score: Int = self.scores[seat]
        other: Int
        for other in range(self.seats if self.classic and self.is_over() else 0):
            if other == seat:
                score -= self.rack_value(seat)
            elif not self.rack_sizes[seat]:
                score += self.rack_value(other)
        return score

    def rack_value(self, seat: Int) -> Int:
        total: Int = 0
        place: Int
        for place in range(self.rack_sizes[seat]):
            total += self.rack.values[self.racks[RACK_ROOM * seat + place]]
        return total
