"""SQLite: statements run on the event loop, and a thread waits for each commit to reach the disk.

The writes that arrive meanwhile make up the next commit, which is a group commit. Running whole
transactions on the thread costs more, since the two threads then trade the GIL at every statement.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from wordnet_api.platform.database.database import ENGINE_OPTIONS, Database, Job, Wake
from wordnet_api.platform.database.errors import (
    BadStatement,
    BrokenConstraint,
    queue_full,
    unavailable,
)
from wordnet_api.platform.database.session import EVERYONE, Session

T = TypeVar("T")
_LOCK_SECONDS = 5
_ANNOUNCEMENTS_KEPT = 1024
_WRITES_FOR_CHECKPOINT = 200  # about the 1,000 pages that SQLite itself would wait for
# SQLite cannot tell one process of another's commit, so an idle writer looks this often.
_POLL_SECONDS = 0.1
# Errors that say that the disk or the file is in trouble, and not that the statement is wrong.
_FAILING = tuple(
    f"SQLITE_{name}"
    for name in (
        *("BUSY", "CANTOPEN", "CORRUPT", "FULL", "IOERR", "LOCKED"),
        *("NOMEM", "NOTADB", "PERM", "PROTOCOL", "READONLY"),
    )
)


def file_of(url: str) -> Path:
    return Path(url.removeprefix("sqlite:///"))


def connect(file: Path, lock_seconds: float = _LOCK_SECONDS) -> sqlite3.Connection:
    driver = sqlite3.connect(
        f"{file.absolute().as_uri()}?mode=rw",
        uri=True,
        timeout=lock_seconds,
        isolation_level=None,
        check_same_thread=False,
    )
    driver.execute("PRAGMA synchronous = FULL")
    driver.execute("PRAGMA fullfsync = ON")  # on macOS, plain fsync stops at the drive's cache
    driver.execute("PRAGMA wal_autocheckpoint = 0")  # see `SQLite._checkpoint`
    driver.execute("PRAGMA foreign_keys = ON")
    return driver


def _translated(error: sqlite3.Error | DBAPIError) -> Exception:
    cause = error.orig if isinstance(error, DBAPIError) else error
    if isinstance(cause, sqlite3.IntegrityError):
        return BrokenConstraint(str(cause))
    if getattr(cause, "sqlite_errorname", "").startswith(_FAILING):
        return unavailable(str(cause))
    return BadStatement(str(cause))


class _Session(Session):
    def __init__(self, driver: sqlite3.Connection) -> None:
        engine = create_engine(
            "sqlite://", creator=lambda: driver, poolclass=NullPool, **ENGINE_OPTIONS
        )
        self._driver, self._connection = driver, engine.connect()
        super().__init__(self._connection, engine.dialect)

    def disconnect(self) -> None:
        self._connection.close()

    def _driver_fetch(self, sql: str, arguments: list[Any]) -> Iterable[Iterable[Any]]:
        return self._driver.execute(sql, arguments).fetchall()

    def _driver_run(self, sql: str, arguments: list[Any]) -> int:
        return self._driver.execute(sql, arguments).rowcount


@dataclass(slots=True)
class _Write:
    job: Job[Any]
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None
    callbacks: list[Callable[[], object]] = field(default_factory=list)


class SQLite(Database):
    def __init__(self, file: Path, longest_queue: int, wake: Wake) -> None:
        super().__init__(longest_queue, wake)
        self._file = file
        self._writes: list[_Write] = []
        self._has_work = asyncio.Event()
        self._closing = False
        self._since_checkpoint = 0

    async def open(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._writer, self._reader = connect(self._file), connect(self._file)
        self._checkpointer = connect(self._file)
        self._writing, self._reading = _Session(self._writer), _Session(self._reader)
        self._writer.execute("PRAGMA busy_timeout = 0")
        self._reader.execute("PRAGMA query_only = ON")
        self._last_heard: int = self._reader.execute(
            "SELECT coalesce(max(id), 0) FROM announcements"
        ).fetchone()[0]
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._serving = asyncio.create_task(self._serve())
        self._poll()

    async def close(self) -> None:
        self._closing = True
        self._next_poll.cancel()
        self._has_work.set()
        await self._serving
        self._thread.shutdown()
        self._checkpointer.close()
        self._reading.disconnect()
        self._writing.disconnect()

    async def check(self) -> None:
        await self.write(Session.announce, "check")  # an announcement is a row, so it is written

    async def _read(self, job: Job[T]) -> T:
        try:
            return job(self._reading)
        except (sqlite3.Error, DBAPIError) as error:
            raise _translated(error) from None
        finally:
            self._reading.close()

    async def _write(self, job: Job[T]) -> T:
        if self.backlog >= self._longest_queue or self._closing:
            raise queue_full()
        done: asyncio.Future[T] = self._loop.create_future()
        self._writes.append(_Write(job, done))
        self._count(+1)
        self._has_work.set()
        return await done

    def _poll(self) -> None:
        self._next_poll = self._loop.call_later(_POLL_SECONDS, self._poll)
        self._has_work.set()

    async def _serve(self) -> None:
        while not self._closing:
            await self._has_work.wait()
            self._has_work.clear()
            if not self._writes:
                with suppress(sqlite3.Error):
                    self._hear_other_processes()
            while self._writes:
                group, self._writes = self._writes, []
                self._answer(group, await self._commit(group))
                self._since_checkpoint += len(group)
                if self._since_checkpoint >= _WRITES_FOR_CHECKPOINT:
                    await self._checkpoint()

    async def _checkpoint(self) -> None:
        """Move the log's pages into the database, while holding the write lock.

        Up to 3.51.2, SQLite can lose a commit that another connection makes just as a checkpoint
        starts (its "WAL-reset bug"). Its own checkpoints run with the lock released.
        """
        self._since_checkpoint = 0
        with suppress(sqlite3.Error):  # the log keeps everything until a later one succeeds
            await self._begin()
            try:
                await self._loop.run_in_executor(
                    self._thread, self._checkpointer.executescript, "PRAGMA wal_checkpoint(PASSIVE)"
                )
            finally:
                self._writer.rollback()

    async def _commit(self, group: list[_Write]) -> set[str]:
        """Run a group of jobs with one sync to disk, and return the topics that they announce."""
        try:
            await self._begin()
            self._hear_other_processes()
            topics = {topic for write in group for topic in self._attempt(write)}
            if topics:
                self._tell_other_processes(topics)
            await self._loop.run_in_executor(self._thread, self._writer.execute, "COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._writer.rollback()
            for write in group:
                write.error = unavailable(str(error))
            return set()
        self._last_heard += bool(topics)
        return topics

    async def _begin(self) -> None:
        """Wait for any other process that is writing, without holding up the loop."""
        give_up = self._loop.time() + _LOCK_SECONDS
        while True:
            try:
                self._writer.execute("BEGIN IMMEDIATE")
                return
            except sqlite3.OperationalError as error:
                locked = error.sqlite_errorname.startswith("SQLITE_BUSY")
                if not locked or self._loop.time() > give_up:
                    raise
            await asyncio.sleep(0.001)

    def _attempt(self, write: _Write) -> set[str]:
        """Run one job under a savepoint, so that its failure spares the rest of the group."""
        self._writer.execute("SAVEPOINT job")
        with self._writing as session:
            topics = session.topics
            try:
                write.result = write.job(session)
                write.callbacks = session.callbacks
            except (sqlite3.Error, DBAPIError) as error:
                if not self._writer.in_transaction:  # a failing disk has undone the whole group
                    raise sqlite3.OperationalError(getattr(error, "orig", error)) from None
                write.error = _translated(error).with_traceback(error.__traceback__)
            except Exception as error:
                write.error = error
        if write.error:
            self._writer.execute("ROLLBACK TO job")
        self._writer.execute("RELEASE job")
        return set() if write.error else topics

    def _answer(self, group: list[_Write], topics: set[str]) -> None:
        self._count(-len(group))
        for write in group:
            if not write.error:
                self._call_back(write.callbacks)
            if write.done.cancelled():
                continue
            if write.error:
                write.done.set_exception(write.error)
            else:
                write.done.set_result(write.result)
        self._announce(topics)

    def _tell_other_processes(self, topics: set[str]) -> None:
        number = self._last_heard + 1
        self._writer.execute("INSERT INTO announcements VALUES (?, ?)", (number, " ".join(topics)))
        if number % _ANNOUNCEMENTS_KEPT == 0:
            oldest = number - _ANNOUNCEMENTS_KEPT
            self._writer.execute("DELETE FROM announcements WHERE id <= ?", (oldest,))

    def _hear_other_processes(self) -> None:
        news = "SELECT id, topics FROM announcements WHERE id > ? ORDER BY id"
        if rows := self._writer.execute(news, (self._last_heard,)).fetchall():
            missed_some = rows[0][0] != self._last_heard + 1
            topics = {topic for _, text in rows for topic in text.split()}
            self._last_heard = rows[-1][0]
            self._announce({EVERYONE} if missed_some else topics)
