import asyncio
from collections import Counter

from tests.support.playing import OPEN, beat, ok, refused, until
from wordnet_api.core.clock import DAY, MINUTE


async def test_callers_who_arrive_together_are_paired_with_each_other(api):
    players = await api.guests(12)
    games = await asyncio.gather(*(player.match() for player in players))
    assert list(Counter(game["id"] for game in games).values()) == [2] * 6


async def test_asking_again_gives_the_same_game_and_a_key_covers_being_paired(blue, red):
    async def ask(player, **body):
        return await player.post("/v1/matchmaking", json=body, headers={"Idempotency-Key": "one"})

    game = await blue.match()
    assert (game["status"], game["options"]["opponents"]) == ("waiting", [OPEN | {"level": None}])
    assert ok(await ask(blue))["id"] == game["id"]
    joined = ok(await ask(red))
    assert (joined["id"], joined["status"], len(joined["rack"])) == (game["id"], "active", 8)
    assert [ok(await ask(player))["id"] for player in (blue, red)] == [game["id"]] * 2
    refused(await ask(red, turn_seconds=90), "invalid_request")

    second = await blue.match()
    ok(await blue.at(second, "POST", "/leave"), 204)
    assert (await red.match())["status"] == "waiting"


async def test_every_option_must_match(api):
    blue, red = await api.accounts(2)
    for seek in (
        {"rules": "bridge-1.0"},
        {"turn_seconds": 61},
        {"rated": True},
        {"lexicon": "family-1"},
    ):
        await blue.match(**seek)
    await blue.create(OPEN, starter=None, hints=True)
    assert (await red.match())["status"] == "waiting"
    assert (await blue.match(rules="bridge-1.1", turn_seconds=60))["status"] == "active"
    assert len((await red.fetch("/lobby", rules="bridge-1.0"))["games"]) == 1
    assert len((await red.fetch("/lobby", rated=True))["games"]) == 1
    refused(await red.get("/v1/lobby?rules=chess"), "invalid_request")


async def test_both_sides_must_want_to_meet(api, blue, red):
    (bot,) = await api.accounts(1, "bot")
    for_people = await blue.match(against="people")
    assert (await bot.fetch("/lobby"))["games"] == []
    refused(await bot.at(for_people, "POST", "/join"), "not_accepting")
    assert (await red.match(against="bots"))["status"] == "waiting"
    assert (await bot.match())["seats"][0]["player_id"] == red.id


async def test_the_nearest_rating_is_chosen(api):
    strong, weak, middling, *others = await api.accounts(5)
    for winner, loser in ((strong, weak), others):
        await beat(winner, loser)
    for host in (weak, middling, strong):
        await host.create(OPEN, starter=None)
    assert [(await one.match())["seats"][0]["player_id"] for one in others] == [strong.id, weak.id]


async def test_a_player_who_has_gone_is_never_paired_in_a_quick_game(api, blue, red):
    quick, slow = await blue.match(), await blue.match(turn_seconds=3600)
    by_hand = await blue.create(OPEN, starter=None)
    api.clock.advance(MINUTE)
    assert (await red.match())["status"] == "waiting"
    api.clock.advance(DAY)
    assert (await red.match(turn_seconds=3600))["id"] == slow["id"]
    assert (await blue.read(quick))["cancel_reason"] == "offline"
    assert (await blue.read(by_hand))["status"] == "waiting"


async def test_an_open_feed_keeps_a_player_waiting(api, blue, red):
    game = await blue.match()
    feed = asyncio.create_task(blue.feed(wait=60))
    await until(lambda: api.clock.alarms)
    for _ in range(10):
        api.clock.advance(MINUTE // 2)
        await api.services.presence.save()
        await api.sweep()
    assert (await red.match())["id"] == game["id"] == (await feed)[0]["game_id"]
