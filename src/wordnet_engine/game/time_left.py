"""A seat's time, from the clock that the HTTP API sends. The engine keeps no time of its own."""

import re
from calendar import timegm
from collections.abc import Mapping
from typing import Any

from wordnet_engine.errors import Malformed, quoted

_UTC_TIME = re.compile(r"(\d{4})-(\d\d)-(\d\d)T(\d\d):(\d\d):(\d\d)(\.\d+)?(?:Z|\+00:00)")


def read_time_left(clock: Mapping[str, Any], seat: int | None) -> tuple[float | None, float | None]:
    """The seconds left for the turn, and in the seat's bank. None is no limit."""
    banks = clock.get("banks")
    bank = banks[seat] if banks and seat is not None else None
    if not clock.get("deadline"):
        return bank, bank
    left = _seconds(clock["deadline"]) - _seconds(clock["server_time"])
    return max(0.0, round(left, 3)), bank


def _seconds(time: object) -> float:
    if not (isinstance(time, str) and (match := _UTC_TIME.fullmatch(time))):
        raise Malformed(f"Expected a time in UTC, like 2030-01-31T12:00:00Z, got {quoted(time)}.")
    *whole, fraction = match.groups()
    return timegm(tuple(map(int, whole))) + float(fraction or 0)
