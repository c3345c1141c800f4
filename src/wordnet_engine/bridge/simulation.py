"""Plays a Bridge position out. The opponent takes the highest score, and we ask the evaluator."""

from __future__ import annotations

import cython

from wordnet_engine.bridge.position import COLUMN_SPOTS
from wordnet_engine.bridge.setup import MOST_PASSES, MOST_ROUNDS, RACK_SIZE
from wordnet_engine.values.board import Board

if not cython.compiled:
    from wordnet_engine.bridge.evaluator import Evaluator
    from wordnet_engine.bridge.generator import Generator
    from wordnet_engine.bridge.packing import spot_of
    from wordnet_engine.bridge.position import Position
    from wordnet_engine.bridge.word_odds import WordOdds
    from wordnet_engine.native.interpreted import RACK_ROOM, U64, Flag, Int, Real, Reals, zeros
    from wordnet_engine.search.leaves import LeaveTable
    from wordnet_engine.search.race import MOST_CANDIDATES
    from wordnet_engine.search.ranking import Ranking
    from wordnet_engine.search.simulation import BAG_ROOM, Simulation, final_utility

ORDINARY_PLAY = 60
RIVAL_LEAVE_PERCENT, USUAL_LEAVE = 80, -10
"""How much of a leave's value the opponent collects, and what that comes to on average."""
MOST_LEFTOVERS = 5
"""How many of their tiles are guessed to be poor ones, late in the game."""
FINALISTS, FINAL_TRUST = 4, 300
"""How many candidates race again, and as how many of its deals the first race counts."""


