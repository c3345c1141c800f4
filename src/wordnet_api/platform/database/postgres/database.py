"""Jobs on PostgreSQL, each on one of a few sessions that stay connected."""

import asyncio
import time
from contextlib import suppress
from typing import TypeVar

import psycopg
from psycopg.errors import ReadOnlySqlTransaction
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError
from sqlalchemy.util import greenlet_spawn

from wordnet_api.platform.core.background import stop
from wordnet_api.platform.database.database import ENGINE_OPTIONS, Database, Job, Wake
from wordnet_api.platform.database.errors import queue_full
from wordnet_api.platform.database.postgres import connecting
from wordnet_api.platform.database.postgres.connecting import CONNECT_SECONDS, cause_of
from wordnet_api.platform.database.postgres.errors import is_failing, translated
from wordnet_api.platform.database.postgres.notifications import NOTIFY, Notifications
from wordnet_api.platform.database.postgres.session import PostgresSession
from wordnet_api.platform.database.session import EVERYONE, Session

T = TypeVar("T")

STATEMENT_SECONDS = 15.0
# Row locks and compare-and-swap are written for this level, whatever the server's default is.
_BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
_BEHIND_POOLER = (
    "PostgreSQL is behind a pooler in transaction mode, such as PgBouncer. Games are safe, but "
    "statements cost more, and every open stream must look for other processes' moves once a "
    "second. Use session mode or a direct connection."
)


class PostgreSQL(Database):
    def __init__(self, url: str, connections: int, longest_queue: int, wake: Wake) -> None:
        super().__init__(longest_queue, wake)
        self._url = url
        self._queue = asyncio.Semaphore(connections)
        self._idle: list[PostgresSession] = []
        self._busy: set[PostgresSession] = set()
        self._in_doubt: set[PostgresSession] = set()  # replaced when next taken
        self._untold: set[str] = set()  # of commits that failed, or seemed to, for the next to tell
        self._notifications = Notifications(url, self._announce, self._reconnected)

    async def open(self) -> None:
        async with connecting.opening(self._url):
            self._own_sessions = await connecting.keeps_sessions(self._url)
            await self._notifications.open(can_listen=self._own_sessions)
        self.warnings = [] if self._own_sessions else [_BEHIND_POOLER]
        engine = connecting.engine(self._url, keep_statements=self._own_sessions, **ENGINE_OPTIONS)
        self._engine = engine.sync_engine
        self._watchdog = asyncio.create_task(self._cut_off_the_unanswered())

    async def close(self) -> None:
        await self._notifications.close()
        await stop(self._watchdog)
        while self._idle:
            await greenlet_spawn(self._idle.pop().disconnect)

    async def check(self) -> None:
        def refuse_if_read_only(session: Session) -> None:
            if session.scalar(text("SHOW transaction_read_only")) == "on":
                raise ReadOnlySqlTransaction

        await self.read(refuse_if_read_only)

    async def _read(self, job: Job[T]) -> T:
        if self.backlog >= self._longest_queue:
            raise queue_full()
        self._count(+1)
        try:
            await self._wait_for_turn()
            try:
                return await greenlet_spawn(self._renewing_if_read_only, job)
            finally:
                self._queue.release()
        except (DBAPIError, psycopg.Error, TimeoutError) as error:
            raise translated(cause_of(error)).with_traceback(error.__traceback__) from None
        finally:
            self._count(-1)

    async def _write(self, job: Job[T]) -> T:
        def transaction(session: Session) -> T:
            assert isinstance(session, PostgresSession)
            session.queue(_BEGIN)
            result = job(session)
            self._commit(session)
            self._call_back(session.callbacks)
            return result

        return await self._read(transaction)

    def _commit(self, session: PostgresSession) -> None:
        """NOTIFY follows in the same round trip. Inside, it would make commits sync one by one."""
        topics, self._untold = session.topics | self._untold, set()
        session.queue("COMMIT")
        for payload in self._notifications.payloads(topics):
            session.queue(NOTIFY, [payload])
        try:
            session.send_queued()
        except BaseException:
            self._untold |= topics
            raise
        finally:
            self._announce(session.topics)  # a commit whose answer was lost may have happened

    async def _wait_for_turn(self) -> None:
        if not self._queue.locked():  # the usual case, which needs no timer
            await self._queue.acquire()
            return
        async with asyncio.timeout(CONNECT_SECONDS):
            await self._queue.acquire()

    def _renewing_if_read_only(self, job: Job[T]) -> T:
        """A connection opened while the database was read-only stays so. A new one may not be."""
        try:
            return self._on_a_session(job)
        except (DBAPIError, psycopg.Error) as error:
            if not isinstance(cause_of(error), ReadOnlySqlTransaction):
                raise
        self._doubt_every_session()
        return self._on_a_session(job)

    def _on_a_session(self, job: Job[T]) -> T:
        session, is_sound = self._take_session(), False
        self._busy.add(session)
        try:
            result = job(session)
            is_sound = True
            return result
        except Exception as error:
            if not is_failing(cause_of(error)):
                with suppress(psycopg.Error):
                    session.undo()
                    is_sound = True
            raise
        finally:
            self._busy.remove(session)
            if is_sound and not self._watchdog.done():
                session.close()
                self._idle.append(session)
            else:
                self._discard(session)

    def _take_session(self) -> PostgresSession:
        while self._idle:
            session = self._idle.pop()
            if session not in self._in_doubt and session.is_connected():
                session.asked_at = time.monotonic()
                return session
            self._discard(session)
        return PostgresSession(self._engine.connect(), self._own_sessions)

    def _discard(self, session: PostgresSession) -> None:
        self._in_doubt.discard(session)
        session.disconnect()

    def _doubt_every_session(self) -> None:
        self._in_doubt = {*self._idle, *self._busy}

    def _reconnected(self) -> None:
        """The other connections were probably cut too, and commits have gone unheard."""
        self._doubt_every_session()
        self._announce({EVERYONE})

    async def _cut_off_the_unanswered(self) -> None:
        """One task in place of a timer for every statement."""
        while True:
            await asyncio.sleep(STATEMENT_SECONDS / 15)
            for session in self._busy:
                if time.monotonic() - session.asked_at > STATEMENT_SECONDS:
                    session.cut_off()
