"""SQLite: reads on the event loop, and writes on one thread that commits them in groups."""

import asyncio
import queue
import sqlite3
import threading
from collections.abc import Sequence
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
_LARGEST_GROUP = 128
_ANNOUNCEMENTS_KEPT = 1024
# SQLite cannot tell one process of another's commit, so an idle writer thread looks this often.
_GLANCE_SECONDS = 0.1


def file_of(url: str) -> Path:
    return Path(url.removeprefix("sqlite:///"))


def connect(file: Path) -> sqlite3.Connection:
    raw = sqlite3.connect(
        f"{file.absolute().as_uri()}?mode=rw",
        uri=True,
        timeout=5,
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


def _run_at_once(job: Job[T], connection: Connection) -> T:
    """This driver never suspends, so a job needs no event loop: its first step is its last."""
    try:
        job(connection).__await__().send(None)
    except StopIteration as finished:
        result: T = finished.value
        return result
    raise RuntimeError("a transaction awaited something other than its connection")


class SQLite(Database):
    def __init__(self, file: Path, longest_queue: int, wake: Wake) -> None:
        self._file = file
        self._longest_queue = longest_queue
        self._wake = wake
        self._writes: queue.SimpleQueue[_Write | None] = queue.SimpleQueue()
        self._depth = metrics.QUEUE_DEPTH.labels("database")

    async def open(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._writer = connect(self._file)
        self._reader = connect(self._file)
        self._reader.execute("PRAGMA query_only = ON")
        self._heard: int = self._reader.execute(
            "SELECT coalesce(max(id), 0) FROM announcements"
        ).fetchone()[0]
        self._thread = threading.Thread(target=self._serve, name="sqlite", daemon=True)
        self._thread.start()

    async def close(self) -> None:
        self._writes.put(None)
        await asyncio.to_thread(self._thread.join)
        self._reader.close()
        self._writer.close()

    async def read(self, job: Job[T]) -> T:
        try:
            return await job(_Connection(self._reader))
        except sqlite3.DatabaseError as error:
            raise unavailable(str(error)) from None

    async def write(self, job: Job[T]) -> T:
        if self._writes.qsize() >= self._longest_queue:
            raise queue_full()
        done: asyncio.Future[T] = self._loop.create_future()
        self._writes.put(_Write(job, done))
        return await done

    async def check(self) -> None:
        async def touch_the_disk(connection: Connection) -> None:
            connection.announce("check")

        await self.write(touch_the_disk)

    def _serve(self) -> None:
        while True:
            try:
                waiting = [self._writes.get(timeout=_GLANCE_SECONDS)]
            except queue.Empty:
                with suppress(sqlite3.Error):
                    self._hear_other_processes()
                continue
            while len(waiting) < _LARGEST_GROUP and not self._writes.empty():
                waiting.append(self._writes.get())
            group = [write for write in waiting if write]
            if group:
                self._loop.call_soon_threadsafe(self._answer, group, self._commit(group))
            if len(group) < len(waiting):
                return

    def _commit(self, group: list[_Write]) -> list[str]:
        """Run a group of jobs with one sync to disk, and return the topics that they announce."""
        try:
            self._writer.execute("BEGIN IMMEDIATE")
            self._hear_other_processes()
            topics = [topic for write in group for topic in self._attempt(write)]
            if topics:
                self._tell_other_processes(topics)
            self._writer.execute("COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._writer.rollback()
            for write in group:
                write.error = unavailable(str(error))
            return []
        self._heard += bool(topics)
        return topics

    def _attempt(self, write: _Write) -> list[str]:
        """Run one job so that its failure spares the rest of the group."""
        connection = _Connection(self._writer)
        self._writer.execute("SAVEPOINT job")
        try:
            write.result = _run_at_once(write.job, connection)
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
        self._depth.set(self._writes.qsize())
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
            self._loop.call_soon_threadsafe(self._wake, None if missed_some else topics)
