"""What a service needs from a database."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from typing import Any, Concatenate, ParamSpec, TypeVar

from wordnet_api.platform.core import metrics
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.database.session import EVERYONE, Session

T = TypeVar("T")
P = ParamSpec("P")
Job = Callable[[Session], T]
# Called with the topics of each commit, or with None to wake everyone.
Wake = Callable[[Iterable[str] | None], None]

# Both databases begin and commit their own transactions, so SQLAlchemy must do neither.
ENGINE_OPTIONS: dict[str, Any] = {
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
    "hide_parameters": True,  # from tracebacks, since they hold racks and seeds
}


class Database(ABC):
    """Runs jobs. A job is a plain function of a Session, as SQLModel's own examples are.

    It cannot await, so no transaction stays open while something else is slow. It fails with one
    of the errors in `errors.py`, or with `Busy` if the database is failing or its queue is full.
    """

    def __init__(self, longest_queue: int, wake: Wake) -> None:
        self.backlog = 0  # jobs that are waiting or running
        self.warnings: list[str] = []  # for the operator, found on opening
        self._longest_queue = longest_queue
        self._wake = wake
        self._depth = metrics.QUEUE_DEPTH.labels("database")

    async def read(
        self, job: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `job(session, *args)` to read. Each statement sees the latest commit."""
        return await self._read(lambda session: job(session, *args, **kwargs))

    async def write(
        self, job: Callable[Concatenate[Session, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Call `job(session, *args)` as one transaction, and return once that is on disk."""

        def flushed(session: Session) -> T:
            result = job(session, *args, **kwargs)
            session.flush()
            return result

        return await self._write(flushed)

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def check(self) -> None:
        """Raise `Busy` unless the database takes writes."""

    @abstractmethod
    async def _read(self, job: Job[T]) -> T: ...

    @abstractmethod
    async def _write(self, job: Job[T]) -> T: ...

    def _count(self, change: int) -> None:
        self.backlog += change
        self._depth.set(self.backlog)

    def _announce(self, topics: Collection[str]) -> None:
        self._wake(None if EVERYONE in topics else topics)

    def _call_back(self, callbacks: Iterable[Callable[[], object]]) -> None:
        for callback in callbacks:
            try:
                callback()
            except Exception:  # the commit stands, so its caller must not be told that it failed
                log.exception("a callback failed after its commit")
