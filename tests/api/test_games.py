"""Games against the computer, from creation to review."""

import asyncio
import json

import pytest

from tests.support.playing import (
    EASY,
    INVITE,
    OPEN,
    choose,
    ok,
    placements,
    play_out,
    refused,
    start,
    types,
)
from wordnet_api.games.services import computer
from wordnet_engine import LEVELS, RULES, Lexicon, Record

CAT = placements("A1=C B1=A C1=T")


async def test_an_empty_request_starts_bridge_against_the_medium_computer(blue):
    for body in ({}, None):
        game = ok(await blue.post("/v1/games", json=body), 201)
        assert (game["rules"], game["lexicon"], game["status"]) == (
            "bridge-1.1",
            "family-2",
            "active",
        )
        assert (game["options"]["turn_seconds"], game["options"]["hints"]) == (60, True)
        assert (game["you"], game["to_move"], game["clock"]["state"]) == (0, 0, "running")
        assert [(s["kind"], s["level"], s["colour"], s["start"]) for s in game["seats"]] == [
            ("guest", None, "blue", "A1"),
            ("computer", "medium", "red", "M13"),
        ]
        assert game["allowed_actions"] == ["play", "pass", "resign"]
        assert (len(game["rack"]), sum(tile["count"] for tile in game["unseen"])) == (8, 90)


@pytest.mark.parametrize(
    ("asked", "seconds", "hints"),
    [
        ({"rules": "hex-1.0"}, 0, True),
        ({"rules": "hex-1.0", "word_check": "challenge"}, 0, False),
        ({"rules": "hex-1.0", "opponents": [EASY, OPEN]}, 86400, False),
        ({"opponents": [INVITE]}, 60, False),
        ({"opponents": [INVITE], "hints": True, "turn_seconds": 1}, 1, True),
    ],
)
async def test_defaults_follow_the_rules_and_the_opponents(blue, asked, seconds, hints):
    options = ok(await blue.post("/v1/games", json=asked), 201)["options"]
    assert (options["turn_seconds"], options["hints"]) == (seconds, hints)


async def test_bad_options_are_refused_by_name(blue):
    for field, asked in [
        ("rules", {"rules": "chess"}),
        ("lexicon", {"lexicon": "no\0such"}),
        ("opponents", {"opponents": []}),
        ("opponents", {"opponents": [EASY, EASY]}),
        ("opponents.0.level", {"opponents": [INVITE | {"level": "easy"}]}),
        ("opponents.0.type", {"opponents": [{"type": "cat"}]}),
        ("turn_seconds", {"turn_seconds": 604801}),
        ("turn_seconds", {"turn_seconds": True}),
        ("turn_seconds", {"turn_seconds": 0, "opponents": [INVITE]}),
        ("turn_seconds", {"turn_seconds": 29, "opponents": [OPEN]}),
        ("word_check", {"word_check": "challenge"}),
        ("hints", {"rules": "hex-1.0", "word_check": "challenge", "hints": True}),
        ("starter", {"starter": 2}),
        ("seed", {"seed": "mine", "opponents": [INVITE]}),
        ("seed", {"seed": "a\0"}),
        ("turn_second", {"turn_second": 5}),
    ]:
        problem = refused(await blue.post("/v1/games", json=asked), "invalid_request")
        assert [error["field"] for error in problem["errors"]] == [f"body.{field}"]
    assert await blue.games() == []


@pytest.mark.parametrize("rules", RULES)
async def test_a_whole_game_ends_with_a_record_that_verifies(blue, rules):
    first = await blue.create(rules=rules, starter=1, seed="whole")
    assert first["turn"] == 2 and first["seats"][1]["score"] > 0
    game = await play_out(first, blue)
    events = await blue.events(game)
    assert [event["seq"] for event in events] == list(range(1, game["last_event"] + 1))
    assert (events[0]["type"], events[-1]["outcome"]) == ("started", game["outcome"])
    assert (game["status"], game["to_move"], game["clock"]["state"]) == ("finished", None, "off")
    record = Record.from_json(ok(await blue.at(game, "GET", "/record")))
    assert record.deal_hash == first["deal_hash"]
    scores = [seat["score"] for seat in game["seats"]]
    assert list(record.verify(Lexicon.family()).scores) == scores == events[-1]["scores"]


