"""Players who never saw a game begin, have gone, or act at the last moment."""

import asyncio

import pytest

from tests.support.playing import INVITE, OPEN, choose, ok, placements, refused, start, types, until
from wordnet_api.platform.core.clock import DAY, MINUTE, SECOND
from wordnet_engine import Lexicon, Record


@pytest.fixture
async def unseen(blue, red):
    """A game that began after its host, who is to move, had closed the page."""
    game = await blue.create(INVITE, turn_seconds=60, hints=True)
    await red.join(game)
    return game


async def test_a_game_that_its_host_never_saw_begin_is_cancelled(api, blue, red, unseen):
    await blue.read(unseen, background=True)
    await blue.events(unseen)
    await blue.games()
    api.clock.advance(6 * MINUTE)
    game = await blue.read(unseen)
    assert (game["status"], game["cancel_reason"]) == ("cancelled", "first_turn_timeout")

    again = ok(await blue.at(game, "POST", "/rematch"))
    assert ok(await red.at(game, "POST", "/rematch"))["id"] == again["id"]
    assert (await blue.read(again))["status"] == "active"


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("GET", "", None),
        ("GET", "/plays", None),
        ("POST", "/join", None),
        ("POST", "/preview", {"tiles": placements("G7=A")}),
        ("POST", "/actions", {"type": "play", "turn": 1, "tiles": placements("G7=A")}),
    ],
)
async def test_any_foreground_request_counts_as_seeing_it(api, blue, unseen, method, route, body):
    await blue.at(unseen, method, route, body)
    api.clock.advance(MINUTE)
    assert types(await blue.events(unseen))[-1] == "timeout"


async def test_the_join_that_starts_a_game_counts_and_an_earlier_one_does_not(api):
    for starter, expected in ((1, "cancelled"), (2, "timeout")):
        host, *friends = await api.guests(3)
        game = await host.create(INVITE, INVITE, rules="hex-1.0", turn_seconds=60, starter=starter)
        for friend in friends:
            await friend.join(game)
        api.clock.advance(MINUTE)
        assert types(await host.events(game))[-1] == expected


async def test_the_nth_timeout_in_a_row_resigns(api, blue, red):
    game = await start([blue, red], rules="hex-1.0", turn_seconds=60, forfeit_after=2)
    assert game["options"]["forfeit_after"] == 2
    for blue_acts in (False, True, False, False):
        if blue_acts:
            await play(blue, game)
        else:
            api.clock.advance(MINUTE)
        if (seen := await red.read(game))["status"] == "active":
            await play(red, game)
    *earlier, forfeit, _ = await red.events(game)
    assert types(earlier).count("timeout") == 2
    assert (forfeit["type"], forfeit["seat"], forfeit["forfeit"]) == ("resign", 0, True)
    assert seen["outcome"]["winners"] == [1]
    refused(await blue.act(game, {"type": "pass", "turn": forfeit["turn"]}), "turn_expired")
    refused(await blue.act(game, {"type": "resign"}), "game_over")
    Record.from_json(ok(await red.at(game, "GET", "/record"))).verify(Lexicon.family())


async def play(player, game):
    await player.do(game, choose(await player.read(game)))


async def test_an_action_that_arrived_in_time_beats_a_sweep(api, blue, red, monkeypatch):
    api.clock.grace = SECOND
    game = await start([blue, red], turn_seconds=60)
    held, let_go, get = asyncio.Event(), asyncio.Event(), api.services.lexicons.get

    async def slow_once(lexicon_id):
        if not held.is_set():
            held.set()
            await let_go.wait()
        return await get(lexicon_id)

    monkeypatch.setattr(api.services.lexicons, "get", slow_once)
    api.clock.advance(MINUTE - 10)
    acting = asyncio.create_task(blue.act(game, "pass"))
    await held.wait()
    api.clock.advance(900)
    sweeping, reading = map(asyncio.create_task, (api.sweep(), red.events(game, after=2)))
    await until(lambda: api.clock.alarms)
    let_go.set()
    ok(await acting)
    await sweeping
    assert types(await reading) == ["pass"]


