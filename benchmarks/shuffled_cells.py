"""Whether shuffled bonus cells favour the starter or blue more than the usual ones do.

    python benchmarks/shuffled_cells.py

`hard` plays itself. Each seed is played on both boards, with the same deal and starter.
"""

import argparse
import math
import statistics

from positions import self_play

from wordnet_engine import RULES, Lexicon


def shares(rules, seed):
    """The starter's share of the win, and blue's. A draw is a half."""
    turns = list(self_play(rules, Lexicon.family(), seed))
    (first, _), (last, action) = turns[0], turns[-1]
    winners = last.apply(last.to_move, action)[0].outcome.winners
    return [(seat in winners) / len(winners) for seat in (first.to_move, 0)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=5000, help="on each board")
    args = parser.parse_args()
    seeds = [f"fair {number}" for number in range(args.games)]
    for usual in (rules for rules in RULES.values() if "bonus_cells" in rules.house_rule_names):
        boards = usual, usual.with_house_rules({"bonus_cells": "shuffled"})
        results = [[shares(rules, seed) for seed in seeds] for rules in boards]
        for index, side in enumerate(["the starter", "blue"]):
            before, after = ([100 * game[index] for game in games] for games in results)
            changes = [new - old for old, new in zip(before, after, strict=True)]
            margin = 1.96 * statistics.stdev(changes) / math.sqrt(len(changes))
            print(
                f"{usual.id}, {side}: {statistics.fmean(before):.1f}% usually, "
                f"{statistics.fmean(after):.1f}% shuffled, "
                f"{statistics.fmean(changes):+.1f} ± {margin:.1f} points"
            )


if __name__ == "__main__":
    main()
