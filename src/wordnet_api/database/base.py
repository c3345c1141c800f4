"""What a store needs from a database.

A store builds each statement once, as a `Query`, and writes each transaction once, as an async
function of a `Connection`. That function awaits nothing but its connection.
"""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import Any, Protocol, TypeVar

from sqlalchemy import BindParameter, ClauseElement, Dialect, Table, Update, bindparam, insert
from sqlalchemy.sql.compiler import SQLCompiler

from wordnet_api.core.logs import log
from wordnet_api.core.problems import Busy

T = TypeVar("T")
# Called with the topics of each commit, or with None when some may have been missed.
Wake = Callable[[Iterable[str] | None], None]


class Row(Protocol):
    def __getitem__(self, column: str, /) -> Any: ...


class Conflict(Exception):
    """Another transaction got there first, and this one was rolled back."""


class UnusableDatabase(Exception):
    """The database cannot be opened or migrated. The message is for the operator."""


class Query:
    """A SQLAlchemy statement, compiled once for each database and then run by the bare driver."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, tuple[str, list[str], dict[str, Any]]] = {}

    def bind(self, dialect: Dialect, values: Mapping[str, Any]) -> tuple[str, list[Any]]:
        if dialect.name not in self._compiled:
            compiled = self._statement.compile(dialect=dialect)
            assert isinstance(compiled, SQLCompiler)
            fixed = {name: v for name, v in (compiled.params or {}).items() if v is not None}
            self._compiled[dialect.name] = str(compiled), compiled.positiontup or [], fixed
        sql, names, fixed = self._compiled[dialect.name]
        return sql, [fixed[name] if name in fixed else values[name] for name in names]


class LoggedUpdate:
    """An UPDATE of one row, and an INSERT into `log` that is made only if that row was found."""

    def __init__(self, update: Update, log: Table) -> None:
        self.statement, self.log = update, log
        self.update, self.insert = Query(update), Query(insert(log))


def parameters(*columns: str) -> dict[str, BindParameter[Any]]:
    """For an UPDATE that sets each column from the value of the same name."""
    return {column: bindparam(column) for column in columns}


class Connection(ABC):
    def __init__(self) -> None:
        self.topics: list[str] = []

    @abstractmethod
    async def all(self, query: Query, /, **values: Any) -> Sequence[Row]: ...

    @abstractmethod
    async def run(self, query: Query, /, **values: Any) -> int:
        """Returns the number of rows changed."""

    async def first(self, query: Query, /, **values: Any) -> Row | None:
        rows = await self.all(query, **values)
        return rows[0] if rows else None

    def announce(self, *topics: str) -> None:
        """If this transaction commits, wake whoever waits on these ids, in every process."""
        self.topics += topics


Job = Callable[[Connection], Awaitable[T]]


class Database(ABC):
    """Its methods raise `Busy` when the database is failing or has too long a queue."""

    backlog = 0  # jobs that are waiting or running

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def read(self, job: Job[T]) -> T:
        """Run indexed reads. Each statement sees the latest commit."""

    @abstractmethod
    async def write(self, job: Job[T]) -> T:
        """Run one transaction, and return once it is on disk."""

    async def update(self, change: LoggedUpdate, topics: list[str], values: dict[str, Any]) -> None:
        """The commonest transaction, which a driver may shorten. No row to update is a Conflict."""

        async def job(db: Connection) -> None:
            if not await db.run(change.update, **values):
                raise Conflict
            await db.run(change.insert, **values)
            db.announce(*topics)

        await self.write(job)

    @abstractmethod
    async def check(self) -> None:
        """Raise `Busy` unless the database takes writes."""


def unavailable(cause: str) -> Busy:
    log.error("the database is unavailable", cause=cause)
    return Busy(f"The database is unavailable: {cause}.", retry_after=2)


def queue_full() -> Busy:
    return Busy("The server's database queue is full.")
