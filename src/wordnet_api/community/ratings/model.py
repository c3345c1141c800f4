"""The arithmetic of ratings. Nothing here does I/O."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

_MODEL = BradleyTerryFull()  # not PlackettLuce, which mishandles ties
_FIRST_RATING = 1500
_SCALE = 30  # puts differences on about Elo's scale


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(_FIRST_RATING + _SCALE * (self.mu - _MODEL.mu))

    @property
    def deviation(self) -> int:
        return round(_SCALE * self.sigma)


def places(scores: Sequence[int], winners: Sequence[int], resigned: Sequence[bool]) -> list[int]:
    """Each seat's, from 1. Winners share first, others follow by score, resigners share last."""
    merits = [
        (2, 0) if seat in winners else (0, 0) if resigned[seat] else (1, score)
        for seat, score in enumerate(scores)
    ]
    return [1 + sum(other > merit for other in merits) for merit in merits]


def rate(skills: Sequence[Skill], by_place: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(new.mu, new.sigma) for (new,) in _MODEL.rate(teams, ranks=list(by_place))]
