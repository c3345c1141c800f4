"""The guest that `wordnet-bot` plays as when it has no token, kept from one run to the next."""

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import count
from pathlib import Path

from wordnet_client import ApiError, Client
from wordnet_client._retries import log


@contextmanager
def as_kept_guest(client: Client, url: str, bot: str, name: str | None) -> Iterator[None]:
    """A guest is known by its name, or else by the bot and the folder that it is run from."""
    key = json.dumps([url.rstrip("/"), name or [bot, str(Path.cwd())]])
    with ExitStack() as stack:
        try:
            file = _claim(hashlib.sha256(key.encode()).hexdigest()[:16], stack)
            if not _resume(client, file):
                _save(file, client.create_guest(name=name).token)
        except (OSError, RuntimeError, sqlite3.Error) as error:
            log.warning("This guest cannot be kept for the next run: %s", error)
            if not client.token:
                client.create_guest(name=name)
        yield


def _claim(stem: str, stack: ExitStack) -> Path:
    """The first file that no running copy holds, so that copies are different players."""
    state = Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local" / "state")
    folder, numbers = state / "wordnet-bot", count(1)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    while True:
        file = folder / f"{stem}-{next(numbers)}.token"
        # SQLite's lock works on every system, and goes with a process that is killed.
        lock = stack.enter_context(closing(sqlite3.connect(file.with_suffix(".lock"), timeout=0)))
        try:
            lock.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        else:
            return file


def _resume(client: Client, file: Path) -> bool:
    try:
        client.token = file.read_text("ascii").strip()
    except (FileNotFoundError, ValueError):
        return False
    try:
        client.get_me()
    except ApiError as error:
        if error.status != 401:
            raise
        log.warning("The server no longer knows the guest of the last run, so this is a new one.")
        client.token = None
    return bool(client.token)


def _save(file: Path, token: str) -> None:
    with open(file, "w", opener=lambda path, flags: os.open(path, flags, 0o600)) as private:
        private.write(token)
