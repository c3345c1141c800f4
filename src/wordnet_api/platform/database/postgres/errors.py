"""What each of PostgreSQL's errors means to a service."""

import psycopg
from psycopg import errors

from wordnet_api.platform.database.errors import (
    BadStatement,
    BrokenConstraint,
    LostRace,
    unavailable,
)

# SQLSTATE prefixes that blame the server or the way to it, and not the statement.
_FAILING = ("08", "25006", "25P03", "28", "3D", "53", "55", "57", "58", "F0", "XX")


def is_failing(cause: BaseException) -> bool:
    """Whether the server or the connection is at fault."""
    if isinstance(cause, psycopg.Error) and cause.sqlstate:
        return cause.sqlstate.startswith(_FAILING)
    if isinstance(cause, psycopg.DataError | psycopg.ProgrammingError):  # a bad argument
        return False
    return isinstance(cause, psycopg.Error | TimeoutError)


def translated(cause: BaseException) -> Exception:
    """Only an error's name is safe to show: its message can quote rows, or name hosts."""
    name, sqlstate = type(cause).__name__, getattr(cause, "sqlstate", None) or ""
    if isinstance(cause, psycopg.IntegrityError):
        return BrokenConstraint(f"{name}: {cause.diag.constraint_name or cause.diag.column_name}")
    if sqlstate.startswith("40"):
        return LostRace(name)
    if not is_failing(cause):
        return BadStatement(name)
    if isinstance(cause, errors.ReadOnlySqlTransaction):
        return unavailable("it is read-only")
    if isinstance(cause, TimeoutError | errors.ConnectionTimeout):
        return unavailable("it did not answer in time")
    return unavailable(name if sqlstate else "no connection")
