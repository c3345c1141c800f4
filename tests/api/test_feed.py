import asyncio

from tests.support.playing import EASY, named, ok, refused, start, stream_events, types, until
from wordnet_api.platform.core.clock import DAY, MINUTE


async def test_a_feed_tells_of_a_shared_game_from_offer_to_end(api, blue, red):
    await blue.do(await blue.create(), "resign")  # against the computer, which is no news
    game = await red.join(await blue.create(named(red)))
    after_pass = await blue.do(game, "pass")
    over = await red.do(after_pass, "resign")
    again = ok(await blue.at(game, "POST", "/rematch"))
    ok(await red.at(again, "POST", "/leave"), 204)

    def entry(seq, kind, about=game, **facts):
        return {"seq": seq, "type": kind, "at": game["created_at"], "game_id": about["id"]} | facts

    assert await red.feed() == [
        entry(1, "offer"),
        entry(2, "game_started"),
        entry(3, "your_turn", turn=2, deadline=after_pass["clock"]["deadline"]),
        entry(4, "game_ended", status="finished", outcome=over["outcome"]),
        entry(5, "offer", again),
        entry(6, "game_ended", again, status="cancelled"),
    ]
    assert types(await blue.feed()) == ["game_started", "your_turn", "game_ended", "game_ended"]


async def test_a_turn_is_announced_once_whatever_else_changes(api, blue, red):
    third = await api.guest()
    game = await start([blue, red, third], EASY, rules="hex-1.0")
    await third.do(game, "resign")
    await red.do(await blue.do(game, "pass"), "pass")
    assert [entry["turn"] for entry in await blue.feed() if "turn" in entry] == [1, 4]


async def test_with_no_cursor_it_starts_from_now_and_pages_from_there(api, blue, red):
    await blue.create(named(red))
    assert await red.fetch("/me/events") == {"events": [], "last_event": 1}
    waiting = asyncio.create_task(red.fetch("/me/events", wait=30))
    await until(lambda: api.services.hub.open_streams)
    await blue.create(named(red))
    assert (await waiting)["last_event"] == 2
    first = await red.fetch("/me/events", after=0, limit=1)
    assert [entry["seq"] for entry in first["events"] + await red.feed(first["last_event"])] == [
        1,
        2,
    ]


async def test_a_reader_who_waits_has_deadlines_settled(api, blue, red):
    await start([blue, red])
    waiting = asyncio.create_task(red.feed(after=1, wait=30))
    await until(lambda: api.clock.alarms)
    api.clock.advance(MINUTE)
    assert types(await waiting) == ["your_turn"]


async def test_a_cursor_that_would_miss_something_has_expired(api, blue, red):
    await api.start(invitation_days=30)
    for days in (0, 0, 6):
        api.clock.advance(days * DAY)
        await blue.create(named(red), turn_seconds=604800)
    api.clock.advance(DAY)
    for _ in range(2):  # before and after the sweeper has removed them
        for after in (0, 2):
            assert [entry["seq"] for entry in await red.feed(after)] == [3]
        assert await red.feed(3) == []
        for route in ("events", "stream"):
            for after in (1, 4):
                refused(await red.get(f"/v1/me/{route}?after={after}"), "cursor_expired")
        await api.sweep()
    assert len(await api.rows("feed_entries")) == 1


async def test_a_stream_says_where_it_starts_and_holds_no_connection(api, blue, red):
    await blue.create(named(red))
    streams = [
        asyncio.create_task(red.get("/v1/me/stream", headers=headers))
        for headers in ({}, {"Last-Event-ID": "0"})
    ]
    await until(lambda: len(api.clock.alarms) == 2 and not api.services.db.backlog)
    api.services.hub.close()
    from_now, resumed = [(await stream).text for stream in streams]
    assert "id: 1\n" in from_now and stream_events(from_now) == []
    assert stream_events(resumed) == await red.feed()


async def test_an_account_hears_of_the_turn_that_its_guest_had(api, blue, red):
    fox, _ = await api.account("fox"), await start([blue, red])
    ok(await blue.post("/v1/sessions", json=api.credentials("fox")), 201)
    assert types(await fox.feed()) == ["your_turn"]
    ok(await fox.delete("/v1/me"), 204)
    assert types(await red.feed())[-1] == "game_ended"
    assert fox.id not in [row["player_id"] for row in await api.rows("feed_entries")]
