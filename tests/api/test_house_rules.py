"""House rules, through the API. The engine's tests cover what each does to play."""

import pytest

from tests.support.playing import EASY, INVITE, OPEN, choose, ok, play_out, refused, start
from wordnet_engine import Lexicon, Record

QUICK = {"handicap": [60, 0], "target": 200, "bonus_cells": "shuffled"}
CORNER = {"bonus_cells": [{"cell": "A1", "points": 100}]}


@pytest.mark.parametrize(
    ("rules", "house_rules"),
    [
        ("bridge-1.1", QUICK),
        ("bridge-1.1", CORNER),
        ("hex-1.0", {"handicap": [0, 9], "bag_tiles": 40}),
    ],
)
async def test_a_game_is_played_recorded_and_reviewed_by_them(blue, rules, house_rules):
    game = await blue.create(EASY, rules=rules, house_rules=house_rules)
    assert game["options"]["house_rules"] == house_rules
    assert [seat["score"] for seat in game["seats"]] == house_rules.get("handicap", [0, 0])
    game = await play_out(game, blue)
    record = ok(await blue.at(game, "GET", "/record"))
    assert (record["format"], record["house_rules"]) == (2, house_rules)
    assert record.get("bonus_cells") == game["details"].get("bonus_cells")
    replayed = Record.from_json(record).verify(Lexicon.built_in(game["lexicon"]))
    assert list(replayed.scores) == [seat["score"] for seat in game["seats"]]
    review = ok(await blue.at(game, "GET", "/review"))
    assert review["players"][0]["missed"] == 0


async def test_a_game_ends_at_its_own_target(blue, red):
    game = await start([blue, red], house_rules={"target": 100, "handicap": [99, 0]}, hints=True)
    game = await red.do(await blue.do(game, choose(game)), "pass")
    assert game["outcome"]["reason"] == "target"


async def test_hints_previews_and_analysis_know_the_cells(blue):
    usual, game = [await blue.create(seed="canary", house_rules=each) for each in (None, CORNER)]
    assert "bonus_cells" not in usual["details"] and "house_rules" not in usual["options"]
    assert game["details"]["bonus_cells"] == CORNER["bonus_cells"]
    (best,) = ok(await blue.at(game, "GET", "/plays", limit=1))["plays"]
    play = {"tiles": best["tiles"]}
    scores = [ok(await blue.at(each, "POST", "/preview", play))["score"] for each in (usual, game)]
    assert scores == [best["score"] - 100, best["score"]]
    position = {"rules": "bridge-1.1", "board": [], "house_rules": CORNER}
    assert ok(await blue.post("/v1/analysis/verdict", json=position | play))["score"] == scores[1]
    found = ok(await blue.post("/v1/analysis/plays", json=position | {"rack": game["rack"]}))
    assert found["plays"][0] == best
    reply = await blue.post("/v1/analysis/verdict", json=position | play | {"house_rules": QUICK})
    assert refused(reply, "invalid_request")["errors"][0]["field"] == "body.house_rules.bonus_cells"


async def test_they_are_shown_before_joining_and_matchmaking_seats_nobody_there(blue, red):
    game = await blue.create(OPEN, starter=None, house_rules=QUICK)
    assert (await red.fetch("/lobby"))["games"][0]["options"]["house_rules"] == QUICK
    assert (await red.match())["id"] != game["id"]
    game = await blue.create(INVITE, house_rules=QUICK)
    invitation = ok(await red.at(game, "GET", "/invitation", invite=game["invite"]))
    assert invitation["options"]["house_rules"] == QUICK


async def test_they_are_kept_in_one_form(blue):
    for empty in ({}, {"target": None}):
        assert "house_rules" not in (await blue.create(house_rules=empty))["options"]
    game = await blue.create(house_rules={"bonus_cells": [{"cell": "a1", "points": 100}]})
    assert game["options"]["house_rules"] == CORNER
    game = await blue.create(house_rules={"bonus_cells": []})
    assert game["details"]["bonus_cells"] == []


