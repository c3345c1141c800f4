"""Inserts that are quicker than the ORM's, or that allow for a row being there already."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sqlalchemy import Dialect, insert
from sqlmodel import SQLModel

from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite


def upsert(dialect: Dialect, table: type[SQLModel]) -> "postgresql.Insert | sqlite.Insert":
    """INSERT ... ON CONFLICT, which SQLAlchemy builds separately for each database."""
    module = import_module(f"sqlalchemy.dialects.{dialect.name}")
    statement: postgresql.Insert | sqlite.Insert = module.insert(table)
    return statement


def add_row(session: Session, table: type[SQLModel], /, **columns: Any) -> None:
    """As `session.add`, at a twentieth of the cost. Give every column that has no default."""
    session.send(_insert(table), **columns)


def add_unless_there(session: Session, row: SQLModel) -> None:
    """Insert a row, unless one has its key, even one that a racing transaction is inserting."""
    session.run(_insert_or_ignore(type(row)), **row.model_dump())


@cache
def _insert(table: type[SQLModel]) -> Prebuilt:
    return Prebuilt(insert(table))


@cache
def _insert_or_ignore(table: type[SQLModel]) -> Prebuilt:
    return Prebuilt(lambda dialect: upsert(dialect, table).on_conflict_do_nothing())
