"""Each player's time for the whole game, as on a chess clock. All times are in milliseconds."""

from dataclasses import dataclass, replace
from typing import Self

from wordnet_api.games.model.options import TimeBank
from wordnet_api.platform.core.clock import SECOND
from wordnet_api.timekeeping.outage import Outage

_LEAST_FIRST_TURN = 30 * SECOND


@dataclass(frozen=True, slots=True)
class Banks:
    terms: TimeBank
    held: tuple[int | None, ...]
    """By seat, and None for the computer. The one that runs is as it was when it began to."""
    running: int | None = None
    """The seat whose bank runs."""
    empty_at: int | None = None
    """When that bank will be empty."""

    @property
    def first_turn(self) -> int:
        """The longest that a shared game waits for a player who may not have come."""
        return max(self.terms.seconds * SECOND // 10, _LEAST_FIRST_TURN)

    def left(self, now: int) -> tuple[int | None, ...]:
        if self.running is None or self.empty_at is None:
            return self.held
        return self._with(self.running, min(max(0, self.empty_at - now), self._of(self.running)))

    def run(self, seat: int, since: int) -> Self:
        return replace(self, running=seat, empty_at=since + self._of(seat))

    def stop(self, at: int) -> Self:
        return replace(self, held=self.left(at), running=None, empty_at=None)

    def add_increment(self, seat: int) -> Self:
        return replace(self, held=self._with(seat, self._of(seat) + self.terms.increment * SECOND))

    def give_back(self, outage: Outage) -> Self:
        assert self.running is not None and self.empty_at is not None
        return replace(self, empty_at=outage.put_off(self.empty_at, self._of(self.running)))

    def _of(self, seat: int) -> int:
        held = self.held[seat]
        assert held is not None, "the computer has no bank"
        return held

    def _with(self, seat: int, time: int) -> tuple[int | None, ...]:
        return (*self.held[:seat], time, *self.held[seat + 1 :])
