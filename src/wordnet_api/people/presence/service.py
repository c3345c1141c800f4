"""Writing down who has been seen, at the cost of two rows a minute for each busy player.

A player who comes online is written at once, unless they are in a game. After that each node
saves its visitors in batches, always before what is stored would make them offline.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from wordnet_api.people.presence import store
from wordnet_api.platform.core.clock import SECOND, Clock
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace

_SAVE_EVERY_SECONDS = 2
_SAVE_AFTER = 30 * SECOND
_SAVE_AT_ONCE_AFTER = 50 * SECOND
_BATCH = 200


@dataclass(slots=True)
class _Visit:
    seen_at: int = 0
    stored_at: int = 0
    open_requests: int = 0


class Presence:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._visits: dict[str, _Visit] = {}

    async def note(self, player_id: str, now: int, *, at_once: bool = True) -> None:
        """The player has made a request. Without `at_once`, the next batch is soon enough."""
        visit = self._visit(player_id)
        visit.seen_at = now
        if at_once and now - visit.stored_at >= _SAVE_AT_ONCE_AFTER:
            visit.stored_at = now
            with suppress(Busy, LostRace):  # a full disk is no reason to refuse a read
                await self._db.write(store.save, {player_id: now})

    @contextmanager
    def holding(self, player_id: str) -> Iterator[None]:
        """The player stays online for as long as this block, a stream or a long poll, is open."""
        visit = self._visit(player_id)
        visit.open_requests += 1
        try:
            yield
        finally:
            visit.open_requests -= 1

    async def online_until(self, player_id: str) -> int:
        """When the player will be offline, unless they are seen again."""
        visit, stored = self._visits.get(player_id), await self._db.read(store.last_seen, player_id)
        here = visit and (self._clock.now() if visit.open_requests else visit.seen_at)
        return max(stored, here or 0) + store.ONLINE_FOR

    async def save(self) -> None:
        now, unsaved = self._clock.now(), []
        for player_id, visit in list(self._visits.items()):
            if visit.open_requests:
                visit.seen_at = now
            if now - visit.seen_at >= store.ONLINE_FOR:
                del self._visits[player_id]
            elif visit.seen_at > visit.stored_at and now - visit.stored_at >= _SAVE_AFTER:
                unsaved.append((player_id, visit, visit.seen_at))
        for start in range(0, len(unsaved), _BATCH):
            batch = unsaved[start : start + _BATCH]
            await self._db.write(store.save, {player_id: seen for player_id, _, seen in batch})
            for _, visit, seen in batch:
                visit.stored_at = max(visit.stored_at, seen)

    async def run(self) -> None:
        """Save until cancelled."""
        while True:
            await asyncio.sleep(_SAVE_EVERY_SECONDS)
            try:
                await self.save()
            except (Busy, LostRace):
                pass  # they are still unsaved next time
            except Exception:
                log.exception("saving who is online failed")

    async def forget_the_offline(self) -> None:
        now = self._clock.now()
        while batch := await self._db.read(store.gone, now, _BATCH):
            await self._db.write(store.forget, batch, now)

    def _visit(self, player_id: str) -> _Visit:
        return self._visits.get(player_id) or self._visits.setdefault(player_id, _Visit())
