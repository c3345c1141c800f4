"""PostgreSQL as hosts provide it: long URLs, poolers, restarts and changed defaults."""

import asyncio
import os
import shutil
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import pytest
from sqlalchemy import text

from tests.support.in_process import Api
from tests.support.manual import need
from tests.support.playing import PATIENCE, ok, refused, start, types, until
from tests.support.ports import free_port
from tests.support.postgres import Postgres, query
from wordnet_api.platform.database.errors import DatabaseAway, UnusableDatabase
from wordnet_api.platform.database.migrate import migrate
from wordnet_api.platform.database.starting import once_it_answers

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
SELF_SIGN = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost"
    " -addext subjectAltName=DNS:localhost -keyout server.key -out server.crt"
)


@pytest.fixture
async def node():
    async with AsyncExitStack() as running:

        async def node(url, **settings):
            api = Api(url)
            running.push_async_callback(api.stop)
            return await api.start(**settings)

        yield node


@pytest.fixture(scope="module")
def with_tls():
    need("openssl")
    with Postgres() as cluster:
        ((folder,),) = query(cluster.url("postgres"), "SHOW data_directory")
        owner = os.stat(folder).st_uid  # noqa: PTH116
        subprocess.run(SELF_SIGN.split(), cwd=folder, user=owner, check=True, capture_output=True)
        query(cluster.url("postgres"), "ALTER SYSTEM SET ssl = on")
        cluster.stop()
        cluster.start()
        cluster.certificate = f"{folder}/server.crt"
        yield cluster


def alter(url, change):
    query(url, f"ALTER DATABASE {url.rpartition('/')[2]} {change}")


async def warnings(api):
    return ok(await api.client().get("/readyz"))["warnings"]


async def test_libpqs_options_are_taken(node, migrated_postgres):
    options = (
        "connect_timeout=10&keepalives=1&keepalives_idle=30&keepalives_interval=5&sslsni=1"
        "&keepalives_count=3&tcp_user_timeout=9000&channel_binding=prefer&gssencmode=disable"
        "&sslcompression=0&client_encoding=auto&fallback_application_name=words&host=unused"
        "&hostaddr=127.0.0.1&target_session_attrs=read-write&load_balance_hosts=random"
        "&options=-c%20lock_timeout%3D7s%20-c%20work_mem%3D5MB"
    )
    api = await node(f"{migrated_postgres}?{options}")

    def shown(session):
        names = ("application_name", "lock_timeout", "work_mem")
        return [session.scalar(text(f"SHOW {name}")) for name in names]

    assert await api.services.db.read(shown) == ["words", "7s", "5MB"]
    assert not await warnings(api)


async def test_the_next_host_is_tried(migrated_postgres):
    assert not await migrate(migrated_postgres.replace("@", f"@127.0.0.1:{free_port()},"))


@pytest.fixture(scope="module")
def with_password(with_tls):
    """The URL of a database whose owner signs in by SCRAM, as on Neon."""
    admin = with_tls.url("postgres")
    query(admin, "CREATE ROLE tenant LOGIN PASSWORD 'hunter2'")
    query(admin, "CREATE DATABASE rented OWNER tenant")
    ((rules,),) = query(admin, "SHOW hba_file")
    Path(rules).write_text("host all tenant all scram-sha-256\n" + Path(rules).read_text())
    with_tls.stop()
    with_tls.start()
    return with_tls.url("rented").replace("wordnet@", "tenant:hunter2@")


async def test_channel_binding_is_enforced(node, with_tls, with_password, monkeypatch):
    api = await node(f"{with_password}?sslmode=require&channel_binding=require")
    await api.guest()
    assert not await warnings(api)
    unbound = with_tls.new_database()
    with pytest.raises(UnusableDatabase, match="channel binding"):
        await migrate(f"{unbound}?channel_binding=require")
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(UnusableDatabase, match="channel binding"):
        await migrate(unbound)


async def test_a_service_files_options_are_enforced(migrated_postgres, tmp_path, monkeypatch):
    (tmp_path / "services").write_text("[strict]\nsslmode=verify-full\n")
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    with pytest.raises(UnusableDatabase, match='service "unknown" not found'):
        await migrate(f"{migrated_postgres}?service=unknown")
    monkeypatch.setenv("PGSERVICE", "strict")
    with pytest.raises(UnusableDatabase, match="SSL"):
        await migrate(migrated_postgres)


