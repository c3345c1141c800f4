"""`wordnet copy-database`, on whatever tables there are."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, LargeBinary, MetaData, Table
from typer.testing import CliRunner

from tests.support.in_process import Api
from tests.support.playing import ok, start
from tests.support.postgres import query
from wordnet_api.cli import app
from wordnet_api.platform.database import copying
from wordnet_api.platform.database.migrate import migrate, upgrade, with_schema_lock
from wordnet_api.platform.database.sqlite import file_of
from wordnet_api.tables import metadata

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def copy(database_url, monkeypatch):
    monkeypatch.setattr(copying, "_BATCH_ROWS", 2)

    async def copy(target, fails=False, source=database_url):
        env = {"WORDNET_DATABASE_URL": source}
        result = await asyncio.to_thread(
            CliRunner().invoke, app, ["copy-database", target], env=env, catch_exceptions=False
        )
        assert result.exit_code == fails, result.output
        return result.output

    return copy


def fill_every_table(url, rows=5):
    """Each column gets awkward values of its type. Row n refers to row n of any other table."""

    def value(column, number):
        for key in column.foreign_keys:
            return value(key.column, number)
        if members := getattr(column.type, "members", None):
            return list(members)[number % len(members)].value
        if isinstance(column.type, Boolean):
            return number % 2 == 0
        if isinstance(column.type, Integer):
            return 100 + number
        if isinstance(column.type, Float):
            return number / 3
        return b"\0\xff%d" % number if isinstance(column.type, LargeBinary) else f"é'%s🦊{number}"

    with closing(sqlite3.connect(file_of(url))) as database, database:
        for table in metadata.sorted_tables:
            names = ", ".join(f'"{column.name}"' for column in table.c)
            database.executemany(
                f'INSERT INTO "{table.name}" ({names}) VALUES ({", ".join("?" * len(table.c))}) '
                "ON CONFLICT DO NOTHING",  # a trigger may have put the row in
                [[value(column, number) for column in table.c] for number in range(rows)],
            )


def contents(url):
    def read(database):
        return {
            table.name: sorted(map(repr, database.execute(table.select())))
            for table in metadata.sorted_tables
        }

    return with_schema_lock(url, read)


def has_tables(url):
    return bool(query(url, "SELECT FROM pg_tables WHERE schemaname = 'public'"))


async def test_every_row_of_every_table_arrives_under_the_same_schema(database_url, postgres, copy):
    fill_every_table(database_url)
    target, before = postgres.new_database(), await contents(database_url)
    await migrate(target)
    rules = "SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint ORDER BY 1, 2"
    constraints = query(target, rules)
    assert "checked every row" in await copy(target)
    assert await contents(target) == await contents(database_url) == before
    assert all(before.values()) and query(target, rules) == constraints
    assert not query(target, "SELECT tgname FROM pg_trigger WHERE tgenabled = 'D'")
    sequences = query(target, "SELECT nextval(oid) FROM pg_class WHERE relkind = 'S'")
    assert {number for (number,) in sequences} == {105}
    assert "not empty" in await copy(target, fails=True)
    assert await contents(target) == before


async def test_players_carry_on_with_their_games(database_url, postgres, copy):
    api = await Api(database_url).start()
    blue, red = await api.guests(2)
    game, target = await start([blue, red]), postgres.new_database()
    await api.account("blue_fox")
    events = await blue.events(game)
    assert "Stop the server" in await copy(target, fails=True)
    await api.stop()
    await copy(target)
    moved = await Api(target).start()
    blue = moved.client().use(blue.session)
    assert await blue.read(game) == game and await blue.events(game) == events
    await blue.do(game, "resign")
    ok(await moved.client().post("/v1/sessions", json=api.credentials("blue_fox")), 201)
    await moved.stop()


async def test_a_row_may_refer_to_a_later_one(database_url, postgres, monkeypatch):
    schema = MetaData()
    columns = Column("id", Integer, primary_key=True), Column("next", ForeignKey("chain.id"))
    chain = Table("chain", schema, *columns, sqlite_autoincrement=True)

    def fill(database):
        schema.create_all(database)
        database.execute(chain.insert(), [{"id": n, "next": n % 3 + 1} for n in (1, 2, 3, 9)])
        database.execute(chain.delete().where(chain.c.id == 9))

    monkeypatch.setattr(copying, "upgrade", lambda db: (upgrade(db), schema.create_all(db)))
    await with_schema_lock(database_url, fill)
    target = postgres.new_database()
    assert await copying.copy_to_postgres(file_of(database_url), target, schema) == {"chain": 3}
    assert query(target, "INSERT INTO chain DEFAULT VALUES RETURNING id")[0][0] == 10


async def test_a_copy_that_fails_or_differs_is_undone(database_url, postgres, copy, monkeypatch):
    fill_every_table(database_url)
    target, copy_rows = postgres.new_database(), copying._copy_rows

    def garbling(source, target, table):
        copy_rows(source, target, table)
        if table.name == "players":
            target.execute(table.update().values(name="someone else"))

    with monkeypatch.context() as patch:
        patch.setattr(copying, "_copy_rows", garbling)
        assert "players differs" in await copy(target, fails=True)
    spoil = "UPDATE players SET name = 'secret' || char(0)"  # which PostgreSQL cannot hold
    await with_schema_lock(database_url, lambda database: database.exec_driver_sql(spoil))
    output = await copy(target, fails=True)
    assert "table players" in output and "secret" not in output
    assert not has_tables(target)


async def test_a_wrong_source_or_target_is_named(postgres, copy, tmp_path):
    target = postgres.url("nowhere")
    assert "does not exist" in await copy(target, fails=True)
    assert "expected postgresql" in await copy("sqlite:///other.db", fails=True)
    assert "hunter" not in await copy("postgresql://user:hunter/2@127.0.0.1/db", fails=True)
    assert "from SQLite" in await copy(target, fails=True, source=target)
    assert "no database" in await copy(target, fails=True, source=f"sqlite:///{tmp_path}/gone.db")
