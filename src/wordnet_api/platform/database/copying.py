"""Copying a SQLite database into an empty PostgreSQL, as one transaction that checks itself."""

import hashlib
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import (
    Connection,
    MetaData,
    NullPool,
    Table,
    create_engine,
    func,
    select,
    text,
)
from sqlalchemy.exc import DBAPIError

from wordnet_api.platform.database import sqlite
from wordnet_api.platform.database.errors import UnusableDatabase, unusable
from wordnet_api.platform.database.migrate import upgrade, with_schema_lock

_BATCH_ROWS = 500
_FOREIGN_KEYS = text(
    "SELECT conrelid::regclass::text, quote_ident(conname), pg_get_constraintdef(oid) "
    "FROM pg_constraint WHERE contype = 'f' AND conrelid = to_regclass(:name)"
)


async def copy_to_postgres(file: Path, url: str, metadata: MetaData) -> dict[str, int]:
    """Returns each table's number of rows. The file must be migrated, and is left as it is."""
    tables = metadata.sorted_tables

    def copy(target: Connection) -> dict[str, int]:
        upgrade(target)
        _clear_if_unused(target, tables)
        with _foreign_keys_checked_last(target, tables), _triggers_off(target, tables):
            for table in tables:
                _copy_rows(source, target, table)
                _continue_numbering(source, target, table)
        return {table.name: _compare(source, target, table) for table in tables}

    with _alone_with(file) as source:
        return await with_schema_lock(url, copy)


@contextmanager
def _alone_with(file: Path) -> Iterator[Connection]:
    """A server that went on using the file would take moves that the copy lacks."""
    engine = create_engine("sqlite://", creator=lambda: sqlite.connect(file, 1), poolclass=NullPool)
    with engine.connect() as source:
        try:
            source.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
            source.exec_driver_sql("BEGIN EXCLUSIVE")
        except DBAPIError as error:
            if getattr(error.orig, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
                raise unusable(file, error) from None
            raise UnusableDatabase(f"{file} is in use. Stop the server first.") from None
        yield source


def _count(database: Connection, table: Table) -> int:
    return database.execute(select(func.count()).select_from(table)).scalar_one()


def _clear_if_unused(target: Connection, tables: Sequence[Table]) -> None:
    """Rows that the migrations themselves put in do not count as use."""
    with create_engine("sqlite://", poolclass=NullPool).begin() as fresh:
        upgrade(fresh)
        for table in reversed(tables):
            target.exec_driver_sql(f"LOCK TABLE {_quoted(target, table)}")
            if _count(target, table) > _count(fresh, table):
                raise UnusableDatabase(
                    f"The PostgreSQL database is not empty: its table {table.name} has rows. "
                    "Nothing was copied."
                )
            target.execute(table.delete())


@contextmanager
def _foreign_keys_checked_last(target: Connection, tables: Sequence[Table]) -> Iterator[None]:
    """No order of tables helps a row that refers to a later one of its own table."""
    keys = [
        key
        for table in tables
        for key in target.execute(_FOREIGN_KEYS, {"name": _quoted(target, table)})
    ]
    for owner, name, _ in keys:
        target.exec_driver_sql(f"ALTER TABLE {owner} DROP CONSTRAINT {name}")
    yield
    for owner, name, definition in keys:
        target.exec_driver_sql(f"ALTER TABLE {owner} ADD CONSTRAINT {name} {definition}")


@contextmanager
def _triggers_off(target: Connection, tables: Sequence[Table]) -> Iterator[None]:
    """What they would write is in the source already."""
    for table in tables:
        target.exec_driver_sql(f"ALTER TABLE {_quoted(target, table)} DISABLE TRIGGER USER")
    yield
    for table in tables:
        target.exec_driver_sql(f"ALTER TABLE {_quoted(target, table)} ENABLE TRIGGER USER")


def _batches(database: Connection, table: Table) -> Iterator[Sequence[Any]]:
    with database.execute(select(table).execution_options(yield_per=_BATCH_ROWS)) as rows:
        yield from rows.partitions()


def _copy_rows(source: Connection, target: Connection, table: Table) -> None:
    try:
        for batch in _batches(source, table):
            target.execute(table.insert(), [row._asdict() for row in batch])
    except DBAPIError as error:
        # The driver's message could quote a row.
        cause = type(error.driver_exception).__name__
        raise UnusableDatabase(
            f"Cannot copy the table {table.name}: {cause}. Nothing was copied."
        ) from None


def _continue_numbering(source: Connection, target: Connection, table: Table) -> None:
    if (column := table.autoincrement_column) is None:
        return
    last = source.scalar(select(func.max(column))) or 0
    if table.dialect_options["sqlite"]["autoincrement"]:  # it never reuses a deleted row's number
        used = text("SELECT seq FROM sqlite_sequence WHERE name = :name")
        last = max(last, source.scalar(used, {"name": table.name}) or 0)
    sequence = func.pg_get_serial_sequence(_quoted(target, table), column.name)
    target.execute(select(func.setval(sequence, max(last, 0) + 1, False)))


def _compare(source: Connection, target: Connection, table: Table) -> int:
    count, digest = _summary(source, table)
    if _summary(target, table) != (count, digest):
        raise UnusableDatabase(
            f"The copy of the table {table.name} differs from the original, so it was undone."
        )
    return count


def _summary(database: Connection, table: Table) -> tuple[int, int]:
    """The number of rows, and a sum of their hashes: the two databases sort text differently."""
    count = digest = 0
    for batch in _batches(database, table):
        count += len(batch)
        for row in batch:
            digest += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())
    return count, digest


def _quoted(database: Connection, table: Table) -> str:
    return database.dialect.identifier_preparer.format_table(table)
