"""Copying a SQLite database that is in use, without ever replacing something that it lacks."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from wordnet_api.database import sqlite
from wordnet_api.database.errors import UnusableDatabase

# A server never loses a game or an account, and ids are random. So whatever file has one that the
# server lacks is another server's, or is from a time that a restore has undone.
_HAS_MORE = """
    SELECT EXISTS (SELECT id FROM main.games EXCEPT SELECT id FROM served.games)
    OR EXISTS (SELECT id FROM main.players WHERE review_at IS NULL
        EXCEPT SELECT id FROM served.players)
    OR NOT EXISTS (SELECT id FROM main.players INTERSECT SELECT id FROM served.players)
        AND EXISTS (SELECT hash FROM main.lexicons EXCEPT SELECT hash FROM served.lexicons)
    FROM main.alembic_version
"""
_WAL_FLAG = 18  # its place in the header. A served database has it, and a backup does not.


def back_up(source: Path, file: Path) -> None:
    """Raises UnusableDatabase, and leaves `file` as it was, if that cannot be done safely."""
    try:
        if refusal := _reason_to_spare(file, source):
            raise UnusableDatabase(f"{file} {refusal}. Choose another name, or move it away.")
        # Moved into place only when whole, so that a failure spares an earlier backup.
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".wordnet-backup-") as folder:
            copy = Path(folder, "copy")
            copy.touch(mode=0o600)
            _copy(source, copy)
            copy.replace(file)
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", error)
        raise UnusableDatabase(f"Cannot back up {source} to {file}: {cause}.") from None


def _copy(source: Path, copy: Path) -> None:
    with closing(sqlite.connect(source)) as served, closing(sqlite.connect(copy)) as target:
        served.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")
    with copy.open("rb+") as written:
        os.fsync(written.fileno())


def _reason_to_spare(file: Path, source: Path) -> str | None:
    if str(file.resolve()) in (f"{source}{suffix}" for suffix in ("", "-wal", "-shm")):
        return "is the database itself"
    if Path(f"{file}-wal").exists():
        return "is a database that is in use, or was not closed"
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return None
    if not file.is_file() or _has_been_served(file):
        return "exists and is not a backup"
    with closing(sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True)) as older:
        try:
            older.execute("ATTACH ? AS served", (f"{source.as_uri()}?mode=rw",))
            (has_more,) = older.execute(_HAS_MORE).fetchone() or (True,)
        except sqlite3.DatabaseError:
            return "exists and is not a backup"
    return "is not a backup of this server: it holds what the server does not" if has_more else None


def _has_been_served(file: Path) -> bool:
    with file.open("rb") as opened:
        return opened.read(_WAL_FLAG + 1)[_WAL_FLAG:] == b"\2"
