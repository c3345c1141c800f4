"""Plays a Hex position out against the next player, who takes the highest score."""

from __future__ import annotations

import cython

from wordnet_engine.board import Board

if not cython.compiled:
    from wordnet_engine.hex.generator import Generator
    from wordnet_engine.hex.position import Position
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.search.evaluation import Evaluation
    from wordnet_engine.search.interpreted import U32, U64, Flag, Int, Real
    from wordnet_engine.search.ranking import Ranking
    from wordnet_engine.search.simulation import Simulation, final_prospect, prospect


class HexSimulation(Simulation):
    """The pool holds our rack, then the unseen tiles: the rival's rack first, and then the bag."""

    def __init__(
        self,
        board: Board,
        words: Gaddag,
        full_rack_points: Int,
        evaluation: Evaluation,
        candidates: Int,
        horizon: Int,
        seed: U64,
    ) -> None:
        Simulation.__init__(self, evaluation, candidates, seed)
        self.root = Position(board)
        self.position = Position(board)
        self.generator = Generator(
            words, self.position, self.rack, self.candidates, full_rack_points
        )
        self.classic: Flag = full_rack_points > 0
        self.horizon = horizon
        self.drawn = 0

    def begin(
        self, rack: bytes, unseen: bytes, rival_size: Int, bag_size: Int, lead: Int, swaps: Flag
    ) -> None:
        """Find the candidates: the best plays, and the best exchange or else a pass."""
        for index, symbol in enumerate(rack[:7] + unseen[:128]):
            self.pool[index] = symbol
        self.held = len(rack[:7])
        self.pool_size = len(unseen[:128])
        self.rival_size = min(rival_size, self.pool_size, 7)
        self.bag_size = min(bag_size, self.pool_size - self.rival_size)
        self.lead = lead
        self.certain = self.pool_size == self.rival_size
        with cython.nogil:
            self.reset()
            self.search(0)
            best: U32 = 0 if swaps else self.rack.whole
            kept: U32
            for kept in range(self.rack.whole if swaps else 0):
                if self.rack.kept_worth[kept] > self.rack.kept_worth[best]:
                    best = kept
            # Passing with a play to hand could stall a game that is there to be won.
            if swaps or not self.candidates.size:
                self.candidates.offer(self.rack.kept_worth[best], 0, best, 0, 0)
        self.generator.ranking = self.generator.reader.ranking = self.best
        self.generator.most_specials = 2

    def reset(self) -> None:
        self.position.copy(self.root)
        self.scores[0] = self.lead
        self.scores[1] = self.rack_sizes[0] = self.rack_sizes[1] = self.drawn = 0
        place: Int
        for place in range(self.held + self.rival_size):
            self.give(place >= self.held, self.pool[place])

    def search(self, seat: Int) -> None:
        # A tile is worth keeping only while there are turns left to use it in.
        self.hold(seat, min(100, 40 + 4 * (self.bag_size - self.drawn)) if seat == 0 else 0)
        self.generator.work = 0
        self.generator.run()
        # A rack with special tiles counts for as many plain ones as it costs.
        self.positions += 1 + self.generator.work // 16_000

    def first_look(self, candidate: Int) -> Real:
        # Too small to outweigh a deal: it only settles ties, or a budget of nothing.
        return self.candidates.worth(candidate) * 1e-6

    def deal(self) -> None:
        self.shuffle(self.held, self.pool_size)

    def play_out(self, candidate: Int) -> Real:
        self.reset()
        self.make(0, self.candidates, candidate)
        kept: Int = self.candidates.worth(candidate) - self.candidates.score(candidate)
        # Near the end, who goes out first decides the game, so play until someone does.
        ending: Flag = self.bag_size <= 7
        idle: Int = 0
        ply: Int = 0
        while self.rack_sizes[0] and self.rack_sizes[1] and idle < 2:
            if ply >= self.horizon and not ending:
                doubt: Real = 45 + 0.8 * (self.bag_size - self.drawn)
                owed: Int = 0 if ply % 2 else 30
                return prospect((self.scores[0] - self.scores[1] + kept - owed) / doubt)
            ply += 1
            seat: Int = ply % 2
            self.search(seat)
            idle = 0 if self.best.size else idle + 1
            if self.best.size:
                self.make(seat, self.best, 0)
                if seat == 0:
                    kept = self.best.worth(0) - self.best.score(0)
        lead: Int = self.scores[0] - self.scores[1]
        if self.classic:
            lead += (self.rack_value(1) - self.rack_value(0)) * (1 if idle == 2 else 2)
        return final_prospect(lead)

    def make(self, seat: Int, ranking: Ranking, entry: Int) -> None:
        slot: Int
        for slot in range(7):
            tile: Int = ranking.entries[3 * entry + 2 - slot // 4] >> 16 * (slot % 4) & 0xFFFF
            if tile:
                value: Int = 0 if tile >> 5 & 3 else self.rack.values[tile & 31]
                self.position.lay(tile >> 7, tile & 31, value)
        self.scores[seat] += ranking.score(entry)
        self.keep(seat, ranking.kept(entry))
        while self.rack_sizes[seat] < 7 and self.drawn < self.bag_size:
            self.give(seat, self.pool[self.held + self.rival_size + self.drawn])
            self.drawn += 1

    def rack_value(self, seat: Int) -> Int:
        total: Int = 0
        place: Int
        for place in range(self.rack_sizes[seat]):
            total += self.rack.values[self.racks[8 * seat + place]]
        return total
