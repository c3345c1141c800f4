"""A server's word lists: the default, what gets loaded, imports, and removal."""

import asyncio
import json
import shutil
import threading
from pathlib import Path

import psycopg
import pytest

from tests.api.test_cli import only_sqlite
from tests.support.in_process import Api
from tests.support.playing import ok, placements, refused
from tests.support.server import Server
from wordnet_api.platform.core.problems import Busy, LexiconInUse
from wordnet_api.platform.database.errors import BrokenConstraint, UnusableDatabase
from wordnet_engine import Lexicon
from wordnet_engine.lexicon import packaged

CAT = {"rules": "bridge-1.1", "board": [], "tiles": placements("A1=C B1=A C1=T")}


@pytest.fixture
def add(wordnet, tmp_path):
    async def run(lexicon_id, text, *flags, **options):
        (tmp_path / "list.txt").write_text(text, "utf-8")
        return await wordnet("lexicon", "add", lexicon_id, "list.txt", *flags, **options)

    return run


async def words(client, lexicon_id):
    return (await client.get(f"/v1/lexicons/{lexicon_id}/words")).text.split()


async def senses(client, lexicon_id, word):
    found = ok(await client.get(f"/v1/lexicons/{lexicon_id}/words/{word}"))
    assert found["valid"]
    return [tuple(each.values()) for each in found["definitions"]]


@only_sqlite
async def test_only_what_is_used_is_loaded(api, monkeypatch):
    loaded = []
    monkeypatch.setattr(packaged, "words", lambda id: loaded.append(id) or ["QI"])
    monkeypatch.setattr(packaged, "definitions", lambda: loaded.append("definitions") or b"\n")
    built_in = {"family-2": Lexicon.family()}
    monkeypatch.setattr("wordnet_engine.lexicon.lexicon._built_in", built_in)
    client = await (await api.start()).guest()
    for path in ("lexicons", "lexicons/family-80", "lexicons/family-2/words/tq"):
        ok(await client.get(f"/v1/{path}"))
    assert loaded == []
    await senses(client, "family-80", "qi")
    assert loaded == ["family-80", "definitions"] and not built_in["family-80"]._graphs
    await client.create(lexicon="family-80", starter=0)
    assert built_in["family-80"]._graphs


@only_sqlite
async def test_the_operators_default_is_used_and_recommended(api, blue):
    assert (await blue.create(starter=0))["lexicon"] == "family-2"
    await api.services.lexicons.add(Lexicon("club", ["TQ"]))
    await api.start(default_lexicon="club")
    listed = ok(await blue.get("/v1/lexicons"))["lexicons"]
    assert [each["id"] for each in listed if each["recommended"]] == [listed[0]["id"]] == ["club"]
    assert [each["id"] for each in listed if not each["built_in"]] == ["club"]
    for named, used in (({}, "club"), ({"lexicon": "family-1"}, "family-1")):
        assert (await blue.create(starter=0, **named))["lexicon"] == used
        verdict = ok(await blue.post("/v1/analysis/verdict", json=CAT | named))
        assert verdict["legal"] == (used == "family-1")


@only_sqlite
async def test_a_default_that_is_missing_stops_the_server_but_not_its_import(database_url, add):
    api = Api(database_url)
    with pytest.raises(UnusableDatabase, match=r"WORDNET_DEFAULT_LEXICON.*'club'.*family-2"):
        await api.start(default_lexicon="club")
    await add("club", "cat", default_lexicon="club")
    await (await api.start(default_lexicon="club")).stop()


def test_serve_names_a_missing_default_without_a_traceback(tmp_path):
    done = Server(tmp_path, default_lexicon="club").command("serve")
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert "Error: WORDNET_DEFAULT_LEXICON: no word list has the id 'club'" in done.stderr


@only_sqlite
@pytest.mark.parametrize("lexicon_id", ["family-2", "family-80"])
async def test_a_built_in_lists_record_verifies_with_no_database(
    api, blue, wordnet, tmp_path, monkeypatch, lexicon_id
):
    monkeypatch.setattr(Lexicon, "prepare", lambda _: None)  # slow, and nobody searches
    game = await blue.do(await blue.create(lexicon=lexicon_id, starter=0), "resign")
    (tmp_path / "record.json").write_text((await blue.at(game, "GET", "/record")).text)
    assert "Verified" in await wordnet("verify", "record.json", database_url="sqlite:///none.db")
    assert not (tmp_path / "none.db").exists()