@pytest.mark.parametrize("level", LEVELS)
async def test_a_seed_fixes_the_deal_and_the_computers_choices(blue, red, level):
    computer = {"type": "computer", "level": level}
    one, two = [await player.create(computer, seed="otter", starter=1) for player in (blue, red)]
    assert one["board"] and (one["board"], one["rack"]) == (two["board"], two["rack"])
    assert one["options"]["seeded"] and "otter" not in json.dumps(one)


async def test_a_play_is_previewed_scored_and_answered(api, blue):
    game = await blue.create()
    await api.rig(game, racks=["C A T Q E E R S"] * 2)
    untidy = placements("c1=t A1=c b1=A")
    verdict = ok(await blue.at(game, "POST", "/preview", {"tiles": untidy}))
    assert (verdict["legal"], verdict["score"]) == (True, 35)
    assert (await blue.read(game))["board"] == []
    result = ok(await blue.act(game, {"type": "play", "turn": 1, "tiles": untidy}))
    mine, computers = result["events"]
    assert (mine["seat"], mine["turn"], mine["tiles"], mine["scores"]) == (0, 1, CAT, [35, 0])
    assert (mine["words"], mine["breakdown"]) == (verdict["words"], verdict["breakdown"])
    assert (computers["seat"], result["game"]["turn"], result["game"]["to_move"]) == (1, 3, 0)


async def test_a_refused_action_explains_itself_and_changes_nothing(api, blue):
    game = await blue.create()
    await api.rig(game, racks=["C A T Q E E R S"] * 2)
    before = await blue.read(game)
    for tiles, code in [
        ("A1=T B1=Q", "not_a_word"),
        ("A1=Z B1=A", "not_in_rack"),
        ("Z99=A", "off_board"),
    ]:
        play = {"type": "play", "turn": 1, "tiles": placements(tiles)}
        violations = refused(await blue.act(game, play), "illegal_play")["violations"]
        assert [violation["code"] for violation in violations] == [code]
        verdict = ok(await blue.at(game, "POST", "/preview", {"tiles": play["tiles"]}))
        assert (verdict["legal"], verdict["violations"]) == (False, violations)
    refused(await blue.act(game, "challenge"), "illegal_action")
    refused(await blue.act(game, {"type": "exchange", "turn": 1, "tiles": ["Q"]}), "illegal_action")
    for field, action in [
        ("body.type", {"type": "timeout", "turn": 1}),
        ("body.turn", {"type": "pass"}),
        ("body.turn", {"type": "pass", "turn": 2**31}),
        ("body.tiles.0.cell", {"type": "play", "turn": 1, "tiles": placements("11=A")}),
        ("body.tiles.0.tile", {"type": "play", "turn": 1, "tiles": placements("A1=AB")}),
        ("body.tiles", {"type": "play", "turn": 1, "tiles": placements("A1=wild")}),
    ]:
        assert (
            refused(await blue.act(game, action), "invalid_request")["errors"][0]["field"] == field
        )
    assert await blue.read(game) == before


async def test_hints_come_best_first_in_pages(blue, red):
    game = await blue.create(seed="hints")
    listed = ok(await blue.at(game, "GET", "/plays", limit=1000, count=True))
    scores = [play["score"] for play in listed["plays"]]
    assert listed["total"] == len(scores) > 20 and scores == sorted(scores, reverse=True)
    assert ok(await blue.at(game, "GET", "/plays")) == {
        "total": None,
        "plays": listed["plays"][:20],
    }
    assert (
        ok(await blue.at(game, "GET", "/plays", offset=3, limit=2))["plays"] == listed["plays"][3:5]
    )
    refused(await blue.at(game, "GET", "/plays", offset=9990, limit=11), "invalid_request")
    refused(await blue.at(await blue.create(hints=False), "GET", "/plays"), "hints_off")
    refused(await red.at(await start([blue, red], hints=True), "GET", "/plays"), "not_your_turn")


