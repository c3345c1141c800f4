import asyncio
import itertools

import pytest

from tests.support.playing import EASY, INVITE, OPEN, beat, named, ok, refused, start, types
from wordnet_api.community.ratings.handlers import places
from wordnet_api.hosting.admin.staff import OPERATOR
from wordnet_api.people.skill import Skill, rate
from wordnet_api.platform.core.clock import DAY, MINUTE
from wordnet_engine import Lexicon


@pytest.mark.parametrize(
    ("by_place", "ratings", "deviation"),
    [
        ([1, 2], [1579, 1421], 242),
        ([1, 1], [1500, 1500], 242),
        ([1, 2, 2, 4], [1737, 1500, 1500, 1263], 225),
    ],
)
def test_new_players_get_the_published_ratings(by_place, ratings, deviation):
    after = rate([Skill()] * len(by_place), by_place)
    assert [(skill.rating, skill.deviation) for skill in after] == [(r, deviation) for r in ratings]


def test_winners_share_first_and_those_who_resigned_share_last():
    assert places([90, 10, 50, 70], [1], [True, False, False, True]) == [3, 1, 2, 3]
    assert places([40, 40, 20, 20], [0, 1], [False] * 4) == [1, 1, 3, 3]


async def test_a_rated_game_changes_ratings_once_and_shows_it_everywhere(api):
    blue, red = await api.accounts(2)
    game = await red.join(await blue.create(named(red), rated=True))
    assert [seat["rating"] for seat in game["seats"]] == [1500, 1500]
    assert game["options"]["forfeit_after"] == 3
    for _ in range(2):
        over = await red.do(game, "resign")
        assert [(s["rating"], s["rating_change"]) for s in over["seats"]] == [
            (1500, 79),
            (1500, -79),
        ]
    assert (await blue.feed())[-1]["rating_change"] == 79
    assert (await red.fetch(f"/players/{blue.id}"))["ratings"] == [
        {"pool": "bridge", "rating": 1579, "deviation": 242, "games": 1, "provisional": True}
    ]
    again = ok(await red.at(game, "POST", "/rematch"))
    assert again["options"]["rated"] and [s["rating"] for s in again["seats"]] == [1579, 1421]
    ok(await red.delete("/v1/me"), 204)
    assert await blue.every(f"/players/{blue.id}/ratings/bridge", "history") == [
        {"game_id": game["id"], "at": over["updated_at"], "rating": 1579}
    ]


async def test_games_that_end_together_all_count_in_the_order_that_the_history_keeps(api):
    blue, red = await api.accounts(2)
    games = [await start([blue, red], rated=True, rules="hex-1.0") for _ in range(6)]
    await asyncio.gather(*((blue, red)[n % 2].do(game, "resign") for n, game in enumerate(games)))
    skills, history = (
        [Skill()] * 2,
        await red.every(f"/players/{blue.id}/ratings/hex", "history", limit=4),
    )
    assert len(history) == len({point["at"] for point in history}) == 6
    for point in history:
        (winner,) = (await blue.read({"id": point["game_id"]}))["outcome"]["winners"]
        skills = rate(skills, [1 + winner, 2 - winner])
        assert point["rating"] == skills[0].rating


async def test_only_a_fair_game_between_accounts_can_be_rated(api, red):
    (blue,) = await api.accounts(1)
    await api.services.lexicons.add(Lexicon("pets", ["CAT", "DOG"]))
    for field, value in {
        "opponents": [EASY],
        "hints": True,
        "starter": 0,
        "lexicon": "pets",
    }.items():
        reply = await blue.post(
            "/v1/games", json={"rated": True, "opponents": [OPEN], field: value}
        )
        assert refused(reply, "invalid_request")["errors"][0]["field"] == f"body.{field}"
    game = await blue.create(OPEN, rated=True)
    assert (await red.fetch("/lobby"))["games"] == []
    for reply in (
        await red.at(game, "POST", "/join"),
        await red.post("/v1/games", json={"rated": True, "opponents": [INVITE]}),
        await red.post("/v1/matchmaking", json={"rated": True}),
        await blue.post("/v1/games", json={"rated": True, "opponents": [named(red)]}),
    ):
        refused(reply, "account_required")


@pytest.mark.parametrize("glance", [None, "/events", "?background=true"])
async def test_any_look_at_a_rated_game_keeps_it_from_being_cancelled(api, glance):
    host, joiner = await api.accounts(2)
    game = await joiner.join(await host.create(OPEN, rated=True))
    if glance:
        ok(await host.get(f"/v1/games/{game['id']}{glance}"))
    api.clock.advance(2 * MINUTE)
    assert ("cancelled" in types(await joiner.events(game))) == (glance is None)
    assert (await host.fetch(f"/players/{host.id}"))["ratings"] == []


async def test_a_finished_rated_game_is_open_to_every_player_but_only_to_read(api, blue):
    one, other = await api.accounts(2)
    casual = await one.do(await start([one, other]), "resign")
    running, game = await start([one, other], rated=True), await beat(one, other)
    assert [g["id"] for g in await blue.every(f"/players/{one.id}/games", "games")] == [game["id"]]
    seen = await blue.read(game)
    assert [seen[name] for name in ("invite", "watch_key", "rack", "you")] == [None] * 4
    for route in ("/events", "/record", "/review"):
        ok(await blue.at(game, "GET", route))
        for hidden in (casual, running):
            refused(await blue.at(hidden, "GET", route), "not_found")
    for reply in (await blue.act(game, "resign"), await blue.at(game, "POST", "/rematch")):
        refused(reply, "not_found")
    refused(await api.client().at(game, "GET", key="wrong"), "not_found")


async def test_a_leaderboard_lists_settled_and_active_players_of_one_kind(api):
    best, second, gone = await api.accounts(3)
    (bot,), (loyal,) = await api.accounts(1, "bot"), await api.accounts(1)
    ladder = [best, second, bot, gone]
    for _ in range(4):
        for winner, loser in itertools.combinations(ladder, 2):
            await beat(winner, loser)
    for _ in range(10):
        await beat(best, loyal)  # ten games, but against one opponent

    async def board(**params):
        rankings = await loyal.every("/leaderboards/bridge", "players", limit=1, **params)
        return [(ranking["rank"], ranking["player"]["id"]) for ranking in rankings]

    assert await board() == [(1, best.id), (2, second.id), (3, gone.id)]
    assert await board(kind="bot") == [(1, bot.id)]
    ok(await gone.delete("/v1/me"), 204)
    await api.services.moderation.suspend(OPERATOR, best.id)
    assert await board() == [(1, second.id)]
    await api.services.moderation.restore(OPERATOR, best.id)
    api.clock.advance(91 * DAY)
    assert await board() == []
    await api.sweep()
    await beat(second, loyal)
    assert await board() == [(1, second.id)]
    refused(await loyal.get("/v1/leaderboards/chess"), "not_found")
