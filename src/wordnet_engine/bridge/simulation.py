"""Plays a Bridge position out: the opponent takes the highest score, and we the best outlook."""

from __future__ import annotations

import cython

from wordnet_engine.board import Board
from wordnet_engine.bridge.position import SPOTS

if not cython.compiled:
    from wordnet_engine.bridge.generator import Generator
    from wordnet_engine.bridge.outlook import Outlook
    from wordnet_engine.bridge.position import Position
    from wordnet_engine.lexicon.gaddag import Gaddag
    from wordnet_engine.search.evaluation import Evaluation
    from wordnet_engine.search.interpreted import U64, Flag, Int, Real, Reals, mix, zeros
    from wordnet_engine.search.ranking import Ranking
    from wordnet_engine.search.simulation import Simulation, final_prospect


class BridgeSimulation(Simulation):
    """A seat's part of the pool starts at 128 × seat: the tiles known to be held, then the rest.

    `choices` is how many of our best-scoring plays a later turn looks at, and `horizon` how many
    turns follow a candidate before the outlook has the last word.
    """

    def __init__(
        self,
        board: Board,
        words: Gaddag,
        evaluation: Evaluation,
        weights: Reals,
        seed: U64,
        choices: Int,
        horizon: Int,
    ) -> None:
        Simulation.__init__(self, evaluation, 256, seed)
        self.root = Position(board)
        self.position = Position(board)
        self.choices = Ranking(choices)
        self.first = Generator(words, self.position, self.rack, self.candidates)
        self.ours = Generator(words, self.position, self.rack, self.choices)
        self.theirs = Generator(words, self.position, self.rack, self.best)
        self.outlook = Outlook(words, Position(board), weights)
        self.horizon = horizon
        self.passes = self.turn = 0
        self.whim = 0.0
        if not cython.compiled:
            self.starts, self.first_scores = zeros(), zeros()
            self.known, self.pool_sizes = zeros(), zeros()

    def seat(self, seat: Int, start: Int, score: Int, held: bytes, hidden: bytes) -> None:
        tiles = (held[:8] + hidden)[:128]
        self.starts[seat] = SPOTS[start]
        self.first_scores[seat] = score
        self.known[seat] = len(held[:8])
        self.pool_sizes[seat] = len(tiles) - self.known[seat]
        for index, symbol in enumerate(tiles):
            self.pool[128 * seat + index] = symbol

    def begin(self, colour: Int, turn: Int, passes: Int) -> None:
        """Find the candidates, once both seats are filled."""
        self.colour = colour
        self.first_turn = turn
        self.first_passes = passes
        with cython.nogil:
            self.reset()
            self.search(0, self.first)

    def rehearse(self, colour: Int, turn: Int, whim: Real) -> Real:
        """For training: play a whole game, somewhat at random, into the outlook's journal.

        We take turn 1 or 2 first. Returns the final prospect.
        """
        self.colour = colour
        self.first_turn = turn
        self.first_passes = 0
        self.whim = whim
        self.deal()
        self.reset()
        self.turn = 1
        while not self.is_over(self.turn - 1, self.scores[0], self.passes):
            self.take_turn()
        return final_prospect(self.scores[0] - self.scores[1])

    def reset(self) -> None:
        self.position.copy(self.root)
        self.passes = self.first_passes
        self.turn = self.first_turn
        seat: Int
        for seat in range(2):
            self.scores[seat] = self.first_scores[seat]
            self.rack_sizes[seat] = 0
            place: Int
            for place in range(self.known[seat]):
                self.give(seat, self.pool[128 * seat + place])

    def search(self, seat: Int, generator: Generator) -> None:
        """Rank a seat's plays, and a pass, which gives up the whole rack."""
        self.hold(seat, 0 if seat or self.end_is_near() else 100)
        generator.run(self.colour ^ seat, self.starts[seat])
        generator.ranking.offer(0, 0, 0, 0, 0)
        self.positions += 1

    def first_look(self, candidate: Int) -> Real:
        # The outlook has no luck in it, so it is trusted as much as eight deals.
        return 8 * self.look(self.candidates, candidate)

    def look(self, ranking: Ranking, entry: Int) -> Real:
        """Our prospect if we made a play now."""
        score: Int = ranking.score(entry)
        mine: Int = self.scores[0] + score
        if self.is_over(self.turn, mine, 0 if score else self.passes + 1):
            return final_prospect(mine - self.scores[1])
        self.outlook.position.copy(self.position)
        self.lay(self.outlook.position, 0, ranking, entry)
        kept: Int = ranking.worth(entry) - score
        return self.outlook.judge(self.colour, mine, self.scores[1], kept, self.turn)

    def deal(self) -> None:
        seat: Int
        for seat in range(2):
            self.shuffle(128 * seat + self.known[seat], self.pool_sizes[seat])

    def play_out(self, candidate: Int) -> Real:
        self.reset()
        self.make(0, self.candidates, candidate)
        while not self.is_over(self.turn - 1, self.scores[0], self.passes):
            prospect: Real = self.take_turn()
            turns: Int = self.turn - 1 - self.first_turn
            # With the end in sight, an exact result is worth the turns that it takes.
            ending: Flag = self.end_is_near() and turns < self.horizon + 4
            if turns >= self.horizon and turns % 2 == 0 and not ending:
                return prospect
        return final_prospect(self.scores[0] - self.scores[1])

    def take_turn(self) -> Real:
        """Move for whoever is next. After our own move, returns our prospect."""
        seat: Int = (self.turn + self.first_turn) % 2
        self.refill(seat)
        if seat:
            self.search(1, self.theirs)
            self.make(1, self.best, 0)
            return 0
        self.search(0, self.ours)
        chosen: Int = 0
        best: Real = -1000
        entry: Int
        for entry in range(self.choices.size):
            prospect: Real = self.look(self.choices, entry)
            if self.whim:
                self.random = mix(self.random)
                prospect += self.whim * (self.random >> 54) / 1024
            if prospect > best:
                chosen = entry
                best = prospect
        if self.whim:
            self.outlook.writing = True
            self.look(self.choices, chosen)
            self.outlook.writing = False
        self.make(0, self.choices, chosen)
        return best

    def end_is_near(self) -> Flag:
        """Whether one ordinary play would take the leader to 500."""
        return max(self.scores[0], self.scores[1]) >= 440

    def is_over(self, turn: Int, mine: Int, passes: Int) -> Flag:
        """Whether the game ends with that turn."""
        reached: Flag = max(mine, self.scores[1]) >= 500 or turn >= 80
        return (turn % 2 == 0 and reached) or passes >= 6

    def lay(self, position: Position, seat: Int, ranking: Ranking, entry: Int) -> None:
        line: Int = ranking.entries[3 * entry + 1]
        places: U64 = ranking.entries[3 * entry + 2]
        tile: Int
        for tile in range(self.rack_sizes[seat]):
            place: Int = places >> 4 * tile & 15
            if place:
                position.lay(16 * line + place, self.racks[8 * seat + tile], self.colour ^ seat)

    def make(self, seat: Int, ranking: Ranking, entry: Int) -> None:
        self.lay(self.position, seat, ranking, entry)
        self.keep(seat, ranking.kept(entry))
        self.scores[seat] += ranking.score(entry)
        self.passes = 0 if ranking.score(entry) else self.passes + 1
        self.turn += 1

    def refill(self, seat: Int) -> None:
        """Each draw starts at its own place in the bag, so that rival candidates draw alike."""
        size: Int = self.pool_sizes[seat]
        first: Int = 128 * seat + self.known[seat]
        # A rack in mid-game holds some three tiles that would not play, so guess poor ones.
        leftovers: Int = 3 if self.turn == self.first_turn + 1 and self.turn > 4 else 0
        index: Int
        for index in range(min(8 - self.rack_sizes[seat], size)):
            place: Int = 8 * (self.turn // 2) + index
            tile: Int = self.pool[first + place % size]
            if index < leftovers:
                other: Int = self.pool[first + (place - 8) % size]
                if self.evaluation.singles[other] < self.evaluation.singles[tile]:
                    tile = other
            self.give(seat, tile)
