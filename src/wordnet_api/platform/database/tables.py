"""What every feature's tables share.

Moments are milliseconds since 1970, and documents are JSON text, on both databases.
"""

from enum import Enum
from typing import Any

from sqlalchemy import BigInteger, Dialect, Index, String, TypeDecorator, text
from sqlmodel import Field, SQLModel

SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}

Moment = BigInteger


class EnumText(TypeDecorator[Any]):
    """An enum stored as its plain text, so that a new member needs no migration."""

    impl = String
    cache_ok = True

    def __init__(self, members: type[Enum]) -> None:
        super().__init__()
        self.members = members

    def process_result_value(self, value: Any, dialect: Dialect) -> Any:
        return None if value is None else self.members(value)


def index_where_set(column: str, *more: str, unique: bool = False) -> Index:
    """An index without the rows where `column` is null, for when that is nearly all of them."""
    return index_where(f"{column} IS NOT NULL", column, *more, unique=unique)


def index_where(condition: str, *columns: str, unique: bool = False) -> Index:
    """A query can use it only if it repeats `condition`, with no parameter in it."""
    where = text(condition)
    return Index(None, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


class AnnouncementRow(SQLModel, table=True):
    """SQLite's stand-in for NOTIFY: what the latest commits touched, for other processes."""

    __tablename__ = "announcements"

    id: int = Field(primary_key=True)
    topics: str
