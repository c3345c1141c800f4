"""SQLite: statements run on the event loop, and a thread waits for each commit to reach the disk.

The writes that arrive meanwhile make up the next commit. Running whole transactions on the thread
costs more, because the two threads then trade the interpreter's lock at every statement.
"""

import asyncio
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy.dialects import sqlite

from wordnet_api.core import metrics
from wordnet_api.database.base import (
    Conflict,
    Connection,
    Database,
    Job,
    Query,
    Row,
    Wake,
    queue_full,
    unavailable,
)

T = TypeVar("T")
DIALECT = sqlite.dialect()
_LOCK_SECONDS = 5
_ANNOUNCEMENTS_KEPT = 1024
# SQLite cannot tell one process of another's commit, so an idle writer looks this often.
_GLANCE_SECONDS = 0.1


def file_of(url: str) -> Path:
    return Path(url.removeprefix("sqlite:///"))


def connect(file: Path) -> sqlite3.Connection:
    raw = sqlite3.connect(
        f"{file.absolute().as_uri()}?mode=rw",
        uri=True,
        timeout=_LOCK_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )
    raw.row_factory = sqlite3.Row
    raw.execute("PRAGMA synchronous = FULL")
    raw.execute("PRAGMA foreign_keys = ON")
    return raw


def is_database(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(16) == b"SQLite format 3\0"


def back_up(file: Path, copy: Path) -> None:
    """Copy one consistent state of a database that may be in use."""
    with closing(connect(file)) as source, closing(connect(copy)) as target:
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")


class _Connection(Connection):
    def __init__(self, raw: sqlite3.Connection) -> None:
        super().__init__()
        self._raw = raw

    async def all(self, query: Query, /, **values: Any) -> Sequence[Row]:
        return self._raw.execute(*query.bind(DIALECT, values)).fetchall()

    async def run(self, query: Query, /, **values: Any) -> int:
        return self._raw.execute(*query.bind(DIALECT, values)).rowcount


@dataclass(slots=True)
class _Write:
    job: Job[Any]
    done: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None


class SQLite(Database):
    def __init__(self, file: Path, longest_queue: int, wake: Wake) -> None:
        self._file = file
        self._longest_queue = longest_queue
        self._wake = wake
        self._writes: list[_Write] = []
        self._bell = asyncio.Event()
        self._closing = False
        self._depth = metrics.QUEUE_DEPTH.labels("database")

    async def open(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._writer = connect(self._file)
        self._writer.execute("PRAGMA busy_timeout = 0")
        self._reader = connect(self._file)
        self._reader.execute("PRAGMA query_only = ON")
        self._heard: int = self._reader.execute(
            "SELECT coalesce(max(id), 0) FROM announcements"
        ).fetchone()[0]
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        self._serving = asyncio.create_task(self._serve())
        self._glance()

    async def close(self) -> None:
        self._closing = True
        self._next_glance.cancel()
        self._bell.set()
        await self._serving
        self._thread.shutdown()
        self._reader.close()
        self._writer.close()

    async def read(self, job: Job[T]) -> T:
        try:
            return await job(_Connection(self._reader))
        except sqlite3.DatabaseError as error:
            raise unavailable(str(error)) from None

    async def write(self, job: Job[T]) -> T:
        if self.backlog >= self._longest_queue or self._closing:
            raise queue_full()
        done: asyncio.Future[T] = self._loop.create_future()
        self._writes.append(_Write(job, done))
        self.backlog += 1
        self._bell.set()
        return await done

    async def check(self) -> None:
        async def touch_the_disk(connection: Connection) -> None:
            connection.announce("check")

        await self.write(touch_the_disk)

    def _glance(self) -> None:
        self._next_glance = self._loop.call_later(_GLANCE_SECONDS, self._glance)
        self._bell.set()

    async def _serve(self) -> None:
        while not self._closing:
            await self._bell.wait()
            self._bell.clear()
            if not self._writes:
                with suppress(sqlite3.Error):
                    self._hear_other_processes()
            while self._writes:
                self._depth.set(self.backlog)
                group, self._writes = self._writes, []
                self._answer(group, await self._commit(group))

    async def _commit(self, group: list[_Write]) -> list[str]:
        """Run a group of jobs with one sync to disk, and return the topics that they announce."""
        try:
            await self._begin()
            self._hear_other_processes()
            topics = [topic for write in group for topic in await self._attempt(write)]
            if topics:
                self._tell_other_processes(topics)
            await self._loop.run_in_executor(self._thread, self._writer.execute, "COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._writer.rollback()
            for write in group:
                write.error = unavailable(str(error))
            return []
        self._heard += bool(topics)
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

    async def _attempt(self, write: _Write) -> list[str]:
        """Run one job so that its failure spares the rest of the group. It never suspends."""
        connection = _Connection(self._writer)
        self._writer.execute("SAVEPOINT job")
        try:
            write.result = await write.job(connection)
        except sqlite3.IntegrityError:
            write.error = Conflict()
        except sqlite3.Error:
            raise
        except Exception as error:
            write.error = error
        if write.error:
            self._writer.execute("ROLLBACK TO job")
        self._writer.execute("RELEASE job")
        return [] if write.error else connection.topics

    def _answer(self, group: list[_Write], topics: list[str]) -> None:
        self.backlog -= len(group)
        self._depth.set(self.backlog)
        for write in group:
            if write.done.cancelled():
                continue
            if write.error:
                write.done.set_exception(write.error)
            else:
                write.done.set_result(write.result)
        self._wake(topics)

    def _tell_other_processes(self, topics: list[str]) -> None:
        number = self._heard + 1
        self._writer.execute("INSERT INTO announcements VALUES (?, ?)", (number, " ".join(topics)))
        if number % _ANNOUNCEMENTS_KEPT == 0:
            oldest = number - _ANNOUNCEMENTS_KEPT
            self._writer.execute("DELETE FROM announcements WHERE id <= ?", (oldest,))

    def _hear_other_processes(self) -> None:
        news = "SELECT id, topics FROM announcements WHERE id > ? ORDER BY id"
        if rows := self._writer.execute(news, (self._heard,)).fetchall():
            missed_some = rows[0]["id"] != self._heard + 1
            topics = [topic for row in rows for topic in row["topics"].split()]
            self._heard = rows[-1]["id"]
            self._wake(None if missed_some else topics)