async def test_games_are_listed_newest_first_by_status_and_turn(api, blue, red):
    made = []
    for opponents in ([], [INVITE], [], [INVITE]):
        api.clock.advance(1)
        made.append(await blue.create(*opponents, starter=1))
    mine, waiting, resigned, theirs = (game["id"] for game in made)
    await blue.do(made[2], "resign")
    await red.join(made[3])

    async def ids(**params):
        return [game["id"] for game in await blue.games(**params)]

    assert await ids() == [theirs, resigned, waiting, mine]
    assert await ids(status="active") == [theirs, mine]
    assert await ids(status="finished") == [resigned]
    assert await ids(my_turn=True) == [mine]
    assert await ids(my_turn=True, status="waiting") == []
    page = ok(await blue.get("/v1/games?limit=3"))
    last = ok(await blue.get("/v1/games", params={"limit": 1, "cursor": page["next_cursor"]}))
    assert ([game["id"] for game in last["games"]], last["next_cursor"]) == ([mine], None)
    refused(await blue.get("/v1/games?cursor=nonsense"), "invalid_request")


async def test_an_idempotency_key_creates_one_game(blue, red):
    def create(player, **body):
        return player.post("/v1/games", json=body, headers={"Idempotency-Key": "first"})

    replies = await asyncio.gather(*(create(blue, starter=1) for _ in range(4)))
    assert len({ok(reply, 201)["id"] for reply in replies}) == len(await blue.games()) == 1
    refused(await create(blue, starter=0), "invalid_request")
    assert ok(await create(red, starter=1), 201)["id"] != replies[0].json()["id"]


async def test_the_review_is_computed_once_and_stored(api, blue, monkeypatch):
    game = await blue.create(seed="review")
    for route in ("/record", "/review"):
        refused(await blue.at(game, "GET", route), "game_not_finished")
    best = ok(await blue.at(game, "GET", "/plays"))["plays"][0]
    first_rack = game["rack"]
    game = await play_out(await blue.do(game, "pass"), blue)
    computed, compute = [], Record.review

    def counted(*given, **budget):
        computed.append(1)
        return compute(*given, **budget)

    monkeypatch.setattr(Record, "review", counted)

    reviews = await asyncio.gather(*(blue.at(game, "GET", "/review") for _ in range(3)))
    await api.start()
    review = ok(await api.client().at(game, "GET", "/review", key=game["watch_key"]))
    assert len(computed) == 1 and all(ok(reply) == review for reply in reviews)
    passed = review["turns"][0]
    assert (passed["rack"], passed["best"][0], passed["missed"]) == (
        first_rack,
        best,
        best["score"],
    )
    assert review["players"][0]["missed"] == best["score"]
    assert passed["chance_lost"] > 0 and passed["strongest"]["type"] == "play"
    assert review["players"][0]["win_accuracy"] < 1 and "version" not in review


async def test_the_computer_thinks_less_under_load_unless_the_game_is_seeded(
    api, blue, monkeypatch
):
    efforts, think = [], computer.computer_action
    monkeypatch.setattr(computer, "computer_action", lambda *a: efforts.append(a[3]) or think(*a))
    await blue.create(starter=1)
    monkeypatch.setattr(type(api.services.computer_pool), "load", 4)
    await blue.create(starter=1)
    await blue.create(starter=1, seed="fixed")
    assert efforts == [1, 0.25, 1]


async def test_a_computer_that_fails_passes_and_says_so(blue, monkeypatch, capsys):
    game = await blue.create(seed="fails")
    action = choose(game)
    monkeypatch.setattr("wordnet_api.games.services.computer.computer_action", lambda *_: 1 / 0)
    assert types(ok(await blue.act(game, action))["events"]) == ["play", "pass"]
    assert "ZeroDivisionError" in capsys.readouterr().err
