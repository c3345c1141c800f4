"""Plays a Hex position out against the next player, who takes the highest score."""

from __future__ import annotations

import cython

from wordnet_engine.hex.setup import RACK_SIZE
from wordnet_engine.values.board import Board

if not cython.compiled:
    from wordnet_engine.hex.generator import Generator
    from wordnet_engine.hex.packing import PLAIN_KIND, cell_of, kind_of, symbol_of, tile_at
    from wordnet_engine.hex.position import Position
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.native.interpreted import RACK_ROOM, U32, U64, Flag, Int, Real, popcount
    from wordnet_engine.search.leaves import LeaveTable
    from wordnet_engine.search.ranking import Ranking
    from wordnet_engine.search.simulation import BAG_ROOM, Simulation, final_utility, utility

SPECIALS_IN_A_REPLY = 2
SHORTLIST = 16
"""How many of the rival's plays on the present board are kept."""
FOLLOW_UPS = 40
"""How many of our plays are tried on the next turn, once every tile is known."""
USUAL_PLAY = 30
OUT_POINTS = 12
"""What going out is worth, since the rival loses a turn."""
RIVAL_LEAVE_SHARE, RIVAL_TILE_POINTS = 0.8, 1.2
"""The rival makes less of a leave than we do, and gains by each tile that it replaces."""
LEFTOVERS = 2
"""How many of the rival's tiles are guessed to be poor ones that it could not play."""
PLANNING_POINTS, PLANNING_DOUBT = 9, 11.0
"""What our search of the last turns will add to the best-equity plays, give or take."""
STEPS_A_POSITION = 6000


