"""Deliveries are stored with their feed entry and posted later, so no move waits for one."""

import asyncio
from contextlib import suppress

import httpx

from wordnet_api.community.feed.writer import FeedGrew
from wordnet_api.hosting.webhooks import store
from wordnet_api.hosting.webhooks.posting import Fault, Receiver
from wordnet_api.hosting.webhooks.tables import DeliveryRow
from wordnet_api.people.players import store as player_store
from wordnet_api.platform.core.background import stop
from wordnet_api.platform.core.clock import DAY, HOUR, SECOND, Clock
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace
from wordnet_api.platform.database.session import Session

_AT_ONCE = 50
_CLAIMED_FOR = 19 * SECOND  # longer than an attempt can take
_FIRST_RETRY_AFTER = 2 * SECOND
_LONGEST_BACK_OFF = HOUR
_TRIED_FOR = DAY
_POLL_SECONDS = 1
_GATHER_SECONDS = 0.05
_GONE = (
    "The webhook's receiver answered 410 Gone, so nothing more is posted to it. Restart the "
    "server to try again. Deliveries are kept for a day."
)


class Webhooks:
    def __init__(self, db: Database, clock: Clock, url: str, secret: str) -> None:
        self.warnings: list[str] = []
        self._db = db
        self._clock = clock
        self._receiver = Receiver(url, secret)
        self._news = asyncio.Event()
        self._posting: set[asyncio.Task[None]] = set()
        self._tried: list[tuple[DeliveryRow, Fault | None]] = []
        self._quiet_until = 0

    def enqueue(self, session: Session, event: FeedGrew) -> None:
        store.add_newest_entry(session, event.player_id, self._clock.now())
        session.after_commit(self._news.set)

    async def run(self) -> None:
        """Deliver until cancelled. Polling finds retries, and what other processes have left."""
        async with await asyncio.to_thread(httpx.AsyncClient, timeout=None) as http:
            try:
                while True:
                    self._news.clear()
                    await self._rest(receiver_is_dead=await self._take_step(http))
            finally:
                await asyncio.gather(*map(stop, self._posting))

    async def _take_step(self, http: httpx.AsyncClient) -> bool:
        """Returns whether there were attempts, and all of them failed."""
        tried, self._tried = self._tried, []
        try:
            if tried:
                await self._record(tried)
            if self.warnings:
                await self._drop_the_old()
            elif self._clock.now() >= self._quiet_until:
                await self._start_what_is_due(http)
        except (Busy, LostRace):
            return True
        except Exception:
            log.exception("delivering webhooks failed")
            return True
        return bool(tried) and all(fault for _, fault in tried)

    async def _rest(self, receiver_is_dead: bool) -> None:
        if receiver_is_dead:  # which is not worth a busy loop
            await asyncio.sleep(_POLL_SECONDS)
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(_POLL_SECONDS):
                await self._news.wait()
        await asyncio.sleep(_GATHER_SECONDS)

    async def _start_what_is_due(self, http: httpx.AsyncClient) -> None:
        """Each has a task of its own, so that one that hangs holds up no other's retry."""
        now, room = self._clock.now(), _AT_ONCE - len(self._posting)
        if not room or not await self._db.read(store.any_due, now):
            return
        rows = await self._db.write(store.claim, now, now + _CLAIMED_FOR, room)
        known_as = await self._db.read(player_store.external_ids, {row.player_id for row in rows})
        for row in rows:
            task = asyncio.create_task(self._post(http, row, known_as.get(row.player_id)))
            self._posting.add(task)
            task.add_done_callback(self._posting.discard)

    async def _post(
        self, http: httpx.AsyncClient, row: DeliveryRow, external_id: str | None
    ) -> None:
        fault = await self._receiver.post(http, row, external_id)
        if fault and fault.is_gone and not self.warnings:
            self.warnings.append(_GONE)
            log.warning(_GONE)
        elif fault and fault.retry_after:  # it speaks for the receiver, not only for this delivery
            quiet_until = self._clock.now() + min(fault.retry_after, _LONGEST_BACK_OFF)
            self._quiet_until = max(self._quiet_until, quiet_until)
        self._tried.append((row, fault))
        self._news.set()

    async def _record(self, tried: list[tuple[DeliveryRow, Fault | None]]) -> None:
        now, failed = self._clock.now(), [(row, fault) for row, fault in tried if fault]
        again_at = {
            row.id: now + _back_off(row, fault)
            for row, fault in failed
            if now < row.created_at + _TRIED_FOR
        }
        done = [row.id for row, _ in tried if row.id not in again_at]
        await self._db.write(store.settle, done, again_at)
        if failed:
            cause, given_up = failed[0][1].cause, len(failed) - len(again_at)
            log.warning("webhooks failed", count=len(failed), given_up=given_up, cause=cause)

    async def _drop_the_old(self) -> None:
        long_ago = self._clock.now() - _TRIED_FOR
        if await self._db.read(store.any_due, long_ago):
            await self._db.write(store.drop_due, long_ago)


def _back_off(row: DeliveryRow, fault: Fault) -> int:
    usual = min(_FIRST_RETRY_AFTER << row.tries - 1, _LONGEST_BACK_OFF)
    return max(usual, min(fault.retry_after, _TRIED_FOR))
