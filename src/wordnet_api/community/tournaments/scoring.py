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


def ranks(scores: Sequence[Score], removed: Sequence[bool]) -> list[int]:
    """From 1, with those who were removed last. Those who are level share a rank."""
    merits = [(not is_out, score) for is_out, score in zip(removed, scores, strict=True)]
    first_place: dict[tuple[bool, Score], int] = {}
    for place, merit in enumerate(sorted(merits, reverse=True), 1):
        first_place.setdefault(merit, place)
    return [first_place[merit] for merit in merits]
