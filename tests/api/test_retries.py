"""Retries, races, and the order in which an action is checked."""

import asyncio

from tests.support.playing import INVITE, choose, ok, play_out, refused, start, types
from wordnet_api.platform.core.clock import MINUTE


async def test_a_retry_gets_its_original_events_however_much_has_happened(blue):
    game = await blue.create(seed="retry")
    play = choose(game)
    first = ok(await blue.act(game, play))
    assert types(first["events"]) == ["play", "play"]
    assert ok(await blue.act(game, play)) == first
    finished = await play_out(first["game"], blue)
    reordered = [{k: v.lower() for k, v in tile.items()} for tile in reversed(play["tiles"])]
    again = ok(await blue.act(game, play | {"tiles": reordered}))
    assert again == {"events": first["events"], "game": finished}


async def test_a_repeated_resignation_is_applied_once(blue, red):
    game = await start([blue, red])
    first = ok(await red.act(game, {"type": "resign"}))
    assert types(first["events"]) == ["resign", "finished"]
    assert ok(await red.act(game, {"type": "resign"})) == first
    refused(await blue.act(game, "resign"), "game_over")


async def test_the_same_action_sent_at_once_commits_once(blue, red):
    game = await start([blue, red])
    replies = await asyncio.gather(*(blue.act(game, "pass") for _ in range(6)))
    assert all(ok(reply) == replies[0].json() for reply in replies)
    assert types(await blue.events(game)) == ["joined", "started", "pass"]


async def test_of_two_different_actions_exactly_one_commits(blue):
    game = await blue.create(seed="race")
    replies = await asyncio.gather(blue.act(game, "pass"), blue.act(game, choose(game)))
    winner, loser = sorted(replies, key=lambda reply: reply.status_code)
    refused(loser, "stale_turn")
    assert await blue.events(game, after=1) == ok(winner)["events"]


async def test_a_timeout_is_not_the_players_pass_and_nor_is_the_opponents(api, blue, red):
    game = await start([blue, red])
    api.clock.advance(MINUTE)
    refused(await blue.act(game, "pass"), "turn_expired")
    refused(await red.act(game, "pass"), "stale_turn")
    second = await red.read(game)
    await red.do(second, "pass")
    refused(await blue.act(second, "pass"), "stale_turn")


async def test_an_action_is_checked_in_order(api, blue, red):
    game = await blue.create(INVITE)
    refused(await blue.act(game, "pass"), "game_not_started")
    refused(await blue.act(game, "resign"), "game_not_started")
    await red.join(game)

    def illegal(turn):
        return {"type": "play", "turn": turn, "tiles": []}

    refused(await blue.act(game, illegal(1)), "illegal_play")
    refused(await red.act(game, illegal(1)), "not_your_turn")
    refused(await red.act(game, illegal(2)), "stale_turn")
    api.clock.advance(MINUTE)
    await red.do(game, {"type": "pass", "turn": 2})
    await red.do(game, "resign")
    refused(await red.act(game, illegal(2)), "game_over")
    refused(await blue.act(game, illegal(1)), "turn_expired")
    assert types(ok(await red.act(game, {"type": "pass", "turn": 2}))["events"]) == ["pass"]