class BridgeSimulation(Simulation):
    """A seat's tiles start at BAG_ROOM × seat in the pool: those known to be held, then the rest.

    `choices` is how many of our best-scoring plays a later turn looks at, and `horizon` how many
    turns follow a candidate before the evaluator judges the position.
    """

    def __init__(
        self,
        board: Board,
        target: Int,
        odds: WordOdds,
        leaves: LeaveTable,
        weights: Reals,
        seed: U64,
        choices: Int,
        horizon: Int,
    ) -> None:
        Simulation.__init__(self, board.alphabet, leaves, MOST_CANDIDATES, seed)
        self.root = Position(board)
        self.position = Position(board)
        self.choices = Ranking(choices)
        self.first = Generator(odds.words, self.position, self.rack, self.candidates)
        self.ours = Generator(odds.words, self.position, self.rack, self.choices)
        self.theirs = Generator(odds.words, self.position, self.rack, self.best)
        self.evaluator = Evaluator(odds, Position(board), weights, target)
        self.target = target
        self.horizon = horizon
        self.trust = 10
        self.passes = self.turn = 0
        # How much better than usual the opponent's leave is, once they have replied.
        self.their_edge = 0
        if not cython.compiled:
            self.starts, self.first_scores = zeros(), zeros()
            self.known, self.pool_sizes = zeros(), zeros()

    def seat(self, seat: Int, start: Int, score: Int, held: bytes, hidden: bytes) -> None:
        """Give a seat its start cell, its score, and the tiles that it holds or may draw."""
        tiles = (held[:RACK_SIZE] + hidden)[:BAG_ROOM]
        self.starts[seat] = COLUMN_SPOTS[start]
        self.first_scores[seat] = score
        self.known[seat] = len(held[:RACK_SIZE])
        self.pool_sizes[seat] = len(tiles) - self.known[seat]
        for index, symbol in enumerate(tiles):
            self.pool[BAG_ROOM * seat + index] = symbol

    def begin(self, colour: Int, turn: Int, passes: Int) -> None:
        """Take up the position, once both seats are filled."""
        self.colour = colour
        self.first_turn = turn
        self.first_passes = passes
        self.reset()
        self.hold(0, self.leave_percent(0))

    def find_candidates(self) -> None:
        with cython.nogil:
            self.search(0, self.first)

    def reset(self) -> None:
        self.position.copy(self.root)
        self.passes = self.first_passes
        self.turn = self.first_turn
        self.their_edge = 0
        seat: Int
        for seat in range(2):
            self.scores[seat] = self.first_scores[seat]
            self.rack_sizes[seat] = 0
            place: Int
            for place in range(self.known[seat]):
                self.give(seat, self.pool[BAG_ROOM * seat + place])

    def search(self, seat: Int, generator: Generator) -> None:
        """Rank a seat's plays, and a pass, which gives up the whole rack."""
        self.hold(seat, self.leave_percent(seat))
        generator.run(self.colour ^ seat, self.starts[seat])
        generator.ranking.offer(0, 0, 0, 0, 0)
        self.positions += 1

    def leave_percent(self, seat: Int) -> Int:
        """How much of a leave's value counts. The opponent looks only at the score."""
        return 0 if seat or self.end_is_near() else 100

    def compare(self, count: Int, budget: Int, care: Real) -> None:
        """A second race looks a round further, which is slow but mends the evaluator's errors."""
        self.race(count, self.trust, budget // 4, care / 8)
        self.sort_alive(count)
        self.horizon += 2
        self.race(min(count, FINALISTS), FINAL_TRUST, budget, care)
        self.horizon -= 2

    def first_look(self, candidate: Int) -> Real:
        return self.look(self.candidates, candidate)

    def look(self, ranking: Ranking, entry: Int) -> Real:
        """Our utility if we made a play now."""
        score: Int = ranking.score(entry)
        mine: Int = self.scores[0] + score
        if self.is_over(self.turn, mine, 0 if score else self.passes + 1):
            return final_utility(mine - self.scores[1])
        self.evaluator.position.copy(self.position)
        self.lay(self.evaluator.position, 0, ranking, entry)
        leave_value: Int = ranking.equity(entry) - score - self.their_edge
        return self.evaluator.evaluate(self.colour, mine, self.scores[1], leave_value, self.turn)

    def deal(self) -> None:
        seat: Int
        for seat in range(2):
            self.shuffle(BAG_ROOM * seat + self.known[seat], self.pool_sizes[seat])
        # From the second round on, ever more of the opponent's tiles are poor ones left over.
        if self.first_turn >= 4 and not self.first_passes:
            leftovers: Int = min(self.first_turn // 2 + 1, MOST_LEFTOVERS)
            self.worsen(BAG_ROOM + self.known[1], self.pool_sizes[1], leftovers)

    def play_out(self, candidate: Int) -> Real:
        self.reset()
        self.make(0, self.candidates, candidate)
        while not self.is_over(self.turn - 1, self.scores[0], self.passes):
            value: Real = self.take_turn()
            turns: Int = self.turn - 1 - self.first_turn
            # With the end in sight, an exact result is worth the turns that it takes.
            ending: Flag = self.end_is_near() and turns < self.horizon + 4
            if turns >= self.horizon and turns % 2 == 0 and not ending:
                return value
        return final_utility(self.scores[0] - self.scores[1])

    def take_turn(self) -> Real:
        """Move for whoever is next. After our own move, returns our utility."""
        seat: Int = (self.turn + self.first_turn) % 2
        self.refill(seat)
        if seat:
            self.search(1, self.theirs)
            self.make(1, self.best, 0)
            self.hold(1, RIVAL_LEAVE_PERCENT)
            edge: Int = self.rack.leave_values[self.rack.whole] - USUAL_LEAVE
            self.their_edge = 0 if self.end_is_near() else edge
            return 0
        self.search(0, self.ours)
        chosen: Int = 0
        best: Real = -1000
        entry: Int
        for entry in range(self.choices.size):
            value: Real = self.look(self.choices, entry)
            if value > best:
                chosen = entry
                best = value
        self.make(0, self.choices, chosen)
        return best

    def end_is_near(self) -> Flag:
        """Whether one ordinary play would take the leader to the target."""
        return max(self.scores[0], self.scores[1]) >= self.target - ORDINARY_PLAY

    def is_over(self, turn: Int, mine: Int, passes: Int) -> Flag:
        """Whether the game ends with that turn."""
        reached: Flag = max(mine, self.scores[1]) >= self.target or turn >= 2 * MOST_ROUNDS
        return (turn % 2 == 0 and reached) or passes >= MOST_PASSES

    def lay(self, position: Position, seat: Int, ranking: Ranking, entry: Int) -> None:
        tile: Int
        for tile in range(self.rack_sizes[seat]):
            spot: Int = spot_of(ranking, entry, tile)
            if spot:
                position.lay(spot, self.racks[RACK_ROOM * seat + tile], self.colour ^ seat)

    def make(self, seat: Int, ranking: Ranking, entry: Int) -> None:
        self.lay(self.position, seat, ranking, entry)
        self.keep(seat, ranking.leave(entry))
        self.scores[seat] += ranking.score(entry)
        self.passes = 0 if ranking.score(entry) else self.passes + 1
        self.turn += 1

    def refill(self, seat: Int) -> None:
        """Each round draws from a fixed place in the bag, so that all candidates draw alike."""
        size: Int = self.pool_sizes[seat]
        first: Int = BAG_ROOM * seat + self.known[seat]
        place: Int = RACK_SIZE * ((self.turn - self.first_turn - 1) // 2)
        index: Int
        for index in range(min(RACK_SIZE - self.rack_sizes[seat], size)):
            self.give(seat, self.pool[first + (place + index) % size])
