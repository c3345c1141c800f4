"""Rule sets, word lists and analysis."""

import hashlib

import pytest

from tests.support.playing import choose, ok, placements, refused
from wordnet_api.games.model.choices import Level
from wordnet_engine import LEVELS, RULES, Lexicon, Malformed

BRIDGE, HEX = {"rules": "bridge-1.1", "board": []}, {"rules": "hex-1.0", "board": []}


async def test_rules_need_no_credentials_and_describe_the_board(api):
    client = api.client()
    listed = ok(await client.get("/v1/rules"))["rules"]
    assert [rules["id"] for rules in listed] == list(RULES)
    assert [rules["default"] for rules in listed] == [True] + [False] * (len(RULES) - 1)
    rules = ok(await client.get("/v1/rules/hex-1.0"))
    assert rules in listed and rules["levels"] == list(Level) == list(LEVELS)
    assert (len(rules["cells"]), len(rules["outline"]), len(rules["directions"])) == (217, 6, 3)
    assert sum(tile["count"] for tile in rules["tiles"]) == 108
    refused(await client.get("/v1/rules/chess"), "not_found")


async def test_the_built_in_lists_are_served_with_their_hashes_and_credits(api):
    client = api.client()
    listed = ok(await client.get("/v1/lexicons"))["lexicons"]
    recommended = [(each["id"], each["recommended"]) for each in listed]
    others = ["family-1", "family-80", "spanish-1", "french-1"]
    assert recommended == [("family-2", True), *((each, False) for each in others)]
    for each in listed:
        assert ok(await client.get(f"/v1/lexicons/{each['id']}")) == each
        words = (await client.get(f"/v1/lexicons/{each['id']}/words")).content
        assert hashlib.sha256(words).hexdigest() == each["hash"]
        assert words.count(b"\n") == each["size"]
        licence = "Permission" if each["id"].startswith("family") else "Mozilla Public License"
        assert licence in each["credits"] and "Princeton" in each["definition_credits"]
    for path in ("nope", "nope/words", "%00/words/cat", "family-3", "family-3/words/cat"):
        refused(await client.get(f"/v1/lexicons/{path}"), "not_found")


async def test_a_look_up_folds_the_word_and_defines_it_if_it_is_valid(api):
    for path, shown, valid, lemmas in [
        ("family-1/words/Donut", "DONUT", True, {"donut"}),
        ("family-1/words/mice", "MICE", True, {"mouse"}),
        ("family-1/words/café", "CAFE", True, {"cafe"}),
        ("family-1/words/cafe\u0301", "CAFE", True, {"cafe"}),
        ("family-1/words/koi", "KOI", False, set()),
        ("family-2/words/dreamt", "DREAMT", True, {"dream"}),
        ("family-1/words/tq", "TQ", False, set()),
        ("family-1/words/maß", "maß", False, set()),
        ("family-1/words/кот", "кот", False, set()),
    ]:
        found = ok(await api.client().get(f"/v1/lexicons/{path}"))
        assert (found["word"], found["valid"]) == (shown, valid)
        assert {each["lemma"] for each in found["definitions"]} == lemmas


async def test_an_imported_list_is_played_at_once_and_never_changes(api, blue):
    refused(await blue.post("/v1/games", json={"lexicon": "tiny"}), "invalid_request")
    assert await api.services.lexicons.add(Lexicon("tiny", ["TQ", "ZZ"], "Made up."))
    assert not await api.services.lexicons.add(Lexicon("tiny", ["ZZ", "TQ"]))
    for lexicon_id in ("tiny", "family-1", "family-2", "a/b"):
        with pytest.raises(Malformed):
            await api.services.lexicons.add(Lexicon(lexicon_id, ["CAT"]))
    listed = ok(await blue.get("/v1/lexicons"))["lexicons"][-1]
    assert listed == ok(await blue.get("/v1/lexicons/tiny")) and listed["credits"] == "Made up."
    game = await blue.create(lexicon="tiny")
    await api.rig(game, racks=["T Q C A T E E E"] * 2)
    await blue.do(game, {"type": "play", "turn": 1, "tiles": placements("A1=T B1=Q")})


async def test_a_verdict_gives_the_path_of_a_bent_word(blue):
    tiles = [{"cell": "i9", "tile": "WILD", "letter": "g"}, *placements("I10=pivot J10=O")]
    verdict = ok(await blue.post("/v1/analysis/verdict", json=HEX | {"tiles": tiles}))
    (word,) = verdict["words"]
    assert (word["text"], word["cells"], word["path"]) == (
        "GO",
        ["I9", "J10"],
        ["I9", "I10", "J10"],
    )


@pytest.mark.parametrize("rules", ["bridge-1.0", "hex-1.0"])
async def test_analysis_takes_a_games_board_and_agrees_with_its_hints(blue, rules):
    game = await blue.create(rules=rules, seed="analysis")
    game = await blue.do(game, choose(game))
    position, paging = (
        {"rules": rules, "board": game["board"]},
        {"limit": 5, "offset": 1, "count": True},
    )
    found = ok(
        await blue.post("/v1/analysis/plays", json=position | paging | {"rack": game["rack"]})
    )
    assert found == ok(await blue.at(game, "GET", "/plays", **paging))
    play = found["plays"][0]
    verdict = ok(await blue.post("/v1/analysis/verdict", json=position | {"tiles": play["tiles"]}))
    assert (verdict["score"], verdict["words"]) == (play["score"], play["words"])


async def test_a_bad_position_is_refused_by_field(api, blue):
    refused(
        await api.client().post("/v1/analysis/plays", json=HEX | {"rack": []}), "unauthenticated"
    )
    for field, body in [
        ("rack", HEX | {"rack": ["wild"] * 5}),
        ("rack", BRIDGE | {"rack": list("ABCDEFGHI")}),
        ("rack.0", BRIDGE | {"rack": ["?"]}),
        ("board", BRIDGE | {"board": placements("A1=A")}),
        ("board", HEX | {"board": placements("A10=A")}),
        ("board", HEX | {"board": placements("I9=A I9=B")}),
        ("seat", BRIDGE | {"seat": 2}),
        ("offset", BRIDGE | {"offset": 9999}),
        ("rules", BRIDGE | {"rules": "go"}),
    ]:
        problem = refused(
            await blue.post("/v1/analysis/plays", json={"rack": ["A"]} | body), "invalid_request"
        )
        assert problem["errors"][0]["field"] == f"body.{field}"
