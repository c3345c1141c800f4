"""A throw-away PostgreSQL, started from the binaries on this machine."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg
import pytest

from tests.support.ports import free_port

# Statistics of a test's few rows would change the plans that are checked for scans, at random.
_FOR_TESTS = " -c fsync=off -c autovacuum=off"


def find_binaries():
    """The folder that holds initdb, or None."""
    debian = sorted(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda p: float(p.parts[-3])
    )
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else None


class Postgres:
    """A cluster on a free loopback port. Entering it skips the test if there are no binaries."""

    def __init__(self, durable=False):
        self._binaries = find_binaries()
        self._durable = durable
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        if self._binaries is None:
            pytest.skip("PostgreSQL's initdb is not installed")
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="wordnet-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "--no-sync", "--auth=trust", "-U", "wordnet", "-E", "UTF8", "--no-locale"
        )
        self.start()
        return self

    def __exit__(self, *_error):
        try:
            if (self._folder / "data" / "postmaster.pid").exists():
                self.stop("immediate")
        finally:
            shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k ''" + ("" if self._durable else _FOR_TESTS)
        self._run("pg_ctl", "start", "--wait", "--log", "log", "--options", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def url(self, database):
        return f"postgresql://wordnet@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"test_{secrets.token_hex(6)}"
        query(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        command = [self._binaries / program, "--pgdata", "data", *arguments]
        done = subprocess.run(
            command, cwd=self._folder, user=self._user, capture_output=True, text=True
        )
        if done.returncode:
            raise RuntimeError(f"{program} failed:\n{done.stdout}{done.stderr}")


def query(url, sql, *arguments):
    """Run one statement, whose arguments are $1 and so on, and return its rows."""
    with psycopg.connect(url, autocommit=True, cursor_factory=psycopg.RawCursor) as connection:
        cursor = connection.execute(sql, arguments or None)
        return cursor.fetchall() if cursor.description else []
