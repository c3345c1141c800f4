"""Profiles, who is online, statistics and the export."""

import asyncio
import json

from tests.support.playing import EASY, beat, ok, placements, play_out, refused, start, until
from wordnet_api.platform.core.clock import MINUTE, SECOND
from wordnet_engine import Lexicon, Record


async def test_a_profile_shows_only_what_is_public(api, blue):
    fox = await api.account("Blue_Fox")
    names = {"name": "Blue_Fox", "username": "Blue_Fox"}
    profile = {"id": fox.id, "kind": "account", "online": True, "ratings": []} | names
    assert await blue.fetch(f"/players/{fox.id}") == profile
    assert await blue.every("/players", "players", username="BLUE_fox") == [profile]
    assert await blue.every("/players", "players", username="blue") == []
    ok(await fox.delete("/v1/me"), 204)
    for hidden in (blue.id, fox.id, "%00"):
        for route in ("", "/games", "/ratings/hex"):
            refused(await blue.get(f"/v1/players/{hidden}{route}"), "not_found")


async def test_only_bots_and_rated_players_are_listed(api, blue):
    (*rated, _unrated), bots = await api.accounts(3), await api.accounts(2, "bot")
    for rules in ("bridge-1.1", "hex-1.0"):
        await beat(*rated, rules=rules)
    api.clock.advance(MINUTE)
    for player in (rated[0], bots[0], _unrated):
        await player.fetch("/me")

    async def listed(**params):
        return [found["id"] for found in await blue.every("/players", "players", limit=1, **params)]

    def ids(*players):
        return sorted(player.id for player in players)

    assert await listed() == ids(*rated, *bots)
    assert await listed(kind="bot") == ids(*bots)
    assert await listed(online=True) == ids(rated[0], bots[0])
    assert await listed(online=False, kind="account") == ids(rated[1])
    ok(await bots[0].put(f"/v1/me/blocks/{blue.id}"), 204)
    assert await listed(online=True) == ids(rated[0])
    assert not (await blue.fetch(f"/players/{bots[0].id}"))["online"]


async def test_online_lasts_a_minute_from_a_request_or_while_an_inbox_is_open(api, blue):
    fox = await api.account("fox")

    async def online_after(seconds):
        for _ in range(seconds // 5):
            api.clock.advance(5 * SECOND)
            await api.services.presence.save()
        return (await blue.fetch(f"/players/{fox.id}"))["online"]

    assert await online_after(10)
    await fox.fetch("/me")
    assert await online_after(55)
    assert not await online_after(5)
    await api.sweep()
    assert [row["player_id"] for row in await api.rows("presence")] == [blue.id]
    inbox = asyncio.create_task(fox.games(my_turn=True, wait=60))
    await until(lambda: api.services.hub.open_streams)
    assert await online_after(180)
    api.services.hub.close()
    await inbox


async def test_a_move_shows_its_player_online_with_the_next_batch(api, blue):
    fox = await api.account("fox")
    game = await fox.create(turn_seconds=0, starter=0)
    api.clock.advance(120 * SECOND)
    await fox.do(game, "pass")
    await api.services.presence.save()
    assert (await blue.fetch(f"/players/{fox.id}"))["online"]


async def test_statistics_agree_with_the_games(api, blue, red):
    assert await blue.fetch("/me/stats") == {"pools": [], "puzzles": []}
    played = await play_out(await blue.create(EASY, seed="canary"), blue)
    await blue.do(await blue.create(), "resign")
    drawn = await start([blue, red])
    while drawn["status"] == "active":
        drawn = await (blue, red)[drawn["to_move"]].do(drawn, "pass")
    plays = [e for e in await blue.events(played) if e["type"] == "play" and e["seat"] == 0]
    best = max(plays, key=lambda play: play["score"])
    assert played["outcome"]["winners"] == [0]
    words = [word["text"] for word in best["words"]]
    none = {"played": 1, "won": 0, "drawn": 0, "lost": 0}
    assert (await blue.fetch("/me/stats"))["pools"] == [
        {
            "pool": "bridge",
            **{"played": 3, "won": 1, "drawn": 1, "lost": 1, "scored": 3},
            "mean_score": round(played["seats"][0]["score"] / 3, 1),
            "best_play": {"game_id": played["id"], "score": best["score"], "words": words},
            "levels": [none | {"level": "easy", "won": 1}, none | {"level": "medium", "lost": 1}],
        }
    ]


async def test_a_play_that_was_challenged_off_is_not_the_best(api, blue, red):
    game = await start([blue, red], rules="hex-1.0", word_check="challenge")
    await api.rig(game, racks=["Q Z X", "A B C"])
    game = await blue.do(game, {"type": "play", "turn": 1, "tiles": placements("I9=Q I10=Z")})
    await red.do(await red.do(game, "challenge"), "resign")
    assert (await blue.fetch("/me/stats"))["pools"][0]["best_play"] is None


async def test_statistics_follow_the_games_of_a_guest_who_signs_in(api, blue):
    fox = await api.account("fox")
    for game in (await blue.create(), await start([blue, fox])):
        await blue.do(game, "resign")
    ok(await blue.post("/v1/sessions", json=api.credentials("fox")), 201)
    for player, expected in ((fox, (1, 1, 1)), (blue, (0, 1, 0))):
        (pool,) = (await player.fetch("/me/stats"))["pools"]
        assert (pool["won"], pool["lost"], len(pool["levels"])) == expected


async def test_the_export_has_every_finished_game_and_no_key(api, blue, red):
    for _ in range(22):
        await blue.do(await start([blue, red]), "resign")
    running = await start([blue, red])
    reply = await blue.get("/v1/me/export")
    plain = await blue.get("/v1/me/export", headers={"Accept": "text/plain"})
    assert reply.headers["content-type"] == "application/x-ndjson"
    assert plain.headers["content-type"].startswith("text/plain") and plain.text == reply.text
    text = reply.text
    lines = [json.loads(line) for line in text.splitlines()]
    assert [line["game"] for line in lines] == await blue.games(status="finished", limit=100)
    assert all(set(line) == {"game", "record"} for line in lines) and running["id"] not in text
    assert Record.from_json(lines[0]["record"]).verify(Lexicon.family()).outcome.winners == (1,)