async def test_no_other_role_can_use_a_table_whatever_the_host_grants(node, with_tls):
    url = with_tls.new_database()
    query(url, "CREATE ROLE anon LOGIN")
    for kind in ("TABLES", "SEQUENCES"):
        query(url, f"ALTER DEFAULT PRIVILEGES GRANT ALL ON {kind} TO anon, PUBLIC")
    await (await node(url)).guest()
    tables = "FROM pg_class WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace"
    rights = "has_table_privilege('anon', oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')"
    found = query(url, f"SELECT relname, {rights} OR NOT relrowsecurity {tables}")
    assert len(found) > 30 and [name for name, is_open in found if is_open] == []
    query(url, "GRANT ALL ON players TO anon")  # as a restore does
    assert query(url.replace("wordnet@", "anon@"), "SELECT id FROM players") == []


async def test_the_systems_roots_are_trusted_and_the_name_is_checked(node, with_tls, monkeypatch):
    by_address = f"{with_tls.new_database()}?sslrootcert=system"
    by_name = by_address.replace("127.0.0.1", "localhost")
    with pytest.raises(UnusableDatabase, match="certificate verify failed"):
        await migrate(by_name)
    monkeypatch.setenv("SSL_CERT_FILE", with_tls.certificate)
    with pytest.raises(UnusableDatabase, match="does not match host name"):
        await migrate(by_address)
    assert not await warnings(await node(by_name))


async def test_a_node_waits_for_a_database_that_is_restarting(node, with_tls, capsys):
    url = with_tls.new_database()
    with_tls.stop()
    try:
        with pytest.raises(DatabaseAway):
            await node(url, database_wait_seconds=0)
        starting = asyncio.create_task(node(url))
        await until(lambda: "waiting for the database" in capsys.readouterr().err)
    finally:
        await asyncio.to_thread(with_tls.start)
    await (await starting).guest()


async def test_a_wrong_name_is_not_waited_for(postgres):
    with pytest.raises(UnusableDatabase, match="does not exist"):
        async with asyncio.timeout(PATIENCE):
            await once_it_answers(lambda: migrate(postgres.url("nowhere")), 2 * PATIENCE)


@pytest.mark.parametrize("level", ["repeatable read", "serializable"])
async def test_nodes_migrate_once_whatever_the_default_isolation(postgres, level):
    url = postgres.new_database()
    alter(url, f"SET default_transaction_isolation = '{level}'")
    assert sum(await asyncio.gather(*(migrate(url) for _ in range(3)))) == 1


@pytest.mark.parametrize("first", ["a write", "the readiness check"])
async def test_a_node_writes_again_once_the_database_does(node, postgres, first):
    url = postgres.new_database()
    name, outside = url.rpartition("/")[2], postgres.url("postgres")
    await migrate(url)
    alter(url, "SET default_transaction_read_only = on")
    api = await node(url)
    assert "read-only" in refused(await api.client().post("/v1/guests"), "busy")["detail"]
    refused(await api.client().get("/readyz"), "busy")
    sleep = text("SELECT pg_sleep(0.1)")
    await asyncio.gather(*(api.services.db.read(lambda s: s.scalar(sleep)) for _ in range(5)))
    query(outside, f"ALTER DATABASE {name} RESET default_transaction_read_only")
    if first == "the readiness check":
        ok(await api.client().get("/readyz"))
    await asyncio.gather(*(api.guest() for _ in range(10)))
    assert len(await api.rows("players")) == 10


@asynccontextmanager
async def pgbouncer(postgres, folder, mode):
    """Yields the URL of a new database behind it."""
    need(PGBOUNCER or "pgbouncer")
    port, name = free_port(), postgres.new_database().rpartition("/")[2]
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=wordnet\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = any\npool_mode = {mode}\nserver_round_robin = 1\n"
        f"default_pool_size = {30 if mode == 'session' else 4}\n"
    )
    user = ["--user", "nobody"] if os.geteuid() == 0 else []  # it refuses to run as root
    pooler = await asyncio.create_subprocess_exec(
        PGBOUNCER, "--quiet", *user, folder / "pgbouncer.ini"
    )
    try:
        yield f"postgresql://wordnet@127.0.0.1:{port}/{name}"
    finally:
        pooler.kill()
        await pooler.wait()


@pytest.mark.parametrize("mode", ["session", "transaction"])
async def test_two_nodes_play_through_pgbouncer(node, postgres, tmp_path, mode):
    async with pgbouncer(postgres, tmp_path, mode) as url:
        one, two = await node(url), await node(url)
        assert ["transaction mode" in warning for warning in await warnings(one)] == (
            [True] if mode == "transaction" else []
        )

        async def play():
            blue, red = await one.guest(), await two.guest()
            game = await start([blue, red])
            poll = asyncio.create_task(red.events(game, after=game["last_event"], wait=PATIENCE))
            await until(lambda: two.services.hub.open_streams)
            await blue.do(game, "pass")
            assert types(await poll) == ["pass"]
            assert len(await red.games()) == 1

        await asyncio.gather(*(play() for _ in range(12)))
        await one.stop()
        await two.stop()