async def test_a_late_action_is_refused_once_the_grace_is_over(api, blue, red):
    api.clock.grace = SECOND
    game = await start([blue, red], turn_seconds=1)
    api.clock.advance(SECOND)
    acting = asyncio.create_task(blue.act(game, "pass"))
    await until(lambda: api.clock.alarms)
    api.clock.advance(SECOND)
    refused(await acting, "turn_expired")


@pytest.mark.parametrize("ending", ["declined", "withdrawn", "expired"])
async def test_asking_again_after_a_rematch_fell_through_makes_a_new_one(api, blue, red, ending):
    game = await blue.do(await start([blue, red]), "resign")
    first = ok(await blue.at(game, "POST", "/rematch"))
    if ending == "expired":
        api.clock.advance(7 * DAY)
    else:
        ok(await (red if ending == "declined" else blue).at(first, "POST", "/leave"), 204)
    replies = await asyncio.gather(*(one.at(game, "POST", "/rematch") for one in (blue, red)))
    (second,) = {ok(reply)["id"] for reply in replies}
    assert (await red.read(game))["rematch_id"] == second != first["id"]
    assert (await red.read({"id": second}))["status"] == "active"


async def test_a_deletion_that_races_a_rematch_leaves_no_game_running(api):
    for pause in range(12):
        stays, goes = await api.guests(2)
        game = await stays.do(await start([stays, goes]), "resign")
        if pause % 2:
            await stays.at(game, "POST", "/rematch")
        asks = [asyncio.create_task(one.at(game, "POST", "/rematch")) for one in (goes, stays)]
        await asyncio.sleep(pause / 2000)
        ok(await goes.delete("/v1/me"), 204)
        await asyncio.gather(*asks)
        assert {game["status"] for game in await stays.games()} <= {"finished", "cancelled"}


async def test_creations_that_race_cannot_pass_the_cap(api, blue):
    await api.start(max_running_games=3)
    body = {"opponents": [INVITE]}
    replies = await asyncio.gather(*(blue.post("/v1/games", json=body) for _ in range(24)))
    assert sorted(reply.status_code for reply in replies) == [201] * 3 + [429] * 21


async def test_a_stranger_from_the_lobby_is_not_shown_the_invite(blue, red):
    game = await blue.create(INVITE, OPEN, rules="hex-1.0")
    assert ok(await red.at(game, "POST", "/join"))["invite"] is None
    assert (await red.read(game))["invite"] is None
    assert (await blue.read(game))["invite"] == game["invite"]


async def test_only_a_game_in_the_lobby_shows_its_terms_with_no_invite(api, red):
    host, anyone = await api.account("blue_fox"), api.client()
    rated, private = await host.create(OPEN, rated=True), await host.create(INVITE)
    mixed = await host.create(INVITE, OPEN, rules="hex-1.0")
    assert ok(await red.at(rated, "GET", "/invitation"))["options"]["rated"]
    refused(await red.at(rated, "GET", "/invitation", invite="0" * 24), "not_found")
    ok(await anyone.at(mixed, "GET", "/invitation"))
    ok(await red.at(mixed, "POST", "/join"))
    for game in (private, mixed):
        refused(await anyone.at(game, "GET", "/invitation"), "not_found")
    api.clock.advance(7 * DAY)
    refused(await anyone.at(rated, "GET", "/invitation"), "not_found")


async def test_an_invitation_says_what_joining_would_mean(api, red):
    host, anyone = await api.account("blue_fox"), api.client()
    game = await host.create(INVITE, OPEN, rules="hex-1.0", turn_seconds=90)

    async def invitation():
        return ok(await anyone.at(game, "GET", "/invitation", invite=game["invite"]))

    same = {name: game[name] for name in ("rules", "lexicon", "options", "status")}
    same |= {"host": "blue_fox", "host_id": host.id, "host_username": "blue_fox"}
    assert await invitation() == same | {"free_seats": 2}
    await red.join(game)
    assert (await invitation())["free_seats"] == 1
    api.clock.advance(7 * DAY)
    assert (await invitation()).items() >= {"status": "cancelled", "free_seats": 0}.items()
    for wrong in ({}, {"invite": "0" * 24}, {"invite": game["watch_key"]}):
        refused(await host.at(game, "GET", "/invitation", **wrong), "not_found")
