"""A limit on the work of a search. It counts steps, so a request fares alike on any machine."""

from wordnet_engine.errors import Malformed, TooComplex

SEARCH_BUDGET = 3_000_000_000
"""Steps for one search: well above any page of plays that a real game on a built-in list needs."""
REVIEW_BUDGET = 1_000_000_000
"""Steps for all the searches of one review, with the same margin."""
PUZZLE_BUDGET = 200_000_000
"""Steps for making puzzles: far more than one of any theme, or a daily round, usually takes."""

NO_LIMIT = 1 << 62


class Budget:
    """The steps that one or more searches have left."""

    __slots__ = ("_advice", "left")

    def __init__(self, steps: int | None, advice: str = "") -> None:
        """`advice` is the message of the TooComplex that ends a search which goes over."""
        if steps is not None and (type(steps) is not int or steps < 0):
            raise Malformed("A budget is a whole number of steps, 0 or more, or None for no limit.")
        self.left = NO_LIMIT if steps is None else min(steps, NO_LIMIT)
        self._advice = advice

    def spend(self, steps: int) -> None:
        if steps > self.left:
            raise TooComplex(self._advice)
        self.left -= steps
