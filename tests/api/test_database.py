import asyncio
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import bindparam, text
from sqlmodel import col, insert, select

from tests.support.in_process import Api
from tests.support.playing import ok, refused, start, types
from tests.support.postgres import query
from tests.support.query_plans import recording_statements, table_scans
from wordnet_api.lexicons.tables import LexiconRow
from wordnet_api.people.players.player import PlayerKind
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core import bundle
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.database import sqlite
from wordnet_api.platform.database.errors import BadStatement, BrokenConstraint, UnusableDatabase
from wordnet_api.platform.database.migrate import migrate, newest_revision, with_schema_lock
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session
from wordnet_api.tables import metadata

only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture(params=["sqlite", "postgresql"])
def blank_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/a folder?/100%.db"
    return request.getfixturevalue("postgres").new_database()


async def test_the_migrations_make_exactly_the_models(database_url):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), metadata)

    assert await with_schema_lock(database_url, differences) == []


def test_revisions_are_numbered_in_order():
    """A start compares numbers to learn that it need not load Alembic. Use `--rev-id`."""
    scripts = ScriptDirectory(bundle.MIGRATIONS)
    revisions = [script.revision for script in scripts.walk_revisions()][::-1]
    assert revisions == [f"{number + 1:04}" for number in range(len(revisions))]
    assert newest_revision() == scripts.get_current_head()


async def test_nodes_that_start_together_migrate_once(blank_url):
    assert sorted(await asyncio.gather(*(migrate(blank_url) for _ in range(3)))) == [
        False,
        False,
        True,
    ]


async def test_a_database_from_a_newer_release_is_refused_untouched(blank_url):
    def run(sql):
        return with_schema_lock(blank_url, lambda db: db.exec_driver_sql(sql).rowcount)

    def contents():
        if blank_url.startswith("sqlite"):
            return sqlite.file_of(blank_url).read_bytes()
        return query(blank_url, "SELECT xmin::text, * FROM alembic_version")

    await migrate(blank_url)
    await run("UPDATE alembic_version SET version_num = '9999'")
    before = contents()
    with pytest.raises(UnusableDatabase, match="newer release"):
        await Api(blank_url).start()
    assert contents() == before


@pytest.mark.parametrize("prebuilt", [False, True])
async def test_a_failed_transaction_leaves_nothing_and_spares_its_neighbours(api, prebuilt):
    add = Prebuilt(insert(LexiconRow))

    def adding(*ids, then=lambda _session: None):
        def job(session):
            for name in ids:
                row = {"id": name, "hash": "", "size": 0, "credits": "", "words": "secret"}
                row |= {"tiles": None, "parts_key": None}
                if prebuilt:
                    session.run(add, **row)
                else:
                    session.add(LexiconRow(**row))
                    session.commit()
                    session.expunge_all()
            return then(session)

        return api.services.db.write(job)

    nonsense = text("SELECT * FROM nowhere").execution_options(by_a_test=True)
    results = await asyncio.gather(
        adding("a"),
        adding("b", "b"),
        adding("c", then=lambda _session: 1 / 0),
        adding("d", then=lambda session: session.exec(nonsense)),
        adding("e"),
        return_exceptions=True,
    )
    assert [type(result) for result in results] == [
        type(None),
        BrokenConstraint,
        ZeroDivisionError,
        BadStatement,
        type(None),
    ]
    assert results[1].involves("lexicons") and "secret" not in repr(results)
    assert sorted(row["id"] for row in await api.rows("lexicons")) == ["a", "e"]


async def test_a_prebuilt_statement_takes_column_defaults_and_lists(api):
    add = Prebuilt(insert(PlayerRow).values(id=bindparam("id"), kind="bot", name="B", created_at=0))
    find = Prebuilt(
        select(PlayerRow.id, PlayerRow.standing).where(col(PlayerRow.id).in_(["a", "b"]))
    )

    def job(session):
        for player_id in "ac":
            session.run(add, id=player_id)
        return session.fetch(find), session.get(PlayerRow, "c").kind

    assert await api.services.db.write(job) == ([("a", "active")], PlayerKind.BOT)


