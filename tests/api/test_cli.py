"""The `wordnet` command, beside a running app. tests/live covers `serve` and a live backup."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import update

from tests.support.playing import PATIENCE, ok, play_out, refused, start, types, until
from tests.support.tournaments import Event, resign_in_order
from wordnet_api.cli import app
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import DAY, Clock
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.session import Session

only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def test_lexicon_add_reports_what_it_skipped_and_servers_see_the_list(
    blue, wordnet, tmp_path
):
    (tmp_path / "words.txt").write_text(
        "# pets\r\ncat\r\nDog\r\nCAT\r\nk9\r\n", "utf-16", newline=""
    )
    (tmp_path / "notice.txt").write_text("Made up.")
    report = await wordnet("lexicon", "add", "pets", "words.txt", "--credits", "notice.txt")
    assert "line 5" in report and "Added pets: 2 words" in report
    assert (await blue.get("/v1/lexicons/pets/words")).text == "CAT\nDOG\n"
    assert ok(await blue.get("/v1/lexicons/pets"))["credits"] == "Made up."
    assert "Already had" in await wordnet("lexicon", "add", "pets", "words.txt")
    for text, complaint in (("emu\n", "other words"), ("# nothing\n", "empty")):
        (tmp_path / "words.txt").write_text(text)
        assert complaint in await wordnet("lexicon", "add", "pets", "words.txt", fails=True)
    assert "Cannot read" in await wordnet("lexicon", "add", "pets", "gone.txt", fails=True)


@only_sqlite
async def test_verify_accepts_a_true_record_and_nothing_else(blue, wordnet, tmp_path):
    game = await play_out(await blue.create(), blue)
    record, file = ok(await blue.at(game, "GET", "/record")), tmp_path / "record.json"
    file.write_text(json.dumps(record))
    assert "Verified" in await wordnet("verify", file, "--deal-hash", game["deal_hash"])
    assert "another deal" in await wordnet("verify", file, "--deal-hash", "0" * 64, fails=True)
    for text, complaint in [
        (json.dumps(record | {"scores": [999, 0]}), "wrong scores"),
        (json.dumps(record | {"seed": "another"}), "seed"),
        ("[]", "JSON object"),
        ("[" * 100_000, "not JSON"),
    ]:
        file.write_text(text)
        assert complaint in await wordnet("verify", file, fails=True)


@only_sqlite
async def test_verify_finds_an_imported_list_in_the_database_or_a_file(blue, wordnet, tmp_path):
    (tmp_path / "pets.txt").write_text("cat\ndog\n")
    await wordnet("lexicon", "add", "pets", "pets.txt")
    game = await blue.do(await blue.create(lexicon="pets"), "resign")
    (tmp_path / "record.json").write_text((await blue.at(game, "GET", "/record")).text)
    await wordnet("verify", "record.json")
    elsewhere = {"database_url": "sqlite:///none.db"}
    assert "--words" in await wordnet("verify", "record.json", fails=True, **elsewhere)
    await wordnet("verify", "record.json", "--words", "pets.txt", **elsewhere)
    assert not (tmp_path / "none.db").exists()


async def test_an_operator_resets_a_password(api, wordnet):
    account = await api.account("blue_fox")
    assert "8 to 256" in await wordnet("reset-password", "blue_fox", input="short\n", fails=True)
    assert "No account" in await wordnet(
        "reset-password", "red_fox", input="long enough\n", fails=True
    )
    token = ok(await account.post("/v1/tokens", json={"name": "bot"}), 201)["token"]
    await wordnet("reset-password", "BLUE_FOX", input="long enough\n")
    for headers in ({}, {"Authorization": f"Bearer {token}"}):
        refused(await account.get("/v1/me", headers=headers), "unauthenticated")
    body = {"username": "blue_fox", "password": "long enough"}
    ok(await account.post("/v1/sessions", json=body), 201)


async def test_an_account_with_no_password_is_given_none(api, wordnet):
    (account,) = await api.accounts(1)
    said = await wordnet("reset-password", f"u{account.id}", input="long enough\n", fails=True)
    assert "has no password" in said


async def test_no_username_stands_for_another_players_id(api, blue, wordnet):
    taken = await api.client().post("/v1/accounts", json=api.credentials(blue.id.upper()))
    refused(taken, "username_taken")
    pest = await api.account("pest")
    as_stored = update(PlayerRow).where(PlayerRow.id == pest.id)
    as_stored = as_stored.values(username=blue.id, username_key=blue.id)
    await api.services.db.write(Session.exec, as_stored)
    assert f"id:{pest.id}" in await wordnet("players", "suspend", blue.id, fails=True)
    await wordnet("players", "suspend", f"id:{pest.id}")
    ok(await blue.get("/v1/me"))
    refused(await pest.get("/v1/me"), "suspended")


@only_sqlite
async def test_verify_takes_every_export(api, blue, red, wordnet, tmp_path):
    event = await (await Event.of(await api.account("teacher"), [blue, red])).start()
    await resign_in_order([blue, red])
    alone = await blue.do(await blue.create(), "resign")
    (tmp_path / "round").write_text((await blue.get(f"/v1{event.path}/records")).text)
    (tmp_path / "mine").write_text(mine := (await blue.get("/v1/me/export")).text)
    await wordnet("arena", "easy", "easy", "--games", 2, "--jobs", 1, "--records", "arena")
    assert "Verified" in await wordnet("verify", "round")
    for file in ("mine", "arena"):
        assert "All 2 records verify" in await wordnet("verify", file)
    chosen = await wordnet("verify", "mine", "--deal-hash", alone["deal_hash"])
    assert chosen.count("Verified") == 1

    true, forged = map(json.loads, mine.splitlines())
    forged["game"]["seats"][0]["score"] += 1
    (tmp_path / "mine").write_text(f"{json.dumps(true)}\n{json.dumps(forged)}\n")
    assert "Line 2: Does not verify" in await wordnet("verify", "mine", fails=True)
    said = await wordnet("arena", "easy", "easy", "--records", "round", fails=2)
    assert "holds no records" in said


@only_sqlite
async def test_a_backup_replaces_only_a_backup_of_this_server(blue, wordnet, tmp_path):
    await blue.create()
    await wordnet("backup", "ours.db")
    await blue.create()
    await wordnet("backup", "ours.db")
    elsewhere = {"database_url": "sqlite:///theirs.db"}
    await wordnet("migrate", **elsewhere)
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as recipes:
        recipes.execute("CREATE TABLE games (id)")
    for file, settings in (("ours.db", elsewhere), ("theirs.db", {}), ("recipes.db", {})):
        before = (tmp_path / file).read_bytes()
        assert "not a backup" in await wordnet("backup", file, fails=True, **settings)
        assert (tmp_path / file).read_bytes() == before


@only_sqlite
async def test_a_command_in_the_wrong_folder_makes_no_database(wordnet, tmp_path):
    assert "no database" in await wordnet("sweep", fails=True, database_url="sqlite:///gone.db")
    assert not (tmp_path / "gone.db").exists()


async def test_an_operator_shows_renames_suspends_and_restores(api, blue, wordnet):
    pest = await api.account("pest")
    game = await start([pest, blue], turn_seconds=600)
    assert f"id: {pest.id}\n" in await wordnet("players", "show", "PEST")
    renamed = await wordnet("players", "rename", "pest", "Quiet One", "--username", "quiet")
    assert renamed.startswith("Renamed")
    unknown = await wordnet("players", "suspend", "pest", fails=True)
    assert unknown == "Error: No player has the id or the username 'pest'.\n"
    assert await wordnet("players", "suspend", "quiet") == f"Suspended Quiet One ({pest.id}).\n"
    assert (await blue.read(game))["outcome"]["winners"] == [1]
    refused(await pest.get("/v1/me"), "suspended")
    await wordnet("players", "restore", pest.id)
    assert (await pest.fetch("/me"))["name"] == "Quiet One"


async def test_a_sweep_from_cron_wakes_a_servers_long_polls(api, wordnet):
    api.clock.advance(Clock().now() - DAY - api.clock.now())
    players = await api.guests(2)
    game = await start(players)
    poll = asyncio.create_task(players[0].events(game, after=2, wait=PATIENCE))
    await until(lambda: api.clock.alarms)
    assert "Games settled: 1." in await wordnet("sweep")
    assert types(await poll)[-1] == "finished"


@only_sqlite
async def test_migrate_says_what_it_did(wordnet):
    for said in ("Migrated", "up to date"):
        assert said in await wordnet("migrate", database_url="sqlite:///data/new.db")


@only_sqlite
async def test_what_an_operator_got_wrong_is_named(wordnet, database_url, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database, and worth keeping" * 10)
    for arguments, settings, complaint in [
        (["serve"], {"database_url": "mysql://user:hunter2@host/db"}, "WORDNET_DATABASE_URL"),
        (["serve"], {"database_url": "sqlite:///notes.txt"}, "not a database"),
        (
            ["migrate"],
            {"database_url": "postgresql://user:hunter2@127.0.0.1:port/db"},
            "port is malformed",
        ),
        (["sweep"], {"guest_rate": "lots"}, "WORDNET_GUEST_RATE"),
        (["sweep"], {"cors_origins": "example.org"}, "WORDNET_CORS_ORIGINS"),
        (["sweep"], {"trusted_proxies": "nginx"}, "WORDNET_TRUSTED_PROXIES"),
        (["backup", "copy.db"], {"database_url": "postgresql://127.0.0.1/db"}, "pg_dump"),
        (["backup", "copy.db"], {"database_url": "sqlite:///gone.db"}, "no database"),
        (["backup", "notes.txt"], {"database_url": "sqlite:///notes.txt"}, "itself"),
        (["backup", "notes.txt"], {}, "not a backup"),
        (["backup", "no/folder/copy.db"], {}, "Cannot back up"),
    ]:
        output = await wordnet(*arguments, fails=True, **settings)
        assert complaint in output and "hunter2" not in output
    assert (tmp_path / "notes.txt").read_text().startswith("not a database")
    for _ in range(2):
        await wordnet("backup", "copy.db")


def test_the_configuration_page_gives_every_setting_and_its_true_default(monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "configuration.md").read_text("utf-8")
    defaults = dict(re.findall(r"^\| `(WORDNET_\w+)` \| (?:`(.*?)`|[^|]+) \|", page, re.MULTILINE))
    assert set(defaults) == {f"WORDNET_{name.upper()}" for name in Settings.model_fields}
    unset = Settings(_env_file=None)
    for name, value in defaults.items():
        monkeypatch.setenv(name, value)
    assert Settings(_env_file=None) == unset
    for name, value in re.findall(r"^(WORDNET_\w+)=(.*)", page, re.MULTILINE):
        monkeypatch.setenv(name, value)
    assert Settings(_env_file=None).cors_origins == ("https://play.example.org",)
    for command in app.registered_commands:
        assert f"`wordnet {command.callback.__name__.replace('_', '-')}" in page
