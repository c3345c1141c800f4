"""Making puzzles. The same seed gives the same ones on any machine, within one release."""

import math
from collections.abc import Iterator
from itertools import islice

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.game.game import Rules
from wordnet_engine.lexicon import Lexicon
from wordnet_engine.puzzles.finder import Finder
from wordnet_engine.puzzles.puzzle import Puzzle
from wordnet_engine.values.budget import PUZZLE_BUDGET, Budget
from wordnet_engine.values.dice import read_seed

_NEAR_ENOUGH = 100
_MOST_COMPARED = 36
"""How many puzzles are made in search of one near a rating."""
_ROUND = 5
_ROUND_CHOICES = 12


def make_puzzles(
    rules: Rules,
    lexicon: Lexicon,
    seed: str | int,
    *,
    theme: str | None = None,
    budget: int | None = PUZZLE_BUDGET,
) -> Iterator[Puzzle]:
    """Puzzles from different games, each made when it is asked for, until `budget` is spent."""
    if theme is not None and theme not in rules.themes:
        choices = ", ".join(rules.themes)
        raise Malformed(f"Expected a theme of {rules.title} ({choices}), got {quoted(theme)}.")
    return Finder(rules, lexicon, theme, Budget(budget)).puzzles(read_seed(seed))


def make_puzzle(
    rules: Rules,
    lexicon: Lexicon,
    seed: str | int,
    *,
    theme: str | None = None,
    near: float | None = None,
    budget: int | None = PUZZLE_BUDGET,
) -> Puzzle | None:
    """A puzzle, or None if `budget` finds none. With `near`, the closest in rating of a few."""
    puzzles = make_puzzles(rules, lexicon, seed, theme=theme, budget=budget)
    if near is None:
        return next(puzzles, None)
    if not math.isfinite(near):
        raise Malformed(f"Expected a rating to come near, got {near}.")
    seen = []
    for puzzle in islice(puzzles, _MOST_COMPARED):
        if abs(puzzle.rating - near) <= _NEAR_ENOUGH:
            return puzzle
        seen.append(puzzle)
    return min(seen, key=lambda puzzle: abs(puzzle.rating - near), default=None)


def daily_round(
    rules: Rules, lexicon: Lexicon, seed: str | int, *, budget: int | None = PUZZLE_BUDGET
) -> tuple[Puzzle, ...]:
    """Five puzzles of rising rating, from different games, or none if `budget` finds too few."""
    by_rating: dict[int, Puzzle] = {}
    for puzzle in make_puzzles(rules, lexicon, seed, budget=budget):
        by_rating.setdefault(puzzle.rating, puzzle)
        if len(by_rating) == _ROUND_CHOICES:
            break
    if len(by_rating) < _ROUND:
        return ()
    ratings, last = sorted(by_rating), len(by_rating) - 1
    return tuple(by_rating[ratings[last * place // (_ROUND - 1)]] for place in range(_ROUND))
