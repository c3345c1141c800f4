import asyncio
import os
import shutil

import pytest
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher
from typer.testing import CliRunner

from tests.support.in_process import Api
from tests.support.mailbox import Mailbox
from tests.support.postgres import Postgres, query
from tests.support.query_plans import recording_statements, table_scans
from wordnet_api.cli import app
from wordnet_api.hosting.outbox import courier
from wordnet_api.people.players import passwords
from wordnet_api.platform.database.migrate import migrate
from wordnet_api.study.puzzles import makers
from wordnet_api.tables import metadata
from wordnet_engine import Record


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch):
    for name in os.environ:
        if name.startswith(("WORDNET_", "DATABASE_URL")) and not name.startswith("WORDNET_TEST_"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def quick_reviews(monkeypatch):
    """At full effort each takes up to a second, and the engine's tests judge their figures."""
    monkeypatch.setitem(Record.review.__kwdefaults__, "effort", 0.05)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def migrated_postgres(postgres):
    url = postgres.new_database()
    asyncio.run(migrate(url))
    return url


@pytest.fixture(scope="session")
def untouched_postgres(postgres):
    url = postgres.new_database()
    asyncio.run(migrate(url))
    return url


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "wordnet.db"
    asyncio.run(migrate(f"sqlite:///{file}"))
    return file


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty, migrated database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{shutil.copy(request.getfixturevalue('migrated_sqlite'), tmp_path)}"
    url = request.getfixturevalue("migrated_postgres")
    deletes = "".join(f"DELETE FROM {table};" for table in reversed(metadata.sorted_tables))
    query(url, f"DO $$ BEGIN {deletes} END $$")
    return url


@pytest.fixture
def planner_url(request, database_url):
    """PostgreSQL plans by the size of a table's file, which depends on the tests that ran first."""
    on_sqlite = database_url.startswith("sqlite")
    return database_url if on_sqlite else request.getfixturevalue("untouched_postgres")


@pytest.fixture
async def api(database_url, planner_url, capsys):
    """The running app. A test fails if it scans a table, or logs an error that goes unread."""
    with recording_statements() as statements:
        api = await Api(database_url).start()
        yield api
        await api.stop()
    scans = await table_scans(planner_url, statements)
    assert not scans, "\n\n".join(f"{sql}\n{plan}" for sql, plan in scans.items())
    errors = [line for line in capsys.readouterr().err.splitlines() if '"level":"error"' in line]
    assert not errors


@pytest.fixture
async def blue(api):
    return await api.guest()


@pytest.fixture
async def red(api):
    return await api.guest()


@pytest.fixture
async def teacher(api):
    return (await api.accounts(1))[0]


@pytest.fixture(autouse=True)
def no_puzzle_processes(request, monkeypatch):
    """Starting one takes longer than most tests. They go the way of a very large list instead."""
    if "puzzle_processes" not in request.fixturenames:
        monkeypatch.setattr(makers, "_MOST_WORDS_COPIED", 0)


@pytest.fixture
def puzzle_processes():
    """For a test that has puzzles made in another process, as a server does."""


@pytest.fixture(autouse=True)
def quick_hashes(monkeypatch):
    """The tests on real servers, and on released databases, hash at the full cost."""
    weak = Argon2Hasher(time_cost=1, memory_cost=8, parallelism=1)
    monkeypatch.setattr(passwords, "_ARGON2", PasswordHash([weak]))


@pytest.fixture
async def admin(api):
    return await api.staff("admin")


@pytest.fixture
async def moderator(api):
    return await api.staff("moderator")


@pytest.fixture
async def mailbox(api, monkeypatch):
    """Turns mail on."""
    monkeypatch.setattr(courier, "_POLL_SECONDS", 0.02)
    monkeypatch.setattr(courier, "_GATHER_SECONDS", 0)
    with Mailbox() as box:
        await api.start(**box.settings())
        yield box
        await api.stop()


@pytest.fixture
def wordnet(database_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    async def run(*arguments, fails=False, input=None, **settings):
        env = {
            f"WORDNET_{k.upper()}": v
            for k, v in ({"database_url": database_url} | settings).items()
        }
        result = await asyncio.to_thread(
            CliRunner().invoke, app, list(map(str, arguments)), input, env, catch_exceptions=False
        )
        assert result.exit_code == fails, result.output
        return result.output

    return run
