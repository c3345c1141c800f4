"""Which daily round is which, and when it can be played.

A round's date is the player's own, so it begins in the first time zone and ends in the last.
"""

from datetime import date, timedelta
from typing import NamedTuple, Self

from wordnet_api.platform.core.clock import DAY, HOUR

PAST_ROUNDS = 30
_FIRST_ZONE, _LAST_ZONE = 14 * HOUR, -12 * HOUR


def utc_date(now: int) -> date:
    return date(1970, 1, 1) + timedelta(days=now // DAY)


def latest_date(now: int) -> date:
    """The latest that has begun anywhere on Earth."""
    return utc_date(now + _FIRST_ZONE)


def earliest_date(now: int) -> date:
    """The earliest that has not ended everywhere."""
    return utc_date(now + _LAST_ZONE)


class Round(NamedTuple):
    date: date
    game: str
    lexicon: str

    @property
    def key(self) -> str:
        """As it is stored. Keys sort by date."""
        return f"{self.date} {self.game} {self.lexicon}"

    @classmethod
    def from_key(cls, key: str) -> Self:
        day, game, lexicon = key.split()
        return cls(date.fromisoformat(day), game, lexicon)

    def has_begun(self, now: int) -> bool:
        return self.date <= latest_date(now)

    def counts(self, now: int) -> bool:
        return earliest_date(now) <= self.date <= latest_date(now)

    def can_be_played(self, now: int) -> bool:
        return self.has_begun(now) and (earliest_date(now) - self.date).days <= PAST_ROUNDS
