"""PostgreSQL: a pool of connections, and one more that listens for other nodes' commits."""

import asyncio
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, TypeVar

import asyncpg
from sqlalchemy.dialects.postgresql.asyncpg import PGDialect_asyncpg

from wordnet_api.core import metrics
from wordnet_api.core.logs import log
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
DIALECT = PGDialect_asyncpg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
CONNECT_SECONDS = 5
FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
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


async def _leave_as_it_is(_raw: object) -> None:
    """Jobs change no connection state, which saves the pool a round trip to reset it."""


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
        self._connections = connections
        self._longest_queue = longest_queue
        self._wake = wake
        self._node = secrets.token_hex(4)
        self._gate = asyncio.Semaphore(connections)
        self._jobs = 0
        self._depth = metrics.QUEUE_DEPTH.labels("database")

    async def open(self) -> None:
        self._pool = await asyncpg.create_pool(
            self._url,
            min_size=1,
            max_size=self._connections,
            timeout=CONNECT_SECONDS,
            command_timeout=_STATEMENT_SECONDS,
            max_inactive_connection_lifetime=0,
            reset=_leave_as_it_is,
        )
        self._listener = asyncio.create_task(self._keep_listening(await self._listen()))

    async def close(self) -> None:
        self._listener.cancel()
        await asyncio.wait([self._listener])
        with suppress(*FAILURES):
            await asyncio.wait_for(self._pool.close(), 0.3)

    async def read(self, job: Job[T]) -> T:
        if self._jobs >= self._longest_queue:
            raise queue_full()
        self._jobs += 1
        self._depth.set(self._jobs)
        try:
            # The semaphore is first come, first served, which the pool alone is not.
            async with self._gate, self._pool.acquire() as raw:
                return await job(_Connection(raw))
        except (asyncpg.IntegrityConstraintViolationError, asyncpg.TransactionRollbackError):
            raise Conflict from None
        except (asyncpg.DataError, asyncpg.SyntaxOrAccessError) as error:
            raise RuntimeError(f"PostgreSQL refused a statement: {_cause(error)}") from None
        except FAILURES as error:
            raise unavailable(_cause(error)) from None
        finally:
            self._jobs -= 1
            self._depth.set(self._jobs)

    async def write(self, job: Job[T]) -> T:
        async def transaction(connection: Connection) -> T:
            assert isinstance(connection, _Connection)
            try:
                await connection.raw.execute("BEGIN")
                result = await job(connection)
            except BaseException:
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
        """NOTIFY and COMMIT in one round trip. NOTIFY takes no parameters, hence the check."""
        if not topics:
            return "COMMIT"
        if not all(topic.isalnum() for topic in topics):
            raise ValueError("a topic must be an id")
        return f"NOTIFY {_CHANNEL}, '{self._node} {' '.join(topics)}'; COMMIT"

    async def _listen(self) -> Any:
        raw = await asyncpg.connect(self._url, timeout=CONNECT_SECONDS)
        try:
            await raw.add_listener(_CHANNEL, self._hear)
        except BaseException:
            raw.terminate()
            raise
        return raw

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
            await self._pool.expire_connections()
            self._wake(None)

    def _hear(self, _raw: object, _pid: int, _channel: str, payload: str) -> None:
        node, _, topics = payload.partition(" ")
        if node != self._node:
            self._wake(topics.split())
