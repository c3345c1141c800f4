"""Several statements in one round trip, with libpq's pipeline mode.

psycopg's own `pipeline()` costs five times as much CPU for a move, so this uses its `pq` module.
"""

import asyncio
from collections.abc import Sequence
from itertools import count
from typing import Any

from psycopg import errors, pq
from psycopg.adapt import Buffer, PyFormat, Transformer
from psycopg.pq.abc import PGresult

from wordnet_api.platform.database.postgres.connecting import Connection

_FAILED = pq.ExecStatus.FATAL_ERROR
_PREPARED = pq.ExecStatus.COMMAND_OK
_END = pq.ExecStatus.PIPELINE_SYNC


class Pipeline:
    """Between two calls of `send`, psycopg may use the connection in its usual way."""

    def __init__(self, connection: Connection, keep_statements: bool) -> None:
        self._libpq = connection.pgconn
        self._values = Transformer(connection)
        self._keeps_statements = keep_statements
        self._names: dict[str, bytes] = {}
        self._numbers = count()
        self.unsent: list[tuple[str, Sequence[Buffer | None]]] = []

    def add(self, sql: str, arguments: Sequence[Any] = ()) -> None:
        as_text = self._values.dump_sequence(arguments, [PyFormat.TEXT] * len(arguments))
        self.unsent.append((sql, as_text))

    async def send(self) -> PGresult:
        """Returns the last statement's result. After one that fails, the others are skipped."""
        self._libpq.enter_pipeline_mode()
        preparing = self._write()
        results = await self._read()
        self._libpq.exit_pipeline_mode()
        for place, sql in preparing.items():
            if results[place].status != _PREPARED:
                del self._names[sql]
        for result in results:
            if result.status == _FAILED:
                raise errors.error_from_result(result)
        return results[-1]

    def rows_of(self, result: PGresult) -> list[tuple[Any, ...]]:
        self._values.set_pgresult(result)
        return self._values.load_rows(0, result.ntuples, tuple)

    def _write(self) -> dict[int, str]:
        """Returns the statements that are new to this connection, by their results' places."""
        statements, self.unsent = self.unsent, []
        preparing: dict[int, str] = {}
        for place, (sql, arguments) in enumerate(statements):
            if not self._keeps_statements:
                self._libpq.send_query_params(sql.encode(), arguments)
                continue
            if sql not in self._names:
                self._names[sql] = b"wordnet%d" % next(self._numbers)
                self._libpq.send_prepare(self._names[sql], sql.encode())
                preparing[place + len(preparing)] = sql
            self._libpq.send_query_prepared(self._names[sql], arguments)
        self._libpq.pipeline_sync()
        return preparing

    async def _read(self) -> list[PGresult]:
        libpq = self._libpq
        results: list[PGresult] = []
        while True:
            while libpq.is_busy():
                await self._until_ready(to_write=bool(libpq.flush()))
                libpq.consume_input()
            if result := libpq.get_result():
                if result.status == _END:
                    return results
                results.append(result)
            elif libpq.status == pq.ConnStatus.BAD:
                raise errors.OperationalError("the connection is lost")

    async def _until_ready(self, to_write: bool) -> None:
        loop, socket, ready = asyncio.get_running_loop(), self._libpq.socket, asyncio.Event()
        loop.add_reader(socket, ready.set)
        if to_write:
            loop.add_writer(socket, ready.set)
        try:
            await ready.wait()
        finally:
            loop.remove_reader(socket)
            if to_write:
                loop.remove_writer(socket)
