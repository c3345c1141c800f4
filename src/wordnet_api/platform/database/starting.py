"""Waiting for a database that is not up yet."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from wordnet_api.platform.core.logs import log
from wordnet_api.platform.database.errors import DatabaseAway

T = TypeVar("T")
_PAUSE_SECONDS = 0.5


async def once_it_answers(start: Callable[[], Awaitable[T]], seconds: float) -> T:
    """Call `start` again while the database is down or restarting, for that long at most."""
    give_up, said = time.monotonic() + seconds, None
    while True:
        try:
            return await start()
        except DatabaseAway as error:
            if time.monotonic() >= give_up:
                raise
            if str(error) != said:
                log.warning("waiting for the database", cause=(said := str(error)))
        await asyncio.sleep(_PAUSE_SECONDS)