async def test_a_rematch_keeps_them_and_shuffles_again(blue, red):
    game = await start([blue, red], house_rules=QUICK)
    await blue.do(game, "resign")
    again = ok(await red.at(game, "POST", "/rematch"))
    assert again["options"]["house_rules"] == QUICK
    assert [seat["score"] for seat in again["seats"]] == [60, 0]
    assert again["details"]["bonus_cells"] != game["details"]["bonus_cells"]


async def test_a_tournament_keeps_all_but_a_handicap(api, blue, red):
    (organiser,) = await api.accounts(1)

    def create(**game):
        body = {"name": "Quick", "format": "swiss", "entry": "open", "game": game}
        return organiser.post("/v1/tournaments", json=body)

    for game, field in (
        ({"house_rules": QUICK}, "house_rules.handicap"),
        ({"rules": "hex-1.0", "house_rules": {"bag_tiles": 150}}, "house_rules"),
    ):
        problem = refused(await create(**game), "invalid_request")
        assert problem["errors"][0]["field"] == f"body.game.{field}"
    made = ok(await create(house_rules={"target": 200}), 201)
    assert made["game"]["house_rules"] == {"target": 200}
    for player, route in ((blue, "join"), (red, "join"), (organiser, "start")):
        ok(await player.post(f"/v1/tournaments/{made['id']}/{route}"))
    assert (await blue.games())[0]["options"]["house_rules"] == {"target": 200}


async def test_they_count_as_results_but_in_no_mean_or_best_score(api, blue):
    async def play_one_turn(player, **options):
        game = await player.create(EASY, seed="canary", **options)
        return await player.do(await player.do(game, choose(game)), "resign")

    await play_one_turn(blue, house_rules=CORNER | {"handicap": [300, 0]})
    (pool,) = (await blue.fetch("/me/stats"))["pools"]
    assert (pool["lost"], pool["scored"], pool["mean_score"], pool["best_play"]) == (1, 0, 0, None)
    account = await api.account("fox")
    score = (await play_one_turn(account))["seats"][0]["score"]
    ok(await blue.post("/v1/sessions", json=api.credentials("fox")), 201)
    (pool,) = (await account.fetch("/me/stats"))["pools"]
    assert (pool["lost"], pool["scored"], pool["mean_score"]) == (2, 1, score)
    assert pool["best_play"]["score"] == score


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"house_rules": {"target": 200}, "rated": True, "opponents": [OPEN]}, "", "rated"),
        ({"house_rules": {"target": 99}}, ".target", "100"),
        ({"house_rules": {"target": 200, "handicap": [200, 0]}}, "", "above every handicap"),
        ({"house_rules": {"handicap": [0, 301]}}, ".handicap.1", "300"),
        ({"house_rules": {"handicap": [0, 1, 2]}}, "", "needs 2 scores"),
        ({"house_rules": {"bag_tiles": 50}}, "", "Bridge has no house rule bag_tiles"),
        ({"house_rules": {"target": 200}, "rules": "hex-1.0"}, "", "Hex has no house rule"),
        ({"house_rules": {"bag_tiles": 150}, "rules": "hex-1.0"}, "", "has only"),
        ({"house_rules": {"bonus_cells": "random"}}, ".bonus_cells", "shuffled"),
        (
            {"house_rules": {"bonus_cells": [{"cell": "A1", "points": 4}]}},
            ".bonus_cells.0.points",
            "5",
        ),
        ({"house_rules": {"bonus_cells": [{"cell": "N1", "points": 5}]}}, "", "N1"),
        ({"house_rules": {"bonus_cells": CORNER["bonus_cells"] * 2}}, "", "twice"),
        ({"house_rules": {"bonus_cells": CORNER["bonus_cells"] * 41}}, ".bonus_cells", "40"),
    ],
)
async def test_a_bad_house_rule_is_named(blue, body, field, cause):
    (error,) = refused(await blue.post("/v1/games", json=body), "invalid_request")["errors"]
    assert error["field"] == f"body.house_rules{field}" and cause in error["message"]
