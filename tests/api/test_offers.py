"""Playing someone by name, and blocks."""

import asyncio

import pytest

from tests.support.playing import EASY, INVITE, OPEN, named, ok, refused, start, until
from wordnet_api.platform.core.clock import DAY, MINUTE


def ids(games):
    return [game["id"] for game in games]


async def test_an_offer_holds_a_seat_until_it_is_accepted(api, blue):
    fox = await api.account("Blue_Fox")
    waiting = asyncio.create_task(fox.games(offered=True, wait=30))
    await until(lambda: api.services.hub.open_streams)
    game = await blue.create(EASY, {"type": "player", "username": "blue_fox"}, rules="hex-1.0")
    assert (game["status"], game["seats"][2]["player_id"]) == ("waiting", fox.id)
    assert [seat["ready"] for seat in game["seats"]] == [True, True, False]
    assert game["options"]["opponents"][1] == {"type": "player", "level": None}
    assert ids(await waiting) == [game["id"]] and await blue.games(offered=True) == []
    refused(await (await api.guest()).at(game, "POST", "/join"), "not_found")
    assert (await fox.join(game))["status"] == "active"
    assert await fox.games(offered=True) == []


async def test_declining_cancels_the_game_and_says_why(blue, red):
    game = await blue.create(named(red))
    for _ in range(2):
        ok(await red.at(game, "POST", "/leave", {"reason": "too_fast"}), 204)
    (event,) = await blue.events(game)
    assert event.items() >= {"reason": "left", "decline_reason": "too_fast", "seat": 1}.items()


@pytest.mark.parametrize(("turn_seconds", "life"), [(3599, 5 * MINUTE), (3600, 7 * DAY)])
async def test_an_offer_of_a_quick_game_expires_soon(api, blue, red, turn_seconds, life):
    game = await blue.create(named(red), turn_seconds=turn_seconds)
    api.clock.advance(life - 1)
    assert await red.games(offered=True)
    api.clock.advance(1)
    assert await red.games(offered=True) == []
    assert (await blue.read(game))["cancel_reason"] == "unanswered"


async def test_once_accepted_a_game_waits_for_its_other_seats_as_usual(api, blue, red):
    game = await blue.create(named(red), INVITE, rules="hex-1.0", turn_seconds=60)
    await red.join(game)
    api.clock.advance(DAY)
    assert (await blue.read(game))["status"] == "waiting"


async def test_an_offer_must_name_one_other_player(blue, red):
    for opponents, field in [
        ([{"type": "player", "username": "nobody"}], "0.username"),
        ([{"type": "player", "player_id": "\0"}], "0.player_id"),
        ([named(blue)], "0.player_id"),
        ([named(red), named(red)], "1.player_id"),
        ([{"type": "player"}], "0"),
        ([named(red) | {"username": "red"}], "0"),
        ([named(red) | OPEN], "0.type"),
    ]:
        reply = await blue.post("/v1/games", json={"rules": "hex-1.0", "opponents": opponents})
        assert refused(reply, "invalid_request")["errors"][0]["field"] == f"body.opponents.{field}"


async def test_ten_offers_at_most_wait_and_none_counts_against_the_receiver(api, blue, red):
    body = {"opponents": [named(red)]}
    replies = await asyncio.gather(*(blue.post("/v1/games", json=body) for _ in range(12)))
    assert sorted(reply.status_code for reply in replies) == [201] * 10 + [429] * 2
    await api.start(max_running_games=1)
    await red.create()


@pytest.mark.parametrize("blocker", [0, 1])
async def test_a_block_keeps_two_players_apart_until_it_is_lifted(api, blue, red, blocker):
    old = await blue.do(await start([blue, red]), "resign")
    offer, lobby = await blue.create(named(red)), await blue.create(OPEN)
    one, other = (blue, red)[blocker], (red, blue)[blocker]
    for _ in range(2):
        ok(await one.put(f"/v1/me/blocks/{other.id}"), 204)
    assert [block["player_id"] for block in await one.every("/me/blocks", "blocks")] == [other.id]
    assert (await blue.read(offer))["status"] == "cancelled"
    assert (await red.fetch("/lobby"))["games"] == []
    assert ids((await blue.fetch("/lobby"))["games"]) == [lobby["id"]]
    for reply in (
        await blue.post("/v1/games", json={"opponents": [named(red)]}),
        await blue.at(old, "POST", "/rematch"),
        await red.at(lobby, "POST", "/join"),
    ):
        refused(reply, "not_accepting")
    assert (await red.match())["status"] == "waiting"
    for _ in range(2):
        ok(await one.delete(f"/v1/me/blocks/{other.id}"), 204)
    assert (await red.join(lobby))["status"] == "active"


async def test_blocks_follow_a_guest_who_signs_in_and_go_with_a_deletion(api, blue, red):
    fox, third = await api.account("fox"), await api.guest()
    for one, other in ((blue, red), (third, blue), (blue, fox)):
        ok(await one.put(f"/v1/me/blocks/{other.id}"), 204)
    ok(await blue.post("/v1/sessions", json=api.credentials("fox")), 201)
    for other in (red, third):
        refused(await fox.post("/v1/games", json={"opponents": [named(other)]}), "not_accepting")
    ok(await red.delete("/v1/me"), 204)
    assert await fox.every("/me/blocks", "blocks") == []
    refused(await fox.put(f"/v1/me/blocks/{red.id}"), "not_found")
    refused(await fox.put(f"/v1/me/blocks/{fox.id}"), "invalid_request")


@pytest.mark.parametrize(("turn_seconds", "status"), [(60, "cancelled"), (3600, "waiting")])
async def test_a_quick_games_rematch_expires_as_its_offer_would(
    api, blue, red, turn_seconds, status
):
    game = await blue.do(await start([blue, red], turn_seconds=turn_seconds), "resign")
    rematch = ok(await blue.at(game, "POST", "/rematch"))
    api.clock.advance(5 * MINUTE - 1)
    assert (await red.read(rematch))["status"] == "waiting"
    api.clock.advance(1)
    assert (await red.read(rematch))["status"] == status
