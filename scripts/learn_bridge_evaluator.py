"""Train the network with which Bridge's expert judges a board, and write its weights.

    python scripts/learn_bridge_evaluator.py

Each pass plays games against the highest-score player. At each of our turns, a short search with
the network so far rates a few plays under the same deals. The network then learns those ratings,
above all how they differ within a position: luck cancels out of that, and it decides the move.
"""

import argparse
from array import array
from collections import deque
from pathlib import Path

import numpy as np

from wordnet_engine import RULES, Lexicon, computer_action
from wordnet_engine.bridge import expert
from wordnet_engine.bridge.evaluator import SHAPE
from wordnet_engine.bridge.setup import USUAL_TARGET
from wordnet_engine.bridge.training import WIDTH, Lesson
from wordnet_engine.bridge.word_odds import WordOdds

OUTPUT = Path(__file__).resolve().parent.parent / "src/wordnet_engine/bridge/evaluator_weights.py"
FEATURES, UNITS = SHAPE
BASELINE, SCALE, RESULT = range(FEATURES, WIDTH)
PLAYS, DEALS, CHOICES, NOISE = 6, 4, 4, 0.1
BATCHES_KEPT = 12
MINIBATCH = 128
MEAN_WEIGHT = 0.15
"""How much an error that all of a position's plays share counts, against one between them."""
DECAY = 0.1


def play_games(weights, games, chance):
    """An array by position, play and column."""
    lexicon, flat = Lexicon.family(), array("d", weights.ravel().tolist())
    odds, positions = WordOdds(lexicon._graph(), lexicon._alphabet), []
    leaves = expert.LEAVES.table_for(lexicon)
    for number in range(games):
        rules = RULES["bridge-1.0" if number % 16 < 2 else "bridge-1.1"]
        game = rules.new_game(lexicon, f"learning {chance.integers(1 << 60)}")
        while game.outcome is None:
            view = game.view(game.to_move)
            if view.seat == number % 2:
                rows, seed = np.zeros((PLAYS, WIDTH)), int(chance.integers(1 << 32))
                lesson = Lesson(view.board, USUAL_TARGET, odds, leaves, flat, seed, CHOICES, 2)
                expert.take_up(lesson, view, rules._start_numbers)
                best, is_whole = lesson.teach(DEALS, NOISE, rows.ravel())
                positions += [rows.astype(np.float16)] * is_whole
                action = expert.action_for(lesson, best, view.rack, lexicon._alphabet)
            else:
                action = computer_action(view, "hard", "any")
            game, _ = game.apply(view.seat, action)
    return np.array(positions)


def forward(weights, rows):
    units = np.maximum(rows[:, :FEATURES] @ weights[:FEATURES], 0)
    return units, np.tanh(rows[:, BASELINE] + rows[:, SCALE] * (units @ weights[FEATURES]))


def errors(values, rows):
    """Each play's error against the others of its position, and the error that they share."""
    error = (values - rows[:, RESULT]).reshape(-1, PLAYS)
    shared = error.mean(axis=1, keepdims=True)
    return error - shared, shared


class Adam:
    def __init__(self, weights):
        self.weights = weights
        self.mean, self.square, self.steps = np.zeros_like(weights), np.zeros_like(weights), 0

    def step(self, rows, rate):
        units, values = forward(self.weights, rows)
        own, shared = errors(values, rows)
        error = (own + MEAN_WEIGHT * shared).ravel() * (1.1 - values**2) * rows[:, SCALE]
        error /= len(rows)
        back = error[:, None] * self.weights[FEATURES] * (units > 0)
        slope = np.vstack([rows[:, :FEATURES].T @ back, error @ units])
        self.steps += 1
        self.mean += 0.1 * (slope - self.mean)
        self.square += max(0.002, 1 / self.steps) * (slope**2 - self.square)
        self.weights -= rate * (self.mean / (np.sqrt(self.square) + 1e-5) + DECAY * self.weights)


def as_rows(positions):
    return positions.reshape(-1, WIDTH).astype(np.float32)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--passes", type=int, default=16)
    parser.add_argument("--games", type=int, default=1700, help="in each pass")
    args = parser.parse_args()
    chance = np.random.default_rng(1)
    weights = chance.normal(0, 0.01, (FEATURES + 1, UNITS)).astype(np.float32)
    weights[FEATURES] = np.resize([0.1, -0.1], UNITS)
    adam, batches = Adam(weights), deque(maxlen=BATCHES_KEPT)
    for number in range(args.passes):
        batches.append(play_games(weights, args.games, chance))
        rows = as_rows(batches[-1])
        own, shared = (np.mean(each**2) for each in errors(forward(weights, rows)[1], rows))
        print(f"Pass {number + 1}: new plays' squared error {own:.5f} + {shared:.5f}", flush=True)
        rate = 0.00005 + 0.0012 * (1 - (number + 1) / args.passes) ** 2
        positions = np.concatenate(batches)
        for _ in range(3):
            order = chance.permutation(len(positions))
            for some in np.array_split(order, len(order) // MINIBATCH):
                adam.step(as_rows(positions[some]), rate)
    table = "\n".join(" ".join(str(round(1000 * value)) for value in row) for row in weights)
    OUTPUT.write_text(
        '"""The network\'s weights in thousandths, from `scripts/learn_bridge_evaluator.py`."""'
        f'\n\nTABLE = """\n{table}\n"""  # noqa: E501\n'
    )


if __name__ == "__main__":
    main()
