"""The session that every store is given."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

import sqlmodel
from sqlalchemy import Connection, Dialect

from wordnet_api.platform.database.prebuilt import Prebuilt

EVERYONE = "everyone"
"""The topic that wakes every listener."""


class Session(sqlmodel.Session, ABC):
    """A SQLModel session, in a transaction that `Database.write` begins and commits.

    Each connection has one, which is closed after a job and then serves the next.
    """

    def __init__(self, connection: Connection, dialect: Dialect) -> None:
        """`dialect` compiles prebuilt statements for the bare driver."""
        super().__init__(connection, expire_on_commit=False)
        self.dialect = dialect
        self.topics: set[str] = set()
        self.callbacks: list[Callable[[], object]] = []

    def commit(self) -> None:
        """Only flushes. The real commit comes when the job returns, so it is all or nothing."""
        self.flush()

    def close(self) -> None:
        self.topics, self.callbacks = set(), []
        if self.in_transaction():  # a job of only prebuilt statements has nothing to close
            super().close()

    def announce(self, *topics: str) -> None:
        """If this transaction commits, wake whoever listens to these ids, in every process."""
        self.topics.update(topics)

    def after_commit(self, callback: Callable[[], object]) -> None:
        """Call this, in this process, if the transaction commits. A crash can lose the call."""
        self.callbacks.append(callback)

    def fetch(self, statement: Prebuilt, /, **values: Any) -> list[Any]:
        """Run a prebuilt statement, and return its rows."""
        self.flush()
        return statement.as_rows(self._driver_fetch(*statement.bind(self.dialect, values)))

    def run(self, statement: Prebuilt, /, **values: Any) -> int:
        """Run a prebuilt statement, and return the number of rows that it changed."""
        self.flush()
        return self._driver_run(*statement.bind(self.dialect, values))

    def send(self, statement: Prebuilt, /, **values: Any) -> None:
        """Run a prebuilt write whose result is of no use, which on PostgreSQL saves a round trip.

        If it fails, so does the job, though perhaps only at a later statement or at its commit.
        """
        self.flush()
        self._driver_send(*statement.bind(self.dialect, values))

    @abstractmethod
    def _driver_fetch(self, sql: str, arguments: list[Any]) -> Iterable[Iterable[Any]]: ...

    @abstractmethod
    def _driver_run(self, sql: str, arguments: list[Any]) -> int: ...

    def _driver_send(self, sql: str, arguments: list[Any]) -> None:
        self._driver_run(sql, arguments)