async def test_a_full_queue_is_refused_at_once(api):
    await api.start(database_queue=2)

    def nothing(_session):
        pass

    with closing(sqlite3.connect(":memory:")) as other:
        if api.database_url.startswith("sqlite"):
            other.execute("ATTACH ? AS locked", (str(sqlite.file_of(api.database_url)),))
            other.execute("BEGIN IMMEDIATE")
        writes = [asyncio.create_task(api.services.db.write(nothing)) for _ in range(200)]
        await asyncio.sleep(0)
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert {type(result) for result in results} == {type(None), Busy}


@only_sqlite
@pytest.mark.parametrize("fault", ["read-only", "full"])
async def test_a_failing_disk_is_a_clear_error_while_it_lasts(api, blue, red, capsys, fault):
    game, writer = await start([blue, red]), api.services.db._writer

    @contextmanager
    def failing():
        on, off = (
            ("query_only = 1", "query_only = 0")
            if fault == "read-only"
            else ("max_page_count = 1", "max_page_count = 1000000")
        )
        writer.execute(f"PRAGMA {on}")
        yield
        writer.execute(f"PRAGMA {off}")

    with failing():
        made = 1
        while (response := await blue.post("/v1/games", json={"starter": 0})).status_code == 201:
            made += 1
        assert ("readonly" if fault == "read-only" else "full") in refused(response, "busy")[
            "detail"
        ]
        assert (await red.read(game))["turn"] == 1
        if fault == "read-only":
            refused(await blue.get("/readyz"), "busy")
    assert "the database is unavailable" in capsys.readouterr().err
    assert types(ok(await blue.act(game, "pass"))["events"]) == ["pass"]
    assert len(await api.rows("games")) == made


async def test_the_check_that_every_api_test_gets_finds_a_table_scan(database_url):
    by_id = select(PlayerRow).where(PlayerRow.id == "a")
    by_name = select(PlayerRow).where(PlayerRow.name == "a")
    by_age = Prebuilt(select(PlayerRow.id).where(PlayerRow.created_at > 0).order_by(PlayerRow.id))

    def job(session):
        session.exec(by_id), session.exec(by_name), session.fetch(by_age)

    api = await Api(database_url).start()
    with recording_statements() as statements:
        await api.services.db.read(job)
    await api.stop()
    scans = await table_scans(database_url, statements)
    assert [sql.partition("WHERE ")[2].split()[0] for sql in scans] == [
        "players.name",
        "players.created_at",
    ]


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_postgresqls_planner_is_left_alone(api):
    changed = text("SELECT name FROM pg_settings WHERE source = 'session'")
    changed = changed.execution_options(by_a_test=True)
    assert await api.services.db.read(lambda session: session.exec(changed).all()) == []


@only_sqlite
async def test_sqlite_syncs_fully_and_checkpoints_only_under_the_write_lock(api):
    db, file, could_write = api.services.db, sqlite.file_of(api.database_url), []
    for pragma, value in {"synchronous": 2, "fullfsync": 1, "wal_autocheckpoint": 0}.items():
        assert db._writer.execute(f"PRAGMA {pragma}").fetchone() == (value,)

    def try_to_write(_statement):
        with closing(sqlite.connect(file, lock_seconds=0)) as other:
            try:
                could_write.append(bool(other.execute("BEGIN IMMEDIATE")))
            except sqlite3.OperationalError:
                could_write.append(False)

    db._checkpointer.set_trace_callback(try_to_write)
    for batch in range(10):
        rows = [
            LexiconRow(id=f"{batch}-{n}", hash="", size=0, credits="", words="A" * 4000)
            for n in range(200)
        ]
        await asyncio.gather(*(db.write(Session.add, row) for row in rows))
    await db.check()
    assert could_write == [False] * 10
    assert Path(f"{file}-wal").stat().st_size < file.stat().st_size / 4  # noqa: ASYNC240
