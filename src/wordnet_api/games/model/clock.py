"""A game's clock, as a value. It never reads the time: every moment is given to it."""

from dataclasses import dataclass, replace
from typing import Self

from wordnet_api.platform.core.clock import HOUR, SECOND
from wordnet_api.timekeeping.outage import LEAST_TIME_LEFT, Outage


@dataclass(frozen=True, slots=True)
class TurnClock:
    turn_seconds: int
    """0 is no clock."""
    shared: bool
    """Whether two or more outside players take part. A lone player's clock waits for them."""
    deadline: int | None = None
    timed_from: int | None = None
    """After a timeout, the moment that the next turns count from, however late they are settled."""
    given_back: bool = False
    """Whether an outage has moved this turn's deadline."""

    @property
    def waits(self) -> bool:
        """Whether a lone player's clock has yet to start."""
        return self.turn_seconds > 0 and self.deadline is None and not self.shared

    def has_run_out(self, now: int) -> bool:
        return self.deadline is not None and self.deadline <= now

    def begin_turn(self, at: int) -> Self:
        """An outside player's turn begins."""
        return self._run(at) if self.shared else self.stop()

    def start(self, now: int) -> Self:
        """The player is shown their rack. A clock that is running already runs on."""
        return self._run(now) if self.waits else self

    def stop(self) -> Self:
        return replace(self, deadline=None)

    def after_timeout(self) -> Self:
        return replace(self, timed_from=self.deadline if self.shared else None)

    def after_action(self) -> Self:
        """An outside player has acted, so the game has caught up with real time."""
        return self if self.timed_from is None else replace(self, timed_from=None)

    def is_owed_for(self, outage: Outage) -> bool:
        """A long turn gets back only the first outage that its deadline falls in.

        Otherwise it would never end on a host that sleeps when idle.
        """
        if self.deadline is None or self.deadline <= outage.began_at:
            return False
        is_long = self.turn_seconds * SECOND >= HOUR
        return not is_long or (self.deadline <= outage.ended_at and not self.given_back)

    def give_back(self, outage: Outage) -> Self:
        """A deadline that was running moves later, and leaves its player time to reconnect."""
        assert self.deadline is not None
        least = outage.ended_at + min(LEAST_TIME_LEFT, self.turn_seconds * SECOND)
        return replace(self, deadline=max(self.deadline + outage.length, least), given_back=True)

    def _run(self, since: int) -> Self:
        return replace(self, deadline=since + self.turn_seconds * SECOND, given_back=False)
