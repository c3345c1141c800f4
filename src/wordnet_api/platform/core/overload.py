"""Notices when requests arrive faster than the event loop can answer them.

That queue is out of sight, in the sockets and the loop's list of ready tasks. It shows as a timer
that rings late.
"""

import asyncio
import time

_TIMER_SECONDS = 0.02
# A burst that takes less than this to work off is served whole.
_BURST_SECONDS = 1.0
# Fewer requests than this are not why the loop is late, so refusing them would not help.
_CROWD = 50


class Overload:
    def __init__(self, longest_lag: float) -> None:
        self._longest_lag = longest_lag
        self._due: float | None = None
        self._admitted = 0  # since the timer was set
        self._behind_for = 0.0
        self._last_lag = 0.0
        self._strained_until = 0.0

    def admit(self, is_urgent: bool) -> bool:
        """Whether to serve a request that has just come up, or to refuse it.

        Once any has been refused, what is not urgent gets only the time that is to spare.
        """
        now = time.monotonic()
        if self._due is None:
            self._due, self._admitted = now + _TIMER_SECONDS, 0
            asyncio.get_running_loop().call_later(_TIMER_SECONDS, self._ring, self._due)
        lag = now - self._due
        lasting = self._behind_for + lag > _BURST_SECONDS
        is_full = lag > self._longest_lag and lasting and self._admitted >= _CROWD
        has_time_to_spare = max(lag, self._last_lag) < self._longest_lag / 8
        if is_full or not (is_urgent or has_time_to_spare or now > self._strained_until):
            self._strained_until = now + _BURST_SECONDS
            return False
        self._admitted += 1
        return True

    def _ring(self, due: float) -> None:
        lag, self._due = time.monotonic() - due, None
        self._last_lag = lag
        if lag > self._longest_lag:
            self._behind_for = min(self._behind_for + lag, 2 * _BURST_SECONDS)
        else:
            self._behind_for /= 2
