"""Plays each Hex candidate out, against many guesses at the rivals' racks and the bag."""

from __future__ import annotations

from collections.abc import Sequence

import cython

from wordnet_engine.hex.setup import RACK_SIZE

if not cython.compiled:
    from wordnet_engine.hex.generator import Generator
    from wordnet_engine.hex.packing import cell_of, tile_at
    from wordnet_engine.hex.play_out import PlayOut
    from wordnet_engine.native.interpreted import U32, Flag, Int, Real, zeros
    from wordnet_engine.search.ranking import Ranking
    from wordnet_engine.search.simulation import BAG_ROOM

SHORTLIST = 16
"""How many of the next seat's plays on the present board are kept."""
LEFTOVERS = 2
"""How many of a rival's tiles are guessed to be poor ones that it could not play."""


class HexSimulation(PlayOut):
    """The pool holds our rack, then each rival's, and last the undealt tiles."""

    def begin(
        self,
        rack: bytes,
        unseen: bytes,
        scores: Sequence[int],
        rack_sizes: Sequence[int],
        bag_size: Int,
    ) -> None:
        """Take up the position."""
        if not cython.compiled:
            # By seat, in the position itself.
            self.root_scores, self.root_sizes = zeros(), zeros()
        self.shortlist = Ranking(SHORTLIST)
        self.wide = self.narrow.for_ranking(self.shortlist)
        self.held = len(rack[:RACK_SIZE])
        self.pool_size = self.held + len(unseen[:BAG_ROOM])
        for index, symbol in enumerate(rack[:RACK_SIZE] + unseen[:BAG_ROOM]):
            self.pool[index] = symbol
        left: Int = self.pool_size
        seat: Int
        for seat in range(self.seats):
            self.root_scores[seat] = scores[seat]
            self.root_sizes[seat] = min(rack_sizes[seat], RACK_SIZE, left) if seat else self.held
            left -= self.root_sizes[seat]
        # The tiles in no rack: the bag, and any that are out of play.
        self.undealt = left
        self.root_bag_size = min(bag_size, left)
        # Whether several candidates meet each deal, and so share the search for replies.
        self.shares_replies: Flag = False
        self.horizon = 1
        self.fading: Real = 1
        self.reset()

    def look_ahead(self, horizon: Int, fading: Real, trust: Int) -> None:
        """Play `horizon` turns after a candidate, each counting `fading` times the one before.

        The later a turn, the less of it is the candidate's doing, and the more is luck.
        """
        self.horizon = horizon
        self.fading = fading
        self.trust = trust
        self.narrow.bounds.is_hasty = self.wide.bounds.is_hasty = True

    def find_candidates(self, may_exchange: Flag) -> None:
        """The best plays, and the best exchange or else a pass."""
        generator: Generator = self.narrow.for_ranking(self.candidates)
        generator.most_specials = RACK_SIZE
        with cython.nogil:
            self.search(generator)
            best: U32 = 0 if may_exchange else self.rack.whole
            leave: U32
            for leave in range(self.rack.whole if may_exchange else 0):
                if self.rack.tenths[leave] > self.rack.tenths[best]:
                    best = leave
            # Passing with a play to hand could stall a game that is there to be won.
            if may_exchange or not self.candidates.size:
                self.candidates.offer(self.rack.leave_values[best], 0, best, 0, 0)
        self.shares_replies = True

    def reset(self) -> None:
        self.position.copy(self.root)
        self.mover = self.turns = self.idle = self.last_turns = 0
        place: Int = 0
        seat: Int
        for seat in range(self.seats):
            self.scores[seat] = self.root_scores[seat]
            self.rack_sizes[seat] = 0
            self.kept[seat] = 0
            while self.rack_sizes[seat] < self.root_sizes[seat]:
                self.draw(seat, self.pool[place])
                place += 1
        self.bag_size = self.root_bag_size
        index: Int
        for index in range(self.bag_size):
            self.bag[index] = self.pool[self.pool_size - 1 - index]

    def first_look(self, candidate: Int) -> Real:
        self.reset()
        self.make(self.candidates, candidate)
        return self.judge()

    def deal(self) -> None:
        self.shuffle(self.held, self.pool_size - self.held)
        first: Int = self.held
        rival: Int
        for rival in range(1, self.seats):
            self.worsen(first, self.pool_size - first, min(LEFTOVERS, self.undealt))
            self.shuffle(self.pool_size - self.undealt, self.undealt)
            first += self.root_sizes[rival]
        if self.shares_replies:
            self.reset()
            self.mover = 1
            self.search(self.wide)

    def play_out(self, candidate: Int) -> Real:
        self.reset()
        self.make(self.candidates, candidate)
        if self.is_over():
            return self.judge()
        if self.shares_replies:
            self.search_reply()
            self.make_best(self.best)
        else:
            self.take_turn()
        latest: Real = self.judge()
        value: Real = latest
        weight: Real = 1
        while self.turns <= self.horizon and not self.is_over():
            self.take_turn()
            weight *= self.fading
            before: Real = latest
            latest = self.judge()
            value += weight * (latest - before)
        return value

    def search_reply(self) -> None:
        """The next seat's best play is on the shortlist and was left alone, or else it is new."""
        self.take_rack()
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
