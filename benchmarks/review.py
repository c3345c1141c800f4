"""Time the review of a game, and show that its accuracy tells the levels apart.

    python benchmarks/review.py hex-1.0

Each level plays `hard`, from each seat in turn.
"""

import argparse
import statistics
import time

from wordnet_engine import LEVELS, RULES, Lexicon, Record, computer_action


def record_of(rules, levels, seed):
    first = game = rules.new_game(Lexicon.family(), seed)
    moves = []
    while (seat := game.to_move) is not None:
        moves.append((seat, computer_action(game.view(seat), levels[seat], seed)))
        game, _ = game.apply(*moves[-1])
    return Record.of(first, moves)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rules", choices=RULES)
    parser.add_argument("--games", type=int, default=10, help="for each level")
    args = parser.parse_args()
    seconds = []
    for level in LEVELS:
        players = []
        for number in range(args.games):
            seat = number % 2
            levels = ("hard", level) if seat else (level, "hard")
            record = record_of(RULES[args.rules], levels, f"review {number}")
            start = time.thread_time()
            players.append(record.review(Lexicon.family())["players"][seat])
            seconds.append(time.thread_time() - start)
        by_points, by_chances = (
            statistics.fmean(each[name] for each in players)
            for name in ("accuracy", "win_accuracy")
        )
        print(f"{level}: accuracy {by_points:.1%}, win_accuracy {by_chances:.1%}", flush=True)
    print(f"CPU: median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