async def test_an_imported_list_keeps_its_definitions(blue, add):
    report = await add("pets", "cat\tn. <b>Tom</b>’s kind\nmice\nzzq: one\nzzq: two\nzzq: three\n")
    assert "With a definition: 2." in report
    assert await senses(blue, "pets", "cat") == [("cat", "noun", "<b>Tom</b>’s kind")]
    assert await senses(blue, "pets", "zzq") == [("zzq", None, "one"), ("zzq", None, "two")]
    assert await senses(blue, "pets", "mice") == list(Lexicon.define("mice"))
    assert "unchanged" in await add("pets", "cat: another\nmice\nzzq\n")
    assert (await senses(blue, "pets", "cat"))[0][1] == "noun"


@only_sqlite
async def test_another_language_gets_no_english_definitions(blue, add):
    await add("de", "gift\nstraße\nhaus\nmaus\nbaum\nkatze\n", "--accents", "fold")
    assert await senses(blue, "de", "gift") == await senses(blue, "de", "Straße") == []


@only_sqlite
async def test_the_report_is_short_and_names_the_options_that_help(blue, add):
    text = "cat\nParis\ncafé\ndog\nshit\n" + "cat's\n" * 5000
    report = await add("plain", text)
    assert len(report.splitlines()) == 14
    for said in (
        *("Skipped 5,000 lines", "4,995 more, which --show-all", "line 2: 'Paris'"),
        *("--keep-names", "café as CAFE", "Offensive words: 1. --family"),
    ):
        assert said in report
    assert "SHIT" not in report
    assert await words(blue, "plain") == ["CAFE", "CAT", "DOG", "SHIT"]
    report = await add("clean", text, "--family", "--drop-names", "--accents", "skip")
    assert "Offensive words: 1, left out." in report and "shit" not in report
    assert await words(blue, "clean") == ["CAT", "DOG"]


@only_sqlite
async def test_a_dry_run_foretells_the_import_and_stores_nothing(blue, add, tmp_path):
    foretold = await add("pets", "cat\nk9\n", "--dry-run")
    refused(await blue.get("/v1/lexicons/pets"), "not_found")
    assert foretold.replace("Would add", "Added") == await add("pets", "cat\nk9\n") != foretold
    assert "Already had" in await add("pets", "cat", "--dry-run")
    assert "lexicon remove pets" in await add("pets", "dog", "--dry-run", fails=True)
    assert "kept for" in await add("family-9", "dog", "--dry-run", fails=True)
    await add("pets", "dog", "--dry-run", database_url="sqlite:///none.db")
    assert not (tmp_path / "none.db").exists()


@only_sqlite
async def test_a_list_past_the_limits_is_refused(add, monkeypatch):
    assert "7,000,000" in await add("big", "a\n" * 7_000_001, fails=True)
    monkeypatch.setattr("wordnet_api.cli.lexicon._MOST_MEGABYTES", 1)
    assert "1 MB" in await add("big", "a" * 1_000_001, fails=True)


@pytest.mark.parametrize("lexicon_id", ["pets", "family-2b"])
async def test_only_an_unused_list_can_be_removed(api, blue, add, wordnet, lexicon_id):
    await add(lexicon_id, "cat")
    await add("spare", "dog: barks")
    await blue.create(lexicon=lexicon_id, starter=0)
    ok(await blue.post("/v1/analysis/verdict", json=CAT | {"lexicon": "spare"}))
    assert [" ".join(row.split()) for row in (await wordnet("lexicon", "list")).splitlines()] == [
        "ID WORDS STATUS",
        f"family-2 {len(Lexicon.family()):,} built in, default",
        "family-1 77,692 built in",
        f"family-80 {Lexicon.built_in_facts()['family-80'].size:,} built in",
        "spanish-1 541,121 built in",
        "french-1 407,818 built in",
        f"{lexicon_id} 1 used by games",
        "spare 1 unused",
    ]
    for doomed, settings, complaint in [
        (lexicon_id, {}, "saved games"),
        ("family-80", {}, "ships with"),
        ("nope", {}, "No word list"),
        ("spare", {"default_lexicon": "spare"}, "WORDNET_DEFAULT_LEXICON"),
        ("spare", {"database_url": "sqlite:///none.db"}, "no database"),
    ]:
        assert complaint in await wordnet("lexicon", "remove", doomed, fails=True, **settings)
    await wordnet("lexicon", "remove", "spare")
    refused(await blue.get("/v1/lexicons/spare/words/dog"), "not_found")
    refused(await blue.post("/v1/games", json={"lexicon": "spare"}), "invalid_request")
    assert await api.rows("definitions") == []


