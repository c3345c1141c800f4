"""The arithmetic of ratings, for games and for puzzles. Nothing here does I/O."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from openskill.models import BradleyTerryFull

_MODEL = BradleyTerryFull()  # not PlackettLuce, which mishandles ties
_FIRST_RATING = 1500
_SCALE = 30  # puts differences on about Elo's scale


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @classmethod
    def of(cls, rating: int, deviation: int) -> Self:
        return cls(_MODEL.mu + (rating - _FIRST_RATING) / _SCALE, deviation / _SCALE)

    @property
    def rating(self) -> int:
        return round(_FIRST_RATING + _SCALE * (self.mu - _MODEL.mu))

    @property
    def deviation(self) -> int:
        return round(_SCALE * self.sigma)


def rate(skills: Sequence[Skill], by_place: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    return [Skill(new.mu, new.sigma) for (new,) in _MODEL.rate(teams, ranks=list(by_place))]
