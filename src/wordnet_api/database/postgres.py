"""PostgreSQL: a pool of connections, and one more that listens for other nodes' commits."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

import asyncpg
from sqlalchemy import bindparam, func, insert, literal_column, select
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg

from wordnet_api.core import metrics
from wordnet_api.core.logs import log
from wordnet_api.database.base import (
    Conflict,
    Connection,
    Database,
    Job,
    LoggedUpdate,
    Query,
    Row,
    Wake,
    queue_full,
    unavailable,
)

T = TypeVar("T")
DIALECT = PGDialect_asyncpg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
CONNECT_SECONDS = 5
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# After one of these, a connection may be in the middle of a statement.
_CUT_SHORT = (asyncio.CancelledError, OSError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# Every query is written to follow indexes from a few rows. Holding the planner to that lets each be
# planned once, and a plan that was made while the tables were small stays good.
_SESSION = """
    SET plan_cache_mode = force_generic_plan; SET jit = off;
    SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off
"""
_STATEMENT_SECONDS = 15
_CHANNEL = "wordnet"
_PING_SECONDS = 10
_RECONNECT_SECONDS = 0.25


class _Connection(Connection):
    def __init__(self, raw: Any) -> None:
        super().__init__()
        self.raw = raw

    async def all(self, query: Query, /, **values: Any) -> Sequence[Row]:
        sql, arguments = query.bind(DIALECT, values)
        rows: Sequence[Row] = await self.raw.fetch(sql, *arguments)
        return rows

    async def run(self, query: Query, /, **values: Any) -> int:
        sql, arguments = query.bind(DIALECT, values)
        status: str = await self.raw.execute(sql, *arguments)
        return int(status.rpartition(" ")[2])


class _Pool:
    """Connections, first come, first served.

    asyncpg's pool is not fair, and borrowing a connection from it costs as much as a query.
    """

    def __init__(self, url: str, size: int) -> None:
        self._url = url
        self._gate = asyncio.Semaphore(size)
        self._idle: list[Any] = []
        self._trusted: set[Any] = set()

    async def take(self) -> Any:
        if self._gate.locked():
            async with asyncio.timeout(CONNECT_SECONDS):
                await self._gate.acquire()
        else:
            await self._gate.acquire()
        try:
            while self._idle:
                if not (raw := self._idle.pop()).is_closed():
                    return raw
                self._trusted.discard(raw)
            raw = await _connect(self._url, lambda raw: raw.execute(_SESSION))
        except BaseException:
            self._gate.release()
            raise
        self._trusted.add(raw)
        return raw

    def give_back(self, raw: Any, sound: bool) -> None:
        if sound and raw in self._trusted and not raw.is_closed() and not raw.is_in_transaction():
            self._idle.append(raw)
        else:
            self._trusted.discard(raw)
            raw.terminate()
        self._gate.release()

    def renew(self) -> None:
        """Close the idle connections now, and the others when they come back."""
        self._trusted.clear()
        while self._idle:
            self._idle.pop().terminate()


async def _connect(url: str, prepare: Callable[[Any], Awaitable[object]]) -> Any:
    connecting = asyncio.create_task(
        asyncpg.connect(url, timeout=CONNECT_SECONDS, command_timeout=_STATEMENT_SECONDS)
    )
    try:
        raw = await asyncio.shield(connecting)
    except asyncio.CancelledError:
        # Cancelled in mid-handshake, asyncpg logs a false error, so give it a moment to finish.
        with suppress(Exception):
            (await asyncio.wait_for(connecting, 0.5)).terminate()
        raise
    try:
        await prepare(raw)
    except BaseException:
        raw.terminate()
        raise
    return raw


@cache
def _in_one_statement(change: LoggedUpdate) -> Query:
    """A statement is a transaction by itself, so this takes one round trip in place of four."""
    updated = change.statement.returning(literal_column("1")).cte("updated")
    row = select(*[bindparam(c.name, type_=c.type) for c in change.log.c]).select_from(updated)
    notify = func.pg_notify(_CHANNEL, bindparam("announcement"))
    return Query(insert(change.log).from_select(change.log.c.keys(), row).returning(notify))


async def _until_cut_off(raw: Any) -> None:
    """A network that drops a connection in silence is found out by a ping."""
    try:
        cut_off = asyncio.Event()
        raw.add_termination_listener(lambda _raw: cut_off.set())
        while not raw.is_closed():
            try:
                await asyncio.wait_for(cut_off.wait(), _PING_SECONDS)
            except TimeoutError:
                await raw.execute("SELECT 1", timeout=CONNECT_SECONDS)
    finally:
        raw.terminate()


def _cause(error: Exception) -> str:
    """Safe to show: PostgreSQL's own messages can quote rows, and the system's name hosts."""
    if isinstance(error, asyncpg.PostgresError):
        return type(error).__name__
    return "it did not answer in time" if isinstance(error, TimeoutError) else "no connection"


class PostgreSQL(Database):
    def __init__(self, url: str, connections: int, longest_queue: int, wake: Wake) -> None:
        self._url = url
        self._pool = _Pool(url, connections)
        self._longest_queue = longest_queue
        self._wake = wake
        self._node = secrets.token_hex(4)
        self._depth = metrics.QUEUE_DEPTH.labels("database")

    async def open(self) -> None:
        self._listener = asyncio.create_task(self._keep_listening(await self._listen()))

    async def close(self) -> None:
        self._listener.cancel()
        await asyncio.wait([self._listener])
        self._pool.renew()

    async def read(self, job: Job[T]) -> T:
        if self.backlog >= self._longest_queue:
            raise queue_full()
        self.backlog += 1
        self._depth.set(self.backlog)
        try:
            raw, sound = await self._pool.take(), True
            try:
                return await job(_Connection(raw))
            except _CUT_SHORT:
                sound = False
                raise
            finally:
                self._pool.give_back(raw, sound)
        except (asyncpg.IntegrityConstraintViolationError, asyncpg.TransactionRollbackError):
            raise Conflict from None
        except (asyncpg.DataError, asyncpg.SyntaxOrAccessError) as error:
            raise RuntimeError(f"PostgreSQL refused a statement: {_cause(error)}") from None
        except FAILURES as error:
            raise unavailable(_cause(error)) from None
        finally:
            self.backlog -= 1
            self._depth.set(self.backlog)

    async def update(self, change: LoggedUpdate, topics: list[str], values: dict[str, Any]) -> None:
        query, announcement = _in_one_statement(change), self._announcement(topics)
        try:
            if not await self.read(lambda db: db.all(query, announcement=announcement, **values)):
                raise Conflict
        finally:
            self._wake(topics)

    async def write(self, job: Job[T]) -> T:
        async def transaction(connection: Connection) -> T:
            assert isinstance(connection, _Connection)
            try:
                await connection.raw.execute("BEGIN")
                result = await job(connection)
            except _CUT_SHORT:
                raise  # closing the connection rolls back
            except Exception:
                with suppress(*FAILURES):
                    await connection.raw.execute("ROLLBACK")
                raise
            try:
                await connection.raw.execute(self._commit(connection.topics))
            finally:
                # A commit whose answer was lost may still have happened.
                self._wake(connection.topics)
            return result

        return await self.read(transaction)

    async def check(self) -> None:
        async def read_only(connection: Connection) -> bool:
            assert isinstance(connection, _Connection)
            return bool(await connection.raw.fetchval("SHOW transaction_read_only") == "on")

        if await self.read(read_only):
            raise unavailable("it is read-only")

    def _commit(self, topics: list[str]) -> str:
        """NOTIFY and COMMIT in one round trip."""
        return f"NOTIFY {_CHANNEL}, '{self._announcement(topics)}'; COMMIT" if topics else "COMMIT"

    def _announcement(self, topics: list[str]) -> str:
        """NOTIFY takes no parameters, hence the check."""
        if not all(topic.isalnum() for topic in topics):
            raise ValueError("a topic must be an id")
        return " ".join([self._node, *topics])

    async def _listen(self) -> Any:
        return await _connect(self._url, lambda raw: raw.add_listener(_CHANNEL, self._hear))

    async def _keep_listening(self, raw: Any) -> None:
        while True:
            with suppress(*FAILURES):
                await _until_cut_off(raw)
            log.warning("lost the connection to PostgreSQL; reconnecting")
            while raw.is_closed():
                await asyncio.sleep(_RECONNECT_SECONDS)
                with suppress(*FAILURES):
                    raw = await self._listen()
            log.info("reconnected to PostgreSQL")
            # Anything may have been committed while nobody here was listening.
            self._pool.renew()
            self._wake(None)

    def _hear(self, _raw: object, _pid: int, _channel: str, payload: str) -> None:
        node, _, topics = payload.partition(" ")
        if node != self._node:
            self._wake(topics.split())
