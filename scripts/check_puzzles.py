"""Make puzzles, and check each with the plain validator. It takes a second or two for each.

    python -m scripts.check_puzzles bridge-1.1

Every other puzzle is asked for with a theme. The slow generator of the tests lists the plays of a
rack with one special tile at most. The compiled one lists those of any other rack.
"""

import argparse
import sys
from collections import Counter

from tests.engine.puzzle_faults import faults
from tests.engine.table import SPECIAL
from wordnet_engine import RULES, Lexicon, make_puzzle


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("rules", choices=RULES)
    parser.add_argument("--puzzles", type=int, default=500)
    parser.add_argument("--first", type=int, default=0, help="to share a run among processes")
    args = parser.parse_args()
    rules, lexicon, counts = RULES[args.rules], Lexicon.family(), Counter()
    for number in range(args.first, args.first + args.puzzles):
        theme = rules.themes[number // 2 % len(rules.themes)] if number % 2 else None
        puzzle = make_puzzle(rules, lexicon, f"check {number}", theme=theme)
        if puzzle is None or (theme and theme not in puzzle.themes):
            sys.exit(f"Puzzle {number} was not made with the theme {theme}.")
        slowly = sum(tile in SPECIAL for tile in puzzle.rack) <= 1
        if found := list(faults(puzzle, lexicon, slowly)):
            sys.exit(f"Puzzle {number}: {'; '.join(found)}. {puzzle}")
        counts.update(["right", *puzzle.themes, *["by the slow generator"] * slowly])
    print(f"{rules.id}:", ", ".join(f"{count} {name}" for name, count in counts.most_common()))


if __name__ == "__main__":
    main()
