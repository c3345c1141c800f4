"""Time the making of puzzles: of any theme and of each, near a rating, and a daily round.

python benchmarks/puzzles.py --lexicon spanish-1
"""

import argparse
import statistics
import time
from functools import partial

from wordnet_engine import DEFAULT_LEXICON, RULES, Lexicon, daily_round, make_puzzle


def measure(label, make, count):
    made, times = [], []
    for number in range(count):
        start = time.thread_time()
        made.append(make(f"speed {number}"))
        times.append(1000 * (time.thread_time() - start))
    print(
        f"  {label}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, "
        f"{sum(map(bool, made))} of {count} made"
    )
    return [each for each in made if each]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--lexicon", default=DEFAULT_LEXICON)
    parser.add_argument("--count", type=int, default=40, help="of each kind")
    args = parser.parse_args()
    lexicon = Lexicon.built_in(args.lexicon)
    lexicon.prepare()
    for rules in (RULES["bridge-1.1"], RULES["hex-1.0"]):
        print(rules.id)
        make = partial(make_puzzle, rules, lexicon)
        ratings = [puzzle.rating for puzzle in measure("any", make, 5 * args.count)]
        low, *_, high = statistics.quantiles(ratings, n=20)
        print(f"  ratings: median {statistics.median(ratings):.0f}, 90% in {low:.0f} to {high:.0f}")
        for theme in rules.themes:
            measure(theme, partial(make, theme=theme), args.count)
        measure("near 2200", partial(make, near=2200), args.count)
        measure("a daily round", partial(daily_round, rules, lexicon), args.count)


if __name__ == "__main__":
    main()
