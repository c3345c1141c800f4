"""What is to be sent is stored with its cause and sent later, so that no request waits for it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Iterable, Sequence
from contextlib import suppress
from typing import ClassVar, Generic, NamedTuple

from wordnet_api.hosting.outbox import store
from wordnet_api.hosting.outbox.store import R
from wordnet_api.hosting.outbox.tables import QueuedRow
from wordnet_api.platform.core.background import stop
from wordnet_api.platform.core.clock import DAY, HOUR, SECOND, Clock
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace

_FIRST_RETRY_AFTER = 2 * SECOND
_LONGEST_BACK_OFF = HOUR
_TRIED_FOR = DAY
_POLL_SECONDS = 1
_GATHER_SECONDS = 0.05


class Failure(NamedTuple):
    cause: str  # for the log, so it quotes no URL or address
    retry_after: int = 0  # how long the other side asked to be left alone, in milliseconds
    is_final: bool = False  # it will never take this one


class Courier(ABC, Generic[R]):
    """Sends each row of a queue at least once, trying again with back-off for a day."""

    name: ClassVar[str]
    at_once: ClassVar[int]
    claimed_for: ClassVar[int]  # longer than an attempt can take

    def __init__(self, db: Database, clock: Clock, queue: type[R]) -> None:
        self.warnings: list[str] = []
        self._db = db
        self._clock = clock
        self._queue = queue
        self._has_given_up = False
        self._news = asyncio.Event()
        self._sending: set[asyncio.Task[None]] = set()
        self._tried: list[tuple[R, Failure | None]] = []
        self._quiet_until = 0

    def wake(self) -> None:
        self._news.set()

    async def run(self) -> None:
        """Deliver until cancelled. Polling finds retries, and what other processes have left."""
        try:
            while True:
                self._news.clear()
                await self._rest(all_failed=await self._take_step())
        finally:
            await asyncio.gather(*map(stop, self._sending))

    @abstractmethod
    async def _attempts(self, rows: Sequence[R]) -> Iterable[Awaitable[Failure | None]]:
        """One for each row, in order."""

    async def _take_step(self) -> bool:
        """Returns whether there were attempts, and all of them failed."""
        tried, self._tried = self._tried, []
        try:
            if tried:
                await self._record(tried)
            if self._has_given_up:
                await self._drop_the_old()
            elif self._clock.now() >= self._quiet_until:
                await self._start_what_is_due()
        except (Busy, LostRace):
            return True
        except Exception:
            log.exception(f"delivering {self.name} failed")
            return True
        return bool(tried) and all(failure for _, failure in tried)

    async def _rest(self, all_failed: bool) -> None:
        if all_failed:  # a dead receiver is not worth a busy loop
            await asyncio.sleep(_POLL_SECONDS)
            return
        with suppress(TimeoutError):
            async with asyncio.timeout(_POLL_SECONDS):
                await self._news.wait()
        await asyncio.sleep(_GATHER_SECONDS)

    async def _start_what_is_due(self) -> None:
        """Each has a task of its own, so that one that hangs holds up no other's retry."""
        now, room = self._clock.now(), self.at_once - len(self._sending)
        if not room or not await self._db.read(store.any_due, self._queue, now):
            return
        rows = await self._db.write(store.claim, self._queue, now, now + self.claimed_for, room)
        for row, attempt in zip(rows, await self._attempts(rows), strict=True):
            task = asyncio.create_task(self._try(row, attempt))
            self._sending.add(task)
            task.add_done_callback(self._sending.discard)

    async def _try(self, row: R, attempt: Awaitable[Failure | None]) -> None:
        try:
            failure = await attempt
        except (Busy, LostRace):
            failure = Failure("the database is busy")
        except Exception as error:
            log.exception(f"delivering {self.name} failed")
            failure = Failure(type(error).__name__)
        if failure and failure.retry_after:  # it speaks for the receiver, not only for this row
            quiet_until = self._clock.now() + min(failure.retry_after, _LONGEST_BACK_OFF)
            self._quiet_until = max(self._quiet_until, quiet_until)
        self._tried.append((row, failure))
        self._news.set()

    async def _record(self, tried: list[tuple[R, Failure | None]]) -> None:
        now, failed = self._clock.now(), [(row, failure) for row, failure in tried if failure]
        again_at = {
            row.id: now + _back_off(row, failure)
            for row, failure in failed
            if now < row.created_at + _TRIED_FOR and not failure.is_final
        }
        done = [row.id for row, _ in tried if row.id not in again_at]
        await self._db.write(store.settle, self._queue, done, again_at)
        if failed:
            cause, given_up = failed[0][1].cause, len(failed) - len(again_at)
            log.warning(f"{self.name} failed", count=len(failed), given_up=given_up, cause=cause)

    async def _drop_the_old(self) -> None:
        long_ago = self._clock.now() - _TRIED_FOR
        if await self._db.read(store.any_due, self._queue, long_ago):
            await self._db.write(store.drop_due, self._queue, long_ago)


def _back_off(row: QueuedRow, failure: Failure) -> int:
    usual = min(_FIRST_RETRY_AFTER << row.tries - 1, _LONGEST_BACK_OFF)
    return max(usual, min(failure.retry_after, _TRIED_FOR))
