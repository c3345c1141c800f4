"""A real `wordnet serve` on SQLite."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from tests.support.playing import PATIENCE, choose, ok, play_out, refused, start, types
from tests.support.server import AS_OPERATOR, Server
from tests.support.streams import following, until_server_holds


@pytest.mark.parametrize("rules", ["bridge-1.1", "hex-1.0"])
async def test_a_whole_game_is_seen_live_in_two_tabs(server, guest_on, rules):
    blue = await guest_on(server)
    game = await blue.create(rules=rules, turn_seconds=600)
    async with following(blue, game) as one, following(blue, game, key=game["watch_key"]) as two:
        game = await blue.do(game, choose(game))
        assert await one.reaches(3) == await two.reaches(3)
        game = await play_out(game, blue)
        await asyncio.wait_for(asyncio.gather(one.ended, two.ended), PATIENCE)
    assert one.events == two.events == await blue.events(game)
    assert one.events[-1]["outcome"] == game["outcome"]


async def test_a_stream_cut_after_every_event_has_no_gap_and_no_duplicate(server, guest_on):
    """There are more cuts than a player may have streams, so each hang-up must free its place."""
    players = [await guest_on(server) for _ in range(2)]
    game = await start(players, turn_seconds=600)
    seen = await players[0].events(game)
    while game["status"] == "active":
        async with following(players[0], game, resume_after=len(seen)) as stream:
            game = await players[game["to_move"]].do(game, "pass")
            seen += await stream.reaches(game["last_event"])
    assert seen == await players[0].events(game) and len(seen) == 9


async def test_a_stream_settles_a_real_deadline_with_no_sweeper(server, guest_on):
    blue = await guest_on(server)
    game = await blue.create(turn_seconds=1)
    async with following(blue, game) as stream:
        timeout = (await stream.reaches(3))[1]
    assert (timeout["type"], timeout["at"]) == ("timeout", game["clock"]["deadline"])
    refused(await blue.act(game, "pass"), "turn_expired")


async def test_a_watchful_stream_tells_that_a_waiting_clock_has_started(server, guest_on):
    blue = await guest_on(server)
    game = await blue.create(turn_seconds=600, background=True)
    async with following(blue, game, watchful=True) as stream:
        await stream.reaches(1)
        await blue.read(game)
        await stream.says("changed")
        await stream.says("ping")
    assert len(stream.events) == 1


async def test_a_game_resumes_after_kill_9_with_the_same_deadline(server, guest_on):
    blue = await guest_on(server)
    first = await blue.create(turn_seconds=600)
    result = ok(await blue.act(first, choose(first)))
    server.kill()
    server.start()
    blue = await guest_on(server, like=blue)
    before, after = result["game"], await blue.read(first)
    assert after["clock"]["deadline"] == before["clock"]["deadline"]
    assert after | {"clock": None} == before | {"clock": None}
    assert ok(await blue.act(first, choose(first)))["events"] == result["events"]
    assert (await play_out(after, blue))["status"] == "finished"


async def test_sigterm_ends_streams_and_polls_which_then_resume(server, guest_on):
    blue = await guest_on(server)
    game = await blue.create(turn_seconds=600)
    poll = asyncio.create_task(blue.events(game, after=1, wait=50))
    async with following(blue, game) as stream:
        await until_server_holds(blue, 2)
        await asyncio.to_thread(server.stop)
        server.start()
        await stream.ended  # which raises, if the connection was cut and not closed
    assert await poll == [] and "graceful shutdown exceeded" not in server.log
    blue = await guest_on(server, like=blue)
    await blue.do(game, "resign")
    async with following(blue, game, resume_after=stream.events[-1]["seq"]) as resumed:
        await resumed.ended
    assert stream.events + resumed.events == await blue.events(game)


async def test_a_backup_taken_during_play_opens_whole(server, guest_on, tmp_path):
    blue, copy = await guest_on(server), tmp_path / "wordnet.db"
    earlier = await play_out(await blue.create(turn_seconds=0), blue)
    backup = asyncio.create_task(asyncio.to_thread(server.command, "backup", copy))
    while not backup.done():
        await play_out(await blue.create(turn_seconds=0), blue)
    assert backup.result().returncode == 0 and list(tmp_path.iterdir()) == [copy]
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        logs = "SELECT id, last_event, (SELECT count(*) FROM events WHERE game_id = id) FROM games"
        games = database.execute(logs).fetchall()
    assert (earlier["id"], earlier["last_event"], earlier["last_event"]) in games
    assert all(expected == stored for _, expected, stored in games)


async def test_workers_on_one_sqlite_file_hear_each_other(server, guest_on, tmp_path):
    with Server(tmp_path, database_url=server.database_url, workers=2, sweep_seconds=0) as other:
        blue, red = await guest_on(server), await guest_on(other)
        game = await start([blue, red], turn_seconds=600)
        async with following(blue, game) as here, following(red, game) as there:
            game = await play_out(game, blue, red)
            await asyncio.wait_for(asyncio.gather(here.ended, there.ended), PATIENCE)
        assert here.events == there.events and types(here.events)[-1] == "finished"
        for _ in range(3):  # each new connection may reach either worker
            metrics = (await (await guest_on(other)).get("/metrics", headers=AS_OPERATOR)).text
        assert re.search(r'_count{method="POST",route="/v1/guests",status="201"} 4\.0', metrics)


async def test_head_is_answered_though_no_body_follows(server, guest_on):
    blue = await guest_on(server)
    for path in ("/healthz", f"/v1/games/{(await blue.create())['id']}"):
        reply = await blue.head(path, timeout=10)
        assert (reply.status_code, reply.content) == (200, b"")
