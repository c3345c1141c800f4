import asyncio
import re
import sqlite3
from contextlib import closing, contextmanager

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import insert

from tests.support.in_process import Api
from tests.support.playing import ok, refused, start, types
from tests.support.postgres import query
from wordnet_api.catalog import store as catalog_store
from wordnet_api.core import bundle
from wordnet_api.core.problems import Busy
from wordnet_api.database import postgres as postgres_driver
from wordnet_api.database import sqlite
from wordnet_api.database.base import Conflict, LoggedUpdate, Query, UnusableDatabase
from wordnet_api.database.migrate import migrate, newest_revision, with_schema_lock
from wordnet_api.database.tables import lexicons, metadata
from wordnet_api.games import store as game_store
from wordnet_api.players import store as player_store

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


async def test_a_failed_transaction_leaves_nothing_and_spares_its_neighbours(api):
    add = Query(insert(lexicons))

    def adding(*ids, then=lambda: None):
        async def job(db):
            for name in ids:
                await db.run(add, id=name, hash="", size=0, credits="", words="")
            return then()

        return api.node.db.write(job)

    results = await asyncio.gather(
        adding("a"),
        adding("b", "b"),
        adding("c", then=lambda: 1 / 0),
        adding("d"),
        return_exceptions=True,
    )
    assert [type(result) for result in results] == [
        type(None),
        Conflict,
        ZeroDivisionError,
        type(None),
    ]
    assert sorted(row["id"] for row in await api.rows("lexicons")) == ["a", "d"]


async def test_a_full_queue_is_refused_at_once(api):
    await api.start(database_queue=2)

    async def nothing(_db):
        pass

    with closing(sqlite3.connect(":memory:")) as other:
        if api.database_url.startswith("sqlite"):
            other.execute("ATTACH ? AS locked", (str(sqlite.file_of(api.database_url)),))
            other.execute("BEGIN IMMEDIATE")
        writes = [asyncio.create_task(api.node.db.write(nothing)) for _ in range(200)]
        await asyncio.sleep(0)
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert {type(result) for result in results} == {type(None), Busy}


@only_sqlite
@pytest.mark.parametrize("fault", ["read-only", "full"])
async def test_a_failing_disk_is_a_clear_error_while_it_lasts(api, blue, red, capsys, fault):
    game, writer = await start([blue, red]), api.node.db._writer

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


class Anything(dict):
    def __missing__(self, name):
        return 1


def every_query():
    for module in (game_store, player_store, catalog_store):
        for name, value in vars(module).items():
            if isinstance(value, Query | LoggedUpdate):
                yield name, value if isinstance(value, Query) else value.update


async def sqlite_scans(api, query):
    sql, arguments = query.bind(sqlite.DIALECT, Anything())
    with closing(sqlite.connect(sqlite.file_of(api.database_url))) as raw:
        plan = [row["detail"] for row in raw.execute(f"EXPLAIN QUERY PLAN {sql}", arguments)]
    return any(step.startswith("SCAN") or "AUTOMATIC" in step for step in plan)


async def postgres_scans(api, query):
    """Reading a whole index counts too: each use of one must have a condition."""
    sql, arguments = query.bind(postgres_driver.DIALECT, Anything())
    nulls = f"({', '.join(['NULL'] * len(arguments))})" if arguments else ""

    async def explain(db):
        await db.raw.execute(f"PREPARE probe AS {sql}")
        rows = await db.raw.fetch(f"EXPLAIN EXECUTE probe{nulls}")
        await db.raw.execute("DEALLOCATE probe")
        return "\n".join(row[0] for row in rows)

    plan = await api.node.db.read(explain)
    walks = len(re.findall("Seq Scan|Index Scan|Index Only Scan", plan))
    return walks > plan.count("Index Cond") and plan


async def test_no_query_scans_a_table(api):
    scans = sqlite_scans if api.database_url.startswith("sqlite") else postgres_scans
    found = [(name, await scans(api, query)) for name, query in every_query()]
    assert len(found) > 30
    found = {name: plan for name, plan in found if plan}
    assert list(found) == ["_ALL"], "\n".join(map(str, found.values()))  # the few imported lists
