"""One connection to PostgreSQL, as the session of job after job."""

import socket
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

import psycopg
from psycopg import pq
from psycopg.pq.abc import PGresult
from sqlalchemy import Connection, event
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg
from sqlalchemy.util import await_

from wordnet_api.platform.database.postgres.pipeline import Pipeline
from wordnet_api.platform.database.session import Session

_NUMBERED = PGDialect_psycopg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]


class PostgresSession(Session):
    """A job runs in a greenlet, as all of SQLAlchemy's asyncio support does. `await_` yields."""

    def __init__(self, connection: Connection, keep_statements: bool) -> None:
        super().__init__(connection, _NUMBERED)
        driver: Any = connection.connection.driver_connection
        self._connection, self._libpq = connection, driver.pgconn
        self._pipeline = Pipeline(driver, keep_statements)
        self.asked_at = time.monotonic()
        """When it last began to wait for the server."""
        event.listen(connection, "before_cursor_execute", self._before_the_orm)

    def queue(self, sql: str, arguments: Sequence[Any] = ()) -> None:
        self._pipeline.add(sql, arguments)

    def ask(self, sql: str, arguments: Sequence[Any] = ()) -> PGresult:
        """Send this statement, behind any that are queued, and wait for its result."""
        self._pipeline.add(sql, arguments)
        return self.send_queued()

    def undo(self) -> None:
        self._pipeline.unsent.clear()
        if self._libpq.transaction_status != pq.TransactionStatus.IDLE:
            self.ask("ROLLBACK")

    def is_connected(self) -> bool:
        """A server that hangs up on an idle connection first says why, hence the two reads."""
        try:
            self._libpq.consume_input()
            self._libpq.consume_input()
        except psycopg.Error:
            return False
        return True

    def cut_off(self) -> None:
        """Make whatever waits on this connection fail at once."""
        family, kind = socket.AF_INET, socket.SOCK_STREAM
        with suppress(OSError, psycopg.Error), socket.fromfd(self._libpq.socket, family, kind) as s:
            s.shutdown(socket.SHUT_RDWR)

    def disconnect(self) -> None:
        """This rolls back whatever is open."""
        self._libpq.finish()
        self._connection.invalidate()
        self.close()
        self._connection.close()

    def send_queued(self) -> PGresult:
        self.asked_at = time.monotonic()
        return await_(self._pipeline.send())

    def _before_the_orm(self, *_statement: object) -> None:
        if self._pipeline.unsent:
            self.send_queued()
        self.asked_at = time.monotonic()

    def _driver_fetch(self, sql: str, arguments: list[Any]) -> Iterable[Iterable[Any]]:
        return self._pipeline.rows_of(self.ask(sql, arguments))

    def _driver_run(self, sql: str, arguments: list[Any]) -> int:
        return self.ask(sql, arguments).command_tuples or 0

    def _driver_send(self, sql: str, arguments: list[Any]) -> None:
        self.queue(sql, arguments)
