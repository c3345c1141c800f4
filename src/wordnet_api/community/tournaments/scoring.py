"""What a game is worth in the standings, and how those are ranked. These are pure functions."""

from collections.abc import Sequence
from typing import NamedTuple

WALKOVER_SPREAD = 50


class Score(NamedTuple):
    """Compared as tuples, these are in the order of the standings."""

    half_points: int = 0
    spread: int = 0


WALKOVER = Score(2, WALKOVER_SPREAD)
"""For each game of a Swiss bye, or that the opponent forfeits unplayed."""
FORFEIT = Score(0, -WALKOVER_SPREAD)


def of_game(scores: Sequence[int], winners: Sequence[int], resigned: Sequence[bool]) -> list[Score]:
    """For each of the two seats."""
    lead = scores[0] - scores[1]
    if resigned[0]:
        lead = min(lead, -WALKOVER_SPREAD)
    elif resigned[1]:
        lead = max(lead, WALKOVER_SPREAD)
    share = 2 // len(winners)
    return [Score(share * (0 in winners), lead), Score(share * (1 in winners), -lead)]


def of_unplayed_game(withdrawn: Sequence[bool]) -> list[Score]:
    if all(withdrawn):
        return [Score(), Score()]
    return [FORFEIT if gone else WALKOVER for gone in withdrawn]


def ranks(scores: Sequence[Score]) -> list[int]:
    """From 1. Those who are level share a rank, and the next ranks are skipped."""
    first_place: dict[Score, int] = {}
    for place, score in enumerate(sorted(scores, reverse=True), 1):
        first_place.setdefault(score, place)
    return [first_place[score] for score in scores]