async def test_a_server_never_plays_by_its_copy_of_a_replaced_list(api, blue, add, wordnet):
    await add("pets", "cat")
    assert ok(await blue.post("/v1/analysis/verdict", json=CAT | {"lexicon": "pets"}))["legal"]
    assert (await blue.get("/v1/lexicons/pets/words")).headers["Cache-Control"] == "no-cache"
    await wordnet("lexicon", "remove", "pets")
    await add("pets", "tq")
    other = await Api(api.database_url).start()
    player = other.client()
    player.headers.update(blue.headers)
    game = await player.create(lexicon="pets", starter=0)
    await other.stop()

    await api.rig(game, racks=["T Q C A T E E E"] * 2)
    play = {"type": "play", "turn": 1}
    refused(await blue.act(game, play | {"tiles": CAT["tiles"]}), "illegal_play")
    await blue.do(game, play | {"tiles": placements("A1=T B1=Q")})
    assert "max-age" in (await blue.get("/v1/lexicons/pets/words")).headers["Cache-Control"]


@only_sqlite
async def test_a_list_removed_while_it_loads_starts_no_game(api, blue, monkeypatch):
    lexicons, loading, removed = api.services.lexicons, threading.Event(), threading.Event()
    await lexicons.add(Lexicon("pets", ["CAT"]))
    monkeypatch.setattr(Lexicon, "prepare", lambda _: (loading.set(), removed.wait(30)))
    creating = asyncio.create_task(blue.post("/v1/games", json={"lexicon": "pets"}))
    assert await asyncio.to_thread(loading.wait, 30)
    await lexicons.remove("pets")
    removed.set()
    refused(await creating, "invalid_request")


async def test_a_game_is_not_stored_once_its_list_has_gone(api, blue, monkeypatch):
    lexicons, save, held = api.services.lexicons, api.services.admission.save, []
    await lexicons.add(Lexicon("pets", ["CAT"]))

    async def hold_back(*arguments):
        held.extend(arguments)
        raise Busy

    monkeypatch.setattr(api.services.admission, "save", hold_back)
    refused(await blue.post("/v1/games", json={"lexicon": "pets"}), "busy")
    await lexicons.remove("pets")
    with pytest.raises(BrokenConstraint):
        await save(*held)
    assert await api.rows("games") == []


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_removal_waits_for_a_game_that_is_being_stored(api, blue):
    await blue.create(starter=0)
    await api.services.lexicons.add(Lexicon("pets", ["CAT"]))
    connection = await psycopg.AsyncConnection.connect(api.database_url)
    async with connection.transaction():
        await connection.execute(
            "CREATE TEMPORARY TABLE twin AS SELECT * FROM games;"
            "UPDATE twin SET id = 'twin', lexicon = 'pets';"
            "INSERT INTO games SELECT * FROM twin"
        )
        removing = asyncio.create_task(api.services.lexicons.remove("pets"))
        while not (await connection.execute("SELECT FROM pg_locks WHERE NOT granted")).rowcount:
            assert not removing.done()
    await connection.close()
    with pytest.raises(LexiconInUse, match="saved games"):
        await removing


@only_sqlite
async def test_a_list_that_the_first_release_used_cannot_be_removed(wordnet, tmp_path):
    release = Path(__file__).parents[1] / "released" / "1.0.0"
    used = json.loads((release / "sqlite.json").read_text("utf-8"))["lexicon"]["id"]
    url = f"sqlite:///{shutil.copy(release / 'sqlite.db', tmp_path)}"
    assert "saved games" in await wordnet("lexicon", "remove", used, fails=True, database_url=url)
