"""Brings a database up to this release's schema, once, however many nodes start together.

Alembic and psycopg are slow to import and most starts need neither, so they are imported late.
"""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, NullPool, create_engine, inspect
from sqlalchemy.exc import DBAPIError

from wordnet_api.platform.core import bundle
from wordnet_api.platform.database import sqlite
from wordnet_api.platform.database.errors import UnusableDatabase, unusable

T = TypeVar("T")
_ADVISORY_LOCK = int.from_bytes(b"wordnet")
_PATIENCE_SECONDS = 600


async def migrate(url: str) -> bool:
    """Returns whether there was anything to do."""
    changed = await with_schema_lock(url, upgrade)
    if url.startswith("sqlite"):
        await asyncio.to_thread(_use_write_ahead_log, sqlite.file_of(url))
    return changed


async def with_schema_lock(url: str, work: Callable[[Connection], T]) -> T:
    """Run `work` in one transaction, while no other process can be changing the schema."""
    if not url.startswith("sqlite"):
        return await _on_postgres(url, work)
    try:
        return await asyncio.to_thread(_on_sqlite, sqlite.file_of(url), work)
    except (DBAPIError, sqlite3.Error, ValueError, OSError) as error:
        raise unusable(sqlite.file_of(url), error) from None


def newest_revision() -> str:
    """Revisions are numbered in order, and each file's name begins with its number."""
    return max(file.name.partition("_")[0] for file in bundle.MIGRATIONS.glob("versions/*.py"))


def _on_sqlite(file: Path, work: Callable[[Connection], T]) -> T:
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)  # it will hold password hashes and every rack
    engine = create_engine(
        "sqlite://",
        creator=lambda: sqlite.connect(file, _PATIENCE_SECONDS),
        poolclass=NullPool,
    )
    with engine.begin() as connection:
        # Alembic changes a table by copying it and dropping the old one, which would cascade.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        return work(connection)


def _use_write_ahead_log(file: Path) -> None:
    """This switch does not wait for other processes as statements do, so it is tried again."""
    for tries_left in reversed(range(100)):
        try:
            with closing(sqlite.connect(file)) as driver:
                driver.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or not tries_left:
                raise unusable(file, error) from None
            time.sleep(0.1)


async def _on_postgres(url: str, work: Callable[[Connection], T]) -> T:
    from wordnet_api.platform.database.postgres import connecting

    async with connecting.opening(url):
        engine = connecting.engine(
            url,
            keep_statements=False,
            # At a stricter level, a node that waited for the lock would not see the other's work.
            isolation_level="READ COMMITTED",
            hide_parameters=True,
        )
        async with engine.begin() as connection:
            await connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
            return await connection.run_sync(work)


def upgrade(connection: Connection) -> bool:
    current = None
    if inspect(connection).has_table("alembic_version"):
        current = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if current == newest_revision():
        return False

    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(bundle.MIGRATIONS).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    if current and current not in {script.revision for script in scripts.walk_revisions()}:
        raise UnusableDatabase(
            f"The database was written by a newer release of Word Net (its schema is {current}, "
            f"and this release knows up to {scripts.get_current_head()}). It has not been "
            "changed. Upgrade Word Net, or restore a backup made by this release."
        )
    command.upgrade(config, "head")
    return True
