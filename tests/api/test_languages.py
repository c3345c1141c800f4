"""Both games in other alphabets, from the import to the record."""

import json

import pytest

from tests.support.playing import OPEN, beat, ok, placements, play_out, refused
from tests.support.tournaments import Event
from wordnet_api.lexicons import storing
from wordnet_api.lexicons.tables import LexiconRow
from wordnet_api.platform.database.session import Session
from wordnet_engine import LEVELS, RULES, Letter, Lexicon, Malformed, TileSet, computer_action

only_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
CYRILLIC = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЭЯ")
CLUB = TileSet(
    "club",
    "tr",
    (
        *(Letter("A", 30, 1, True), Letter("İ", 10, 2, True), Letter("I", 10, 3, True)),
        *(Letter("C", 5, 3), Letter("H", 5, 4), Letter("CH", 5, 5), Letter("Ñ", 5, 8)),
    ),
    {"Á": "A"},
)


@pytest.fixture
async def club(api):
    await api.services.lexicons.add(Lexicon("club", "CHİÑA CHA CIÑA", tiles=CLUB))


@pytest.mark.parametrize("rules", ["bridge-1.1", "hex-1.0"])
async def test_one_command_gives_a_game_in_a_new_alphabet(api, blue, wordnet, tmp_path, rules):
    words = [word.translate(CYRILLIC).lower() for word in Lexicon.family() if len(word) < 5]
    (tmp_path / "words.txt").write_text("\n".join(words), "utf-8")
    await wordnet("lexicon", "add", "ours", "words.txt", "--language", "ru")
    tiles = TileSet.from_json(json.loads(await wordnet("lexicon", "tiles", "ours")))
    about = await blue.fetch("/lexicons/ours")
    assert (about["language"], about["letters"]) == ("ru", tiles.as_json()["letters"])

    lexicon = Lexicon("ours", words, tiles=tiles)
    game = await blue.create(
        {"type": "computer", "level": "easy"}, rules=rules, lexicon="ours", seed="odin"
    )
    for _ in range(2):
        action = computer_action(RULES[rules].read_view(game, lexicon), "hard", "seed")
        game = await blue.do(game, action.as_json() | {"turn": game["turn"]})
    assert all(seat["score"] for seat in game["seats"])
    game = await blue.do(game, "resign")
    assert ok(await blue.at(game, "GET", "/review"))["turns"][0]["best"]
    assert (await blue.fetch("/me/stats"))["pools"][0]["pool"] == f"{RULES[rules].game}-ru"

    (tmp_path / "record").write_bytes((await blue.at(game, "GET", "/record")).content)
    (tmp_path / "served").write_bytes((await blue.get("/v1/lexicons/ours/words")).content)
    await wordnet("verify", "record")
    await wordnet("verify", "record", "--words", "served", database_url="sqlite:///none.db")
    again = ok(await blue.at(game, "POST", "/rematch"))
    assert set(again["rack"]) <= {tile["tile"] for tile in RULES[rules].tiles(tiles)}


@only_sqlite
@pytest.mark.parametrize("lexicon", ["spanish-1", "french-1"])
async def test_every_level_plays_a_built_in_language(blue, lexicon):
    for level in LEVELS:
        computer = {"type": "computer", "level": level}
        game = await blue.create(computer, lexicon=lexicon, starter=1, seed="uno")
        assert game["seats"][1]["score"] > 0
    assert (await play_out(await blue.create(lexicon=lexicon), blue))["outcome"]


async def test_tiles_are_read_in_the_lists_language(api, blue, club):
    game = await blue.create(lexicon="club", turn_seconds=0)
    await api.rig(game, racks=["CH İ Ñ A C H I A", "A A A A A A A A"])

    async def preview(text):
        return await blue.at(game, "POST", "/preview", {"tiles": placements(text)})

    assert not ok(await preview("A1=C B1=H C1=A"))["legal"]
    (fault,) = refused(await preview("A1=z"), "invalid_request")["errors"]
    assert fault["field"] == "body.tiles.0.tile" and "CH Ñ" in fault["message"]
    play = {"type": "play", "turn": 1, "tiles": placements("A1=ch B1=i C1=n\u0303 D1=a")}
    for _ in range(2):  # and again, as a retry
        played = ok(await blue.act(game, play))["events"][0]
        assert played["words"][0] | {"text": "CHİÑA", "score": 16} == played["words"][0]

    position = {"rules": "hex-1.0", "lexicon": "club", "board": [], "rack": ["ch", "a"]}
    found = ok(await blue.post("/v1/analysis/plays", json=position))["plays"]
    assert {play["words"][0]["text"] for play in found} == {"CHA"}


