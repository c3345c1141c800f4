"""From what Hex's simulation finds to the share of games that are won.

It plays out one reply, and then judges the lead over the best rival. That leaves out the advantage
of the next move, the other rivals, and any difference in strength. Each of those multiplies the
odds by about the same factor at every stage of a game. `benchmarks/win_chances.py` fits them.
"""

from wordnet_engine.game.views import View

# By the number of seats still in.
_AMONG_EQUALS = {2: 1.55, 3: 1.05, 4: 0.8}
_EDGE_OVER_HARD = {2: 2.05, 3: 1.45, 4: 1.0}


def among_equals(view: View, simulated: float) -> float:
    return _with_odds_times(_AMONG_EQUALS[view.resigned.count(False)], simulated)


def against_hard(view: View, even_chance: float) -> float:
    return _with_odds_times(_EDGE_OVER_HARD[view.resigned.count(False)], even_chance)


def _with_odds_times(factor: float, chance: float) -> float:
    return factor * chance / (factor * chance + (1 - chance))
