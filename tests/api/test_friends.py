"""Following, and greetings."""

import asyncio

import pytest

from tests.support.playing import INVITE, named, ok, refused, start
from tests.support.tournaments import Event
from wordnet_api.community.following import service
from wordnet_api.platform.core.clock import HOUR

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
PHRASES = ["hello", "good_luck", "nice_play", "oops", "thanks", "good_game", "one_more"]


async def follow(player, other):
    return await player.put(f"/v1/me/following/{other.id}")


async def followed(player):
    players = await player.every("/me/following", "players", limit=1)
    return {each["id"]: each["online"] for each in players}


async def block(player, other):
    ok(await player.put(f"/v1/me/blocks/{other.id}"), 204)


async def say(player, game, phrase="hello", key=None):
    path, headers = f"/v1/games/{game['id']}/messages", key and {"Idempotency-Key": key}
    return await player.post(path, json={"phrase": phrase}, headers=headers)


async def heard(player):
    return [(e["seat"], e["phrase"]) for e in await player.feed() if e["type"] == "message"]


async def test_accounts_and_bots_are_followed_and_shown_online(api, blue, red, monkeypatch):
    monkeypatch.setattr(service, "_MOST_FOLLOWED", 2)
    (fox, owl), (bot,) = await api.accounts(2), await api.accounts(1, "bot")
    for other in (fox, bot, bot):
        ok(await follow(blue, other), 204)
    refused(await follow(blue, owl), "rate_limited")
    refused(await follow(blue, red), "not_found")
    refused(await follow(fox, fox), "invalid_request")
    api.clock.advance(HOUR)
    await bot.fetch("/me")
    assert await followed(blue) == {fox.id: False, bot.id: True}
    for _ in range(2):
        ok(await blue.delete(f"/v1/me/following/{bot.id}"), 204)
    assert list(await followed(blue)) == [fox.id] and await followed(fox) == {}


async def test_a_block_removes_following_both_ways_even_in_a_race(api):
    fox, owl, elk = await api.accounts(3)
    for player, other in ((fox, owl), (owl, fox)):
        ok(await follow(player, other), 204)
    await block(fox, owl)
    refused(await follow(owl, fox), "not_accepting")
    await asyncio.gather(follow(elk, fox), block(fox, elk), follow(fox, elk))
    assert await api.rows("follows") == []


async def test_a_guests_friends_come_along_but_not_across_a_block(api, blue):
    fox, (owl, elk) = await api.account("fox"), await api.accounts(2)
    for player, other in ((blue, owl), (blue, fox), (fox, elk)):
        ok(await follow(player, other), 204)
    await block(blue, elk)
    ok(await blue.post("/v1/sessions", json=api.credentials("fox")), 201)
    assert list(await followed(fox)) == [owl.id]


async def test_deleting_an_account_erases_what_it_follows_and_who_follows_it(api):
    fox, owl = await api.accounts(2)
    for player, other in ((fox, owl), (owl, fox)):
        ok(await follow(player, other), 204)
    ok(await fox.delete("/v1/me"), 204)
    assert await api.rows("follows") == []


async def test_a_message_reaches_the_others_feeds_and_changes_nothing_in_the_game(api):
    players = await api.guests(3)
    game = await start(players, rules="hex-1.0", turn_seconds=600)
    before = await api.rows("games"), await api.rows("events")
    for phrase in PHRASES:
        assert ok(await say(players[1], game, phrase), 201)["phrase"] == phrase
    assert (await api.rows("games"), await api.rows("events")) == before
    said = [(1, phrase) for phrase in PHRASES]
    assert [await heard(player) for player in players] == [said, [], said]
    assert (await players[0].feed())[-1]["game_id"] == game["id"]


@on_sqlite
async def test_a_message_is_a_fixed_phrase_from_a_player_in_a_game_that_began(api, blue, red):
    game = await start([blue, red])
    for body in ({"phrase": "you stink"}, {"phrase": "hello", "text": "you stink"}):
        refused(await blue.at(game, "POST", "/messages", body), "invalid_request")
    refused(await say(await api.guest(), game), "not_found")
    refused(await say(blue, await blue.create(INVITE)), "game_not_started")
    declined = await blue.create(named(red))
    ok(await red.at(declined, "POST", "/leave"), 204)
    await say(blue, declined)
    await blue.do(game, "resign")
    ok(await say(blue, game, "good_game"), 201)
    assert await heard(red) == [(0, "good_game")]


async def test_a_player_has_ten_a_game_and_a_retry_uses_none(api, blue, red):
    game = await start([blue, red])
    repeats = await asyncio.gather(*[say(blue, game, key="once") for _ in range(3)])
    assert [ok(reply, 201)["left"] for reply in repeats] == [9] * 3
    refused(await say(blue, game, "oops", key="once"), "invalid_request")
    replies = await asyncio.gather(*[say(blue, game) for _ in range(12)])
    assert sorted(reply.status_code for reply in replies) == [201] * 9 + [429] * 3
    ok(await say(blue, game, key="once"), 201)
    assert len(await heard(red)) == 10
    assert ok(await say(red, game), 201)["left"] == 9


@on_sqlite
async def test_a_block_stops_messages_in_a_tournament_too(api, blue, red):
    await (await Event.of((await api.accounts(1))[0], [blue, red])).start()
    (game,) = await blue.games(status="active")
    ok(await say(blue, game), 201)
    await block(red, blue)
    for player in (blue, red):
        ok(await say(player, game, "oops"), 201)
    assert [phrase for _, phrase in await heard(red)] == ["hello"] and await heard(blue) == []
