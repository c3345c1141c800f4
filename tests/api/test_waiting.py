"""Long polls, the inbox and streams, on a hand-moved clock. tests/live has real sockets."""

import asyncio

import pytest

from tests.support.playing import INVITE, ok, play_out, refused, start, stream_events, types, until
from wordnet_api.platform.core.clock import MINUTE


async def asleep(api, request):
    """Start a request, and return its task once it is waiting on its game's deadline."""
    sleepers, task = len(api.clock.alarms), asyncio.create_task(request)
    await until(lambda: task.done() or len(api.clock.alarms) > sleepers)
    assert not task.done()
    return task


async def test_a_long_poll_wakes_on_a_commit_and_reads_nothing_while_idle(
    api, blue, red, monkeypatch
):
    game = await start([blue, red])
    poll = await asleep(api, red.events(game, after=2, wait=60))
    with monkeypatch.context() as patch:
        patch.delattr(type(api.services.db), "_read")
        await asyncio.sleep(0.25)
    assert api.services.db.backlog == 0
    result = ok(await blue.act(game, "pass"))
    assert await poll == result["events"]


async def test_a_long_poll_gives_up_with_nothing(blue):
    game = await blue.create()
    assert await blue.events(game, after=2**31 - 1, wait=0.05) == []
    assert await blue.games(status="finished", wait=0.05) == []
    game = await blue.do(game, "resign")
    assert await asyncio.wait_for(blue.events(game, after=game["last_event"], wait=60), 30) == []
    for params in ({"wait": 61}, {"wait": "nan"}, {"after": -1}, {"after": 2**31}):
        refused(await blue.at(game, "GET", "/events", **params), "invalid_request")


@pytest.mark.parametrize("cause", ["action", "deadline"])
async def test_the_inbox_answers_when_it_becomes_my_turn(api, blue, red, cause):
    game = await start([blue, red])
    inbox = await asleep(api, red.games(my_turn=True, wait=60))
    if cause == "action":
        await blue.do(game, "pass")
    else:
        api.clock.advance(MINUTE)
    assert [(found["id"], found["turn"]) for found in await inbox] == [(game["id"], 2)]


async def test_the_inbox_answers_when_a_game_starts(api, blue, red):
    game = await blue.create(INVITE)
    inbox = await asleep(api, blue.games(my_turn=True, wait=60))
    await red.join(game)
    assert len(await inbox) == 1


async def test_a_long_poll_settles_a_deadline_that_was_set_after_it_began(api, blue):
    game = await blue.create(background=True)
    poll = asyncio.create_task(blue.events(game, after=1, wait=60))
    await until(lambda: api.services.hub.open_streams)
    await blue.read(game)
    await until(lambda: api.clock.alarms)
    api.clock.advance(MINUTE)
    assert types(await poll)[0] == "timeout"


async def test_a_stream_settles_deadlines_and_ends_with_the_game(api, blue, red):
    game = await start([blue, red])
    stream = await asleep(api, red.at(game, "GET", "/stream", after=1))
    api.clock.advance(6 * MINUTE)
    events = stream_events((await stream).text)
    assert types(events) == ["started", *["timeout"] * 6, "finished"]
    assert events == await blue.events(game, after=1)


async def test_a_stream_resumes_after_any_event_and_then_says_stop(blue, monkeypatch):
    game = await play_out(await blue.create(), blue)
    events, url = await blue.events(game), f"/v1/games/{game['id']}/stream?after=1"
    monkeypatch.setattr("wordnet_api.games.live.service.MOST_EVENTS", 3)
    for seen in range(len(events)):
        response = await blue.get(url, headers={"Last-Event-ID": str(seen)})
        assert stream_events(response.text) == events[seen:]
    ok(await blue.get(url, headers={"Last-Event-ID": str(len(events))}), 204)
    refused(await blue.get(url, headers={"Last-Event-ID": "soon"}), "invalid_request")


async def test_an_idle_stream_sends_pings(api, blue, red, monkeypatch):
    monkeypatch.setattr("wordnet_api.platform.http.streams._KEEP_ALIVE_SECONDS", 0.01)
    game = await start([blue, red])
    stream = await asleep(api, red.at(game, "GET", "/stream"))
    first_nap = set(api.clock.alarms)
    await until(lambda: set(api.clock.alarms) - first_nap)
    await blue.do(game, "resign")
    assert "\n: ping\n\n" in (await stream).text


async def test_a_reader_that_stalls_has_nothing_queued_for_it(api, blue, red):
    game = await start([blue, red])
    chunks, reading = [], asyncio.Event()

    async def send(message):
        chunks.append(message.get("body", b""))
        if b"started" in chunks[-1]:
            await reading.wait()

    scope = {
        "type": "http",
        "method": "GET",
        "path": f"/v1/games/{game['id']}/stream",
        "headers": [],
    }
    scope["query_string"] = f"key={game['watch_key']}".encode()
    stream = asyncio.create_task(api.app(scope, asyncio.Event().wait, send))
    await until(lambda: len(chunks) == 3)
    await play_out(game, blue, red)
    assert len(chunks) == 3
    reading.set()
    await stream
    assert stream_events(b"".join(chunks).decode()) == await blue.events(game)
