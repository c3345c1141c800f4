"""Rates and per-player caps. `WORDNET_RATE_LIMITS=off` lifts them all."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

import limits
from cachetools import TLRUCache
from limits.aio.storage import RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import RateLimited
from wordnet_api.platform.core.settings import Settings

Activity = Literal[
    "new players",
    "sign-ins",
    "wrong passwords",
    "new games",
    "searches",
    "tournament codes",
    "reports",
    "mails",
]
_REDIS_TIMEOUT_SECONDS = 0.5
_REDIS_REST_SECONDS = 5
_MOST_COUNTERS = 100_000


@dataclass(slots=True)
class _Window:
    ends_at: float
    hits: int = 0


def _windows(rate: str) -> list[limits.RateLimitItem]:
    """Shortest first, so that a refused burst does not use up the day's allowance."""
    return sorted(set(limits.parse_many(rate)), key=lambda part: (part.get_expiry(), part.amount))


class Limiter:
    def __init__(self, settings: Settings) -> None:
        self._enabled = settings.rate_limits
        self._rates: dict[Activity, list[limits.RateLimitItem]] = {
            "new players": _windows(settings.guest_rate),
            "tournament codes": _windows(settings.guest_rate),
            "sign-ins": _windows(settings.sign_in_rate),
            "wrong passwords": _windows(settings.wrong_password_rate),
            "new games": _windows(settings.new_game_rate),
            "searches": _windows(settings.search_rate),
            "reports": _windows(settings.report_rate),
            "mails": _windows(settings.mail_rate),
        }
        # The library's own store has no bound, and walks through every counter at each hit.
        self._local = TLRUCache[tuple[limits.RateLimitItem, str, str], _Window](
            _MOST_COUNTERS, lambda _key, window, _now: window.ends_at, time.time
        )
        self._shared: FixedWindowRateLimiter | None = None
        self._shared_again_at = 0.0
        if settings.redis_url:
            storage = RedisStorage(
                f"async+{settings.redis_url}",
                implementation="redispy",
                wrap_exceptions=True,
                key_prefix="wordnet",
                socket_timeout=_REDIS_TIMEOUT_SECONDS,
                socket_connect_timeout=_REDIS_TIMEOUT_SECONDS,
            )
            self._shared = FixedWindowRateLimiter(storage)

    async def count(self, activity: Activity, client: str) -> None:
        """Count one more of `activity` against `client`, or raise `RateLimited`."""
        if not self._enabled:
            return
        if self._shared and time.monotonic() >= self._shared_again_at:
            try:
                await self._count_in_redis(self._shared, activity, client)
                return
            except StorageError as error:
                # Losing Redis should neither stop the games nor lift the limits.
                self._shared_again_at = time.monotonic() + _REDIS_REST_SECONDS
                cause = type(error.storage_error).__name__
                log.warning("Redis is unreachable; counting rates in this process", cause=cause)
        self._count_here(activity, client)

    async def forget(self, activity: Activity, client: str) -> None:
        """Start the count again."""
        for rate in self._rates[activity]:
            self._local.pop((rate, activity, client), None)
            if self._shared and time.monotonic() >= self._shared_again_at:
                with suppress(StorageError):
                    await self._shared.clear(rate, activity, client)

    def cap(self, things: str, held: int, most: int) -> None:
        """Raise `RateLimited` if a player who holds this many may not have another."""
        if self._enabled and held >= most:
            raise RateLimited(f"You have {held} {things}, and the limit is {most}.", retry_after=10)

    def _count_here(self, activity: Activity, client: str) -> None:
        for rate in self._rates[activity]:
            fresh = _Window(time.time() + rate.get_expiry())
            window = self._local.setdefault((rate, activity, client), fresh)
            window.hits += 1
            if window.hits > rate.amount:
                raise _over(rate, activity, window.ends_at)

    async def _count_in_redis(
        self, redis: FixedWindowRateLimiter, activity: Activity, client: str
    ) -> None:
        for rate in self._rates[activity]:
            if not await redis.hit(rate, activity, client):
                stats = await redis.get_window_stats(rate, activity, client)
                raise _over(rate, activity, stats.reset_time)


def _over(rate: limits.RateLimitItem, activity: Activity, until: float) -> RateLimited:
    # Redis rounds the time left to a second, so one more is needed to be sure.
    wait = max(0, math.ceil(until - time.time())) + 1
    return RateLimited(f"Too many {activity}: the limit is {rate}.", retry_after=wait)
