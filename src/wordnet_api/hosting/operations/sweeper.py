"""What has to happen even when no request comes. Any number of sweepers may run at once."""

import asyncio
import random
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from wordnet_api.games.services.settling import Settler
from wordnet_api.people.players.clean_up import CleanUp
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.database.errors import LostRace

Chore = Callable[[], Awaitable[object]]
"""Another feature's work for each sweep."""


class Swept(NamedTuple):
    games_settled: int
    games_failed: int
    sessions_removed: int
    guests_removed: int


class Sweeper:
    def __init__(self, settler: Settler, clean_up: CleanUp, chores: Sequence[Chore]) -> None:
        self._settler = settler
        self._clean_up = clean_up
        self._chores = chores

    async def sweep(self) -> Swept:
        swept = Swept(
            *await self._settler.settle_all_due(),
            await self._clean_up.remove_expired_sessions(),
            await self._clean_up.remove_idle_guests(),
        )
        for chore in self._chores:
            await chore()
        return swept

    async def run(self, every_seconds: float) -> None:
        """Sweep until cancelled."""
        while True:
            try:
                if any(swept := await self.sweep()):
                    log.info("swept", **swept._asdict())
            except (Busy, LostRace):
                pass  # the next sweep does what this one could not
            except Exception:
                log.exception("the sweep failed")
            # Uneven, so that nodes that started together do not keep doing the same work.
            await asyncio.sleep(every_seconds * random.uniform(0.5, 1))
