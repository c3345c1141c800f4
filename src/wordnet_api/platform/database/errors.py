"""How a transaction can fail. None of these quotes a row, since rows hold racks and seeds."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from sqlalchemy.exc import DBAPIError

from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import Busy

T = TypeVar("T")

_ATTEMPTS = 25


class LostRace(Exception):
    """Another transaction changed the same thing first. Reading again and retrying can succeed."""


class BrokenConstraint(Exception):
    """A write broke a constraint, such as a unique index. Retrying it would fail again."""

    def involves(self, name: str) -> bool:
        """Whether the constraint is on this table or column."""
        return name in str(self)


class BadStatement(Exception):
    """The database works, but refused a statement. That is a bug."""


class UnusableDatabase(Exception):
    """The database cannot be opened or migrated. The message is for the operator."""


class DatabaseAway(UnusableDatabase):
    """It is down or restarting, so a later try may open it."""


def unusable(where: object, error: Exception, passing: bool = False) -> UnusableDatabase:
    cause = error.orig if isinstance(error, DBAPIError) else error
    kind = DatabaseAway if passing else UnusableDatabase
    return kind(f"Cannot use the database {where}: {str(cause) or 'no answer'}")


def unavailable(cause: str) -> Busy:
    """The database itself is failing. The client is told to try again."""
    log.error("the database is unavailable", cause=cause)
    return Busy(f"The database is unavailable: {cause}.", retry_after=2)


def queue_full() -> Busy:
    return Busy("The server's database queue is full.")


async def retrying(attempt: Callable[[], Awaitable[T]]) -> T:
    """Call `attempt`, which reads, changes and saves, again for as long as it loses a race."""
    for _ in range(_ATTEMPTS):
        try:
            return await attempt()
        except LostRace:
            continue
    raise Busy("Too many requests are changing the same thing at once.")