async def test_the_catalog_gives_a_lists_tiles(blue, club):
    hex_tiles = (await blue.fetch("/rules/hex-1.0", lexicon="club"))["tiles"]
    assert {"tile": "CH", "count": 5, "value": 5} in hex_tiles
    assert [tile["tile"] for tile in hex_tiles[-3:]] == ["wild", "key", "pivot"]
    refused(await blue.get("/v1/rules/hex-1.0?lexicon=none"), "invalid_request")
    for path, word, valid in (
        ("club/words/chiñá", "CHİÑA", True),
        ("spanish-1/words/año", "AÑO", True),
        ("spanish-1/words/añorarx", "AÑORARX", False),
        ("spanish-1/words/pan", "PAN", True),
        ("french-1/words/cœur", "COEUR", True),
    ):
        assert await blue.fetch(f"/lexicons/{path}") == {
            "word": word,
            "valid": valid,
            "definitions": [],
        }


async def test_each_language_has_its_own_ladder_and_lobby(api):
    blue, red = await api.accounts(2)
    await beat(blue, red, lexicon="spanish-1")
    assert [each["pool"] for each in (await blue.fetch(f"/players/{blue.id}"))["ratings"]] == [
        "bridge-es"
    ]
    assert len((await blue.fetch(f"/players/{blue.id}/ratings/bridge-es"))["history"]) == 1
    assert (await blue.fetch("/leaderboards/hex-fr"))["players"] == []
    refused(await blue.get("/v1/leaderboards/hex-de"), "not_found")
    for lexicon in ("spanish-1", "family-2"):
        await blue.create(OPEN, lexicon=lexicon)
    for language, lists in (("ES", ["spanish-1"]), ("en", ["family-2"]), ("e", [])):
        games = (await red.fetch("/lobby", language=language))["games"]
        assert [game["lexicon"] for game in games] == lists


async def test_a_tournament_deals_its_lists_tiles(api, blue, red, club):
    await (
        await Event.of(await api.account("teacher"), [blue, red], game={"lexicon": "club"})
    ).start()
    (game,) = await blue.games()
    assert set((await blue.read(game))["rack"]) <= set(CLUB.numbers)


async def test_an_id_keeps_its_tiles_and_a_removal_frees_its_parts(api, club):
    lexicons = api.services.lexicons
    other_tiles = TileSet("club", "tr", (*CLUB.letters, Letter("Z", 1, 9)))
    with pytest.raises(Malformed, match="other tiles"):
        await lexicons.add(Lexicon("club", "CHİÑA CHA CIÑA", tiles=other_tiles))
    with pytest.raises(Malformed, match="ship with"):
        await lexicons.add(Lexicon("spanish-1", "SI"))
    assert await api.rows("lexicon_parts")
    await lexicons.remove("club")
    assert not await api.rows("lexicon_parts")


async def test_a_list_in_many_parts_comes_back_whole_without_a_new_graph(api, monkeypatch):
    monkeypatch.setattr(storing, "_PART_BYTES", 1001)
    monkeypatch.setattr(storing, "_PART_WORDS", 100)
    words = sorted(word.translate(CYRILLIC) for word in Lexicon.family() if len(word) == 3)
    await api.services.lexicons.add(
        Lexicon("ours", words, tiles=TileSet.derive("ours", "ru", words))
    )
    monkeypatch.delattr("wordnet_engine.lexicon.builder.build")
    assert list(await api.services.lexicons.get("ours")) == words


@only_sqlite
async def test_graphs_of_another_release_are_built_again(api, blue, club, monkeypatch):
    monkeypatch.setattr("wordnet_engine.lexicon.saved_graphs.FORMAT", -1)
    position = {"rules": "hex-1.0", "lexicon": "club", "board": [], "rack": ["CH", "A"]}
    assert ok(await blue.post("/v1/analysis/plays", json=position))["plays"]


async def test_a_list_imported_before_keeps_an_id_that_is_now_built_in(api, blue):
    old = Lexicon("spanish-1", "ANO CANA")
    row = LexiconRow(id=old.id, hash=old.hash, size=2, credits="", words="ANO\nCANA")
    await api.services.db.write(Session.add, row)
    await api.start()
    listed = [each for each in (await blue.fetch("/lexicons"))["lexicons"] if each["id"] == old.id]
    assert [(each["size"], each["language"]) for each in listed] == [(2, "en")]
    assert (await blue.get("/v1/lexicons/spanish-1/words")).text == "ANO\nCANA\n"
    game = await blue.create(lexicon="spanish-1")
    assert "Ñ" not in [each["tile"] for each in game["unseen"]]
