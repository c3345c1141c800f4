"""A game's clock, as a value. It never reads the time: every moment is given to it."""

from dataclasses import dataclass, replace
from typing import Self

from wordnet_api.games.model.banks import Banks
from wordnet_api.games.model.options import Options, is_live
from wordnet_api.games.model.seat import empty_seats
from wordnet_api.platform.core.clock import SECOND
from wordnet_api.timekeeping.outage import LEAST_TIME_LEFT, Outage


@dataclass(frozen=True, slots=True)
class TurnClock:
    turn_seconds: int
    """0 is no limit to a turn."""
    shared: bool
    """Whether two or more outside players take part. A lone player's clock waits for them."""
    banks: Banks | None = None
    deadline: int | None = None
    """When the turn or the mover's bank runs out, whichever is first."""
    timed_from: int | None = None
    """After a timeout, the moment that the next turns count from, however late they are settled."""
    given_back: bool = False
    """Whether an outage has moved this turn's deadline."""

    @classmethod
    def of(cls, options: Options) -> Self:
        """A new game's."""
        banks = None
        if terms := options.time_bank:
            full, seats = terms.seconds * SECOND, empty_seats(options)
            banks = Banks(terms, tuple(None if seat.is_computer else full for seat in seats))
        return cls(options.turn_seconds, options.shared, banks)

    @property
    def is_on(self) -> bool:
        return self.turn_seconds > 0 or self.banks is not None

    @property
    def waits(self) -> bool:
        """Whether a lone player's clock has yet to start."""
        return self.deadline is None and not self.shared and self.is_on

    @property
    def empties_bank(self) -> bool:
        """Whether the mover's bank is empty at the deadline."""
        return self.banks is not None and self.banks.empty_at == self.deadline

    def has_run_out(self, now: int) -> bool:
        return self.deadline is not None and self.deadline <= now

    def bank_seconds(self, now: int) -> list[float | None] | None:
        if self.banks is None:
            return None
        return [None if left is None else left / SECOND for left in self.banks.left(now)]

    def begin_turn(self, seat: int, at: int, *, is_first: bool = False) -> Self:
        """An outside player's turn begins, perhaps their first. The clock is stopped."""
        return self._run(seat, at, is_first) if self.shared else self

    def start(self, seat: int, now: int) -> Self:
        """The player is shown their rack. A clock that is running already runs on."""
        return self._run(seat, now, is_first=False) if self.waits else self

    def stop(self, at: int) -> Self:
        """The turn is over, and the time that it took comes out of the bank."""
        return replace(self, deadline=None, banks=self.banks and self.banks.stop(at))

    def add_increment(self, seat: int) -> Self:
        """An outside player has ended their turn in time."""
        return replace(self, banks=self.banks.add_increment(seat)) if self.banks else self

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
        if is_live(self.turn_seconds, self.banks.terms if self.banks else None):
            return True
        return self.deadline <= outage.ended_at and not self.given_back

    def give_back(self, outage: Outage) -> Self:
        assert self.deadline is not None
        deadline = outage.put_off(self.deadline, self.turn_seconds * SECOND or LEAST_TIME_LEFT)
        return self._until(self.banks and self.banks.give_back(outage), deadline, given_back=True)

    def _run(self, seat: int, since: int, is_first: bool) -> Self:
        banks = self.banks and self.banks.run(seat, since)
        lengths = (self.turn_seconds * SECOND, banks.first_turn if banks and is_first else 0)
        return self._until(banks, *[since + each for each in lengths if each], given_back=False)

    def _until(self, banks: Banks | None, *ends: int, given_back: bool) -> Self:
        if banks and banks.empty_at is not None:
            ends = (*ends, banks.empty_at)
        return replace(self, banks=banks, deadline=min(ends), given_back=given_back)
