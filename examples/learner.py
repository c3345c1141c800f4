"""A Hex bot that learns by self-play what the tiles that it keeps are worth.

    python examples/learner.py
    wordnet arena examples/learner.py:choose hard --rules hex-1.0

It lays the play with the best score plus value of its leave. It starts with every value at 0, as
`hard` does. After each round of games it fits them again: a leave is worth what the seat scores on
its next turn, plus the value of the leave that it keeps then.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise
from pathlib import Path

import numpy as np

from wordnet_arena.learning import env, observe

RULES = "hex-1.0"
WEIGHTS = Path("learner.npy")
BATCH = 25
DISCOUNT = 0.9
LAST_TILES = 7  # with no more in the bag, a leave has no turns left to pay in


def describe(observation):
    """For each action: its score, and the numbers that its leave is valued by."""
    score, _, vowels, consonants, repeats = observation["features"].T
    leaves, lopsided = observation["leaves"], (vowels - consonants) ** 2
    return score, np.column_stack([leaves, repeats, lopsided, leaves.sum(axis=1) ** 2])


def bag_size(observation):
    return observation["observation"][6]


def best_action(observation, weights):
    score, leaves = describe(observation)
    equity = score + (leaves @ weights if bag_size(observation) else 0)
    return int(np.where(observation["action_mask"], equity, -np.inf).argmax())


def self_play(weights, seed):
    """Rows of a leave, the bag's size and a 1, each followed by what came of that leave."""
    game, rows = env(RULES), []
    for number in range(BATCH):
        game.reset(seed=seed * BATCH + number)
        turns = {agent: [] for agent in game.agents}
        for agent in game.agent_iter():
            observation, _, over, _, _ = game.last()
            action = None if over else best_action(observation, weights)
            if not over:
                score, leaves = describe(observation)
                turns[agent].append((score[action], leaves[action], bag_size(observation)))
            game.step(action)
        for own in turns.values():
            for (_, leave, bag), (score, next_leave, _) in pairwise(own):
                if bag > LAST_TILES:
                    rows.append([*leave, bag, 1, score + DISCOUNT * next_leave @ weights])
    return np.array(rows)


def train(rounds, batches):
    game = env(RULES)
    game.reset()
    weights = np.zeros(describe(game.last()[0])[1].shape[1])
    with ProcessPoolExecutor() as pool:
        for number in range(rounds):
            seeds = range(number * batches, (number + 1) * batches)
            rows = np.vstack(list(pool.map(partial(self_play, weights), seeds)))
            fitted = np.linalg.lstsq(rows[:, :-1], rows[:, -1])[0][: len(weights)]
            # Earlier rounds still count, which steadies the values of rare tiles.
            weights = (weights + fitted) / 2 if number else fitted
            print(f"Round {number + 1} of {rounds}: {len(rows):,} turns.", flush=True)
    np.save(WEIGHTS, weights)
    print(f"Saved {WEIGHTS}.")


@cache
def learned_weights():
    return np.load(WEIGHTS)


def choose(view):
    """The bot, for the arena or for wordnet-bot."""
    observation, actions = observe(view)
    return actions[best_action(observation, learned_weights())]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--games", type=int, default=500, help="in each round")
    args = parser.parse_args()
    train(args.rounds, max(1, args.games // BATCH))
