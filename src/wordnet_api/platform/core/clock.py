"""The one source of time. A moment is a whole number of milliseconds since 1970, in UTC."""

import asyncio
import time
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import lru_cache
from typing import overload

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_EPOCH = datetime(1970, 1, 1)


class Clock:
    """Real time. Tests inject a subclass that moves only when told to."""

    grace = SECOND
    """How long a timeout waits after its deadline, for an action that arrived in time."""
    _correction = 0

    def now(self) -> int:
        return time.time_ns() // 1_000_000 + self._correction

    def agree_with(self, told: int, asked_at: int) -> None:
        """Follow another clock, which was asked at `asked_at` and has just answered `told`.

        It was read at some moment in between, so only a difference beyond that is corrected.
        """
        self._correction += told - min(max(told, asked_at), self.now())

    def alarm(self, moment: int, ring: Callable[[], object]) -> Callable[[], object]:
        """Call `ring` at `moment`. Returns a function that calls the alarm off."""
        return asyncio.get_running_loop().call_later((moment - self.now()) / SECOND, ring).cancel


@overload
def timestamp(moment: int) -> str: ...
@overload
def timestamp(moment: None) -> None: ...
def timestamp(moment: int | None) -> str | None:
    """A moment in RFC 3339."""
    if moment is None:
        return None
    return f"{_whole_second(moment // SECOND)}.{moment % SECOND:03}Z"


@lru_cache(maxsize=256)
def _whole_second(second: int) -> str:
    return (_EPOCH + timedelta(seconds=second)).isoformat()