class HexSimulation(Simulation):
    """The pool holds our rack, then the unseen tiles: the rival's rack first, and then the bag.

    `horizon` is how many turns follow a candidate, 1 or 2, before the scores judge the game.
    """

    def __init__(
        self,
        board: Board,
        words: Gaddag,
        full_rack_points: Int,
        leaves: LeaveTable,
        candidates: Int,
        horizon: Int,
        seed: U64,
    ) -> None:
        Simulation.__init__(self, board.alphabet, leaves, candidates, seed)
        self.root = Position(board)
        self.position = Position(board)
        self.shortlist, self.reply = Ranking(SHORTLIST), Ranking(1)
        self.follow_ups = Ranking(FOLLOW_UPS)
        self.first, self.narrow, self.wide, self.second = [
            Generator(words, self.position, self.rack, ranking, full_rack_points)
            for ranking in (self.candidates, self.best, self.shortlist, self.follow_ups)
        ]
        self.narrow.most_specials = self.wide.most_specials = SPECIALS_IN_A_REPLY
        self.second.most_specials = SPECIALS_IN_A_REPLY
        self.classic: Flag = full_rack_points > 0
        self.horizon = horizon
        self.drawn = 0
        # Whether several candidates meet each deal before the ending, and so share the replies.
        self.shares_replies: Flag = False

    def begin(self, rack: bytes, unseen: bytes, rival_size: Int, bag_size: Int, lead: Int) -> None:
        """Take up the position."""
        for index, symbol in enumerate(rack[:RACK_SIZE] + unseen[:BAG_ROOM]):
            self.pool[index] = symbol
        self.held = len(rack[:RACK_SIZE])
        self.pool_size = len(unseen[:BAG_ROOM])
        self.rival_size = min(rival_size, self.pool_size, RACK_SIZE)
        self.bag_size = min(bag_size, self.pool_size - self.rival_size)
        self.lead = lead
        # Near the end, who goes out first decides the game, so it is played until someone does.
        self.ending: Flag = self.bag_size <= RACK_SIZE
        # Equity has no luck in it, but knows nothing of who will go out.
        self.trust = 3 if self.ending else 12
        self.certain = self.pool_size == self.rival_size
        self.reset()
        self.take_rack(0)

    def find_candidates(self, may_exchange: Flag) -> None:
        """The best plays, and the best exchange or else a pass."""
        with cython.nogil:
            self.search(0, self.first)
            best: U32 = 0 if may_exchange else self.rack.whole
            leave: U32
            for leave in range(self.rack.whole if may_exchange else 0):
                if self.rack.leave_values[leave] > self.rack.leave_values[best]:
                    best = leave
            # Passing with a play to hand could stall a game that is there to be won.
            if may_exchange or not self.candidates.size:
                self.candidates.offer(self.rack.leave_values[best], 0, best, 0, 0)
        self.shares_replies = not self.ending

    def reset(self) -> None:
        self.position.copy(self.root)
        self.scores[0] = self.lead
        self.scores[1] = self.rack_sizes[0] = self.rack_sizes[1] = self.drawn = 0
        place: Int
        for place in range(self.held + self.rival_size):
            self.give(place >= self.held, self.pool[place])

    def take_rack(self, seat: Int) -> None:
        """The rival chooses by the score alone."""
        self.hold(seat, 0 if seat else self.leave_percent())
        self.rack.leave_values[0] = 0 if seat or self.drawn < self.bag_size else OUT_POINTS

    def leave_percent(self) -> Int:
        """A leave counts for less as the turns to use it in run out."""
        return min(100, 40 + 2 * (self.bag_size - self.drawn))

    def search(self, seat: Int, generator: Generator) -> None:
        self.take_rack(seat)
        generator.run()
        self.count_work(generator)

    def count_work(self, generator: Generator) -> None:
        """A search with special tiles takes longer, so it counts as several positions."""
        self.positions += 1 + generator.work // STEPS_A_POSITION
        generator.work = 0

    def search_reply(self, candidate: Int) -> None:
        """The rival's best play is on the shortlist and was left alone, or else it is new."""
        index: Int
        for index in range(RACK_SIZE):
            tile: Int = tile_at(self.candidates, candidate, index)
            if tile:
                self.position.mark_changes(cell_of(tile))
        self.take_rack(1)
        self.narrow.prepare()
        entry: Int
        for entry in range(self.shortlist.size):
            if not self.is_spoiled(entry):
                self.best.offer_from(self.shortlist, entry)
        self.narrow.grow_seeds(self.best.size > 0)
        self.count_work(self.narrow)

    def is_spoiled(self, reply: Int) -> Flag:
        index: Int
        for index in range(RACK_SIZE):
            if self.position.changed[cell_of(tile_at(self.shortlist, reply, index))]:
                return True
        return False

    def first_look(self, candidate: Int) -> Real:
        return self.judge(self.lead + self.candidates.equity(candidate) - USUAL_PLAY)

    def judge(self, lead: Real) -> Real:
        """The utility of a lead when we are to move. The fuller the bag, the less it means."""
        return utility(lead / (30 + 0.55 * (self.bag_size - self.drawn)))

    def deal(self) -> None:
        self.shuffle(self.held, self.pool_size)
        self.worsen(self.held, self.pool_size, min(LEFTOVERS, self.pool_size - self.rival_size))
        if self.shares_replies:
            self.reset()
            self.search(1, self.wide)

    def play_out(self, candidate: Int) -> Real:
        self.reset()
        self.make(0, self.candidates, candidate)
        if self.ending:
            return self.best_follow_up(candidate) if self.certain else self.finish(1)
        if self.shares_replies:
            self.search_reply(candidate)
        else:
            self.search(1, self.narrow)
        lead: Real = -self.rival_leave_value()
        self.make_best(1, self.best)
        lead += self.scores[0] - self.scores[1]
        if self.horizon > 1:
            self.search(0, self.narrow)
            # Whoever moves next is owed a play.
            lead += (self.best.equity(0) if self.best.size else 0) - USUAL_PLAY
        else:
            lead += self.candidates.equity(candidate) - self.candidates.score(candidate)
        return self.judge(lead)

    def rival_leave_value(self) -> Real:
        """A reply that spends good tiles costs us less than its score."""
        self.hold(1, self.leave_percent())
        leave: U32 = self.best.leave(0) if self.best.size else self.rack.whole
        replaced: Int = self.rack.size - popcount(leave)
        # A usual play replaces half of the rack.
        fresh: Real = RIVAL_TILE_POINTS * (replaced - RACK_SIZE / 2.0)
        return RIVAL_LEAVE_SHARE * self.rack.leave_values[leave] + fresh

    def best_follow_up(self, candidate: Int) -> Real:
        """Try several plays on our next turn too. With every tile known, that is no guess."""
        if self.is_out():
            return self.result(False)
        self.search(1, self.narrow)
        self.reply.clear()
        if self.best.size:
            self.reply.offer_from(self.best, 0)
        self.make_best(1, self.reply)
        if self.is_out():
            return self.result(False)
        self.search(0, self.second)
        if not self.follow_ups.size:
            return self.finish(1)
        best: Real = -1000
        entry: Int
        for entry in range(self.follow_ups.size):
            self.reset()
            self.make(0, self.candidates, candidate)
            self.make_best(1, self.reply)
            self.make(0, self.follow_ups, entry)
            value: Real = self.finish(1)
            best = max(best, value)
        return best

    def finish(self, seat: Int) -> Real:
        """Our utility once both sides have taken their best plays to the end, from this seat's."""
        idle: Int = 0
        while not self.is_out() and idle < 2:
            self.search(seat, self.narrow)
            self.make_best(seat, self.best)
            idle = 0 if self.best.size else idle + 1
            seat = 1 - seat
        return self.result(idle == 2)

    def is_out(self) -> Flag:
        return not (self.rack_sizes[0] and self.rack_sizes[1])

    def result(self, is_stuck: Flag) -> Real:
        lead: Int = self.scores[0] - self.scores[1]
        if self.classic:
            lead += (self.rack_value(1) - self.rack_value(0)) * (1 if is_stuck else 2)
        if not self.bag_size:
            return final_utility(lead)
        return utility((lead + PLANNING_POINTS) / PLANNING_DOUBT)

    def make_best(self, seat: Int, ranking: Ranking) -> None:
        """Make the play in a ranking of one, or pass if it has none."""
        if ranking.size:
            self.make(seat, ranking, 0)

    def make(self, seat: Int, ranking: Ranking, entry: Int) -> None:
        index: Int
        for index in range(RACK_SIZE):
            tile: Int = tile_at(ranking, entry, index)
            if tile:
                value: Int = self.rack.values[symbol_of(tile)] if kind_of(tile) == PLAIN_KIND else 0
                self.position.lay(cell_of(tile), symbol_of(tile), value)
        self.scores[seat] += ranking.score(entry)
        self.keep(seat, ranking.leave(entry))
        while self.rack_sizes[seat] < RACK_SIZE and self.drawn < self.bag_size:
            self.give(seat, self.pool[self.held + self.rival_size + self.drawn])
            self.drawn += 1

    def rack_value(self, seat: Int) -> Int:
        total: Int = 0
        place: Int
        for place in range(self.rack_sizes[seat]):
            total += self.rack.values[self.racks[RACK_ROOM * seat + place]]
        return total
