import asyncio
import json
import threading

import pytest

from tests.support.in_process import moment
from tests.support.playing import EASY, INVITE, OPEN, ok, placements, refused, start, types, until
from wordnet_api.core.clock import DAY, MINUTE, SECOND
from wordnet_api.games import computer


def deadline(game):
    return moment(game["clock"]["deadline"])


@pytest.mark.parametrize(("late_by", "in_time"), [(-1, True), (0, False), (1, False)])
@pytest.mark.parametrize("shared", [False, True])
async def test_late_is_late_to_the_millisecond(api, blue, red, shared, late_by, in_time):
    game = await start([blue, red] if shared else [blue])
    assert deadline(game) == api.clock.now() + MINUTE
    api.clock.advance(MINUTE + late_by)
    response = await blue.act(game, "pass")
    stored = [json.loads(row["body"]) for row in await api.rows("events") if row["turn"] == 1]
    if in_time:
        assert ok(response)["events"][:1] == stored and types(stored) == ["pass"]
    else:
        refused(response, "turn_expired")
        assert [(e["type"], e["at"]) for e in stored] == [("timeout", game["clock"]["deadline"])]


async def test_an_action_has_arrived_when_its_whole_body_has(api, blue):
    game = await blue.create()

    async def slow_body():
        yield b'{"type": "pass", '
        api.clock.advance(MINUTE)
        yield b'"turn": 1}'

    refused(await blue.post(f"/v1/games/{game['id']}/actions", content=slow_body()), "turn_expired")


async def test_a_slow_server_does_not_make_an_action_late(api, blue, red, monkeypatch):
    game, read = await start([blue, red]), api.services.db.read
    api.clock.advance(MINUTE - 1)
    monkeypatch.setattr(api.services.db, "read", lambda *job: api.clock.advance(5) or read(*job))
    assert types(ok(await blue.act(game, "pass"))["events"]) == ["pass"]


async def test_a_running_clock_never_restarts(api, blue):
    game = await blue.create()
    api.clock.advance(20 * SECOND)
    refused(await blue.act(game, {"type": "play", "turn": 1, "tiles": []}), "illegal_play")
    await api.start()
    for background in (False, True):
        seen = await blue.read(game, background=background)
        assert (deadline(seen), seen["rack"]) == (deadline(game), game["rack"])
        assert moment(seen["clock"]["server_time"]) == api.clock.now()


async def test_however_long_a_lone_player_is_away_they_lose_one_turn(api, blue):
    game = await blue.create()
    for _ in range(3):
        api.clock.advance(10 * DAY)
        await api.sweep()
    events = await blue.events(game, after=1)
    assert [(event["seat"], event["deadline"]) for event in events] == [(0, None), (1, None)]
    back = await blue.read(game)
    assert (back["turn"], deadline(back)) == (3, api.clock.now() + MINUTE)


async def test_only_a_reply_that_could_show_the_rack_starts_the_clock(api, blue):
    key = {"Idempotency-Key": "once"}
    game = ok(await blue.post("/v1/games?background=true", json={"starter": 0}, headers=key), 201)
    replies = [
        game,
        await blue.read(game, background=True),
        await blue.do(game, "pass", background=True),
        await blue.do(game, "pass"),
        ok(await blue.post("/v1/games", json={"starter": 0}, headers=key), 201),
        await api.client().read(game, key=game["watch_key"]),
        await blue.join(game),
    ]
    refused(await blue.act(game, {"type": "pass", "turn": 9}), "stale_turn")
    refused(
        await blue.act(game, {"type": "play", "turn": 3, "tiles": []}, background=True),
        "illegal_play",
    )
    await blue.games()
    await blue.events(game)
    api.clock.advance(DAY)
    for seen in (*replies, await blue.read(game, background=True)):
        assert (seen["clock"]["state"], seen["rack"], seen["unseen"]) == ("waiting", None, None)


@pytest.mark.parametrize(
    "request_",
    [
        ("GET", ""),
        ("GET", "/plays"),
        ("POST", "/preview", {"tiles": []}),
        ("POST", "/actions", {"type": "pass", "turn": 1}),
        ("POST", "/actions", {"type": "play", "turn": 1, "tiles": []}),
    ],
)
async def test_each_foreground_request_starts_the_clock(api, blue, request_):
    game = await blue.create(background=True)
    api.clock.advance(DAY)
    await blue.at(game, *request_)
    started = api.clock.now()
    api.clock.advance(SECOND)
    assert deadline(await blue.read(game, background=True)) == started + MINUTE


async def test_refusals_in_the_background_do_not_spell_out_the_rack(api, blue):
    game, replies = await blue.create(rules="hex-1.0", turn_seconds=60, background=True), []
    actions = [
        {"type": "play", "turn": 1, "tiles": placements("I9=Q I10=Z")},
        {"type": "play", "turn": 1, "tiles": placements("I9=C I10=A I11=T")},
        {"type": "exchange", "turn": 1, "tiles": ["C", "A", "T"]},
    ]
    for rack in ("Q Z C A E E E", "T E E E E E E"):
        await api.rig(game, racks=[rack, rack])
        replies.append([(await blue.act(game, a, background=True)).json() for a in actions])
    assert replies[0] == replies[1] and {reply["status"] for reply in replies[0]} == {422}


async def test_a_game_with_no_clock_shows_the_rack_and_never_times_out(api, blue):
    game = await blue.create(turn_seconds=0, background=True)
    api.clock.advance(300 * DAY)
    assert (await api.sweep()).games_settled == 0
    seen = await blue.read(game)
    assert game["rack"] and (seen["turn"], seen["clock"]["state"]) == (1, "off")


async def test_no_clock_runs_while_the_computer_thinks(api, blue, monkeypatch):
    game, think, release = await blue.create(), computer.computer_action, threading.Event()
    monkeypatch.setattr(computer, "computer_action", lambda *a: release.wait(60) and think(*a))
    action = asyncio.create_task(blue.act(game, "pass"))
    assert types(await blue.events(game, after=1, wait=60)) == ["pass"]  # announced already
    api.clock.advance(DAY)
    release.set()
    seen = ok(await action)["game"]
    assert (seen["turn"], deadline(seen)) == (3, api.clock.now() + MINUTE)


@pytest.mark.parametrize("by", ["sweep", "read", "events", "list"])
async def test_a_computer_turn_that_was_cut_off_is_taken_later(api, blue, monkeypatch, by):
    game = await blue.create()
    with monkeypatch.context() as patch:
        patch.setattr(api.services.computer_pool, "_queue", 0)
        refused(await blue.act(game, "pass"), "busy")
    await api.start()
    assert len(await api.rows("events")) == 2
    touches = {
        "sweep": api.sweep,
        "read": lambda: blue.read(game, background=True),
        "events": lambda: blue.events(game),
        "list": blue.games,
    }
    await touches[by]()
    assert len(await api.rows("events")) == 3
    assert [event["seat"] for event in ok(await blue.act(game, "pass"))["events"]] == [0, 1]


async def test_a_shared_clock_starts_with_its_turn(api, blue, red):
    game = await blue.create(INVITE)
    api.clock.advance(DAY)
    assert deadline(await red.join(game)) == api.clock.now() + MINUTE
    api.clock.advance(10 * SECOND)
    result = ok(await blue.act(game, "pass", background=True))
    assert (
        moment(result["events"][0]["deadline"])
        == deadline(result["game"])
        == api.clock.now() + MINUTE
    )


@pytest.mark.parametrize("computers", [[], [EASY]])
async def test_unseen_deadlines_give_the_same_game_whenever_they_are_settled(
    api, blue, red, computers
):
    timings = []
    for steps in ([200 * SECOND], [25 * SECOND] * 8):
        began = api.clock.now()
        game = await start([blue, red], *computers, rules="hex-1.0", turn_seconds=60)
        for step in steps:
            api.clock.advance(step)
            await api.sweep()
        timeouts = [event for event in await blue.events(game) if event["type"] == "timeout"]
        assert deadline(await blue.read(game)) - began == 4 * MINUTE
        timings.append([(event["seat"], moment(event["at"]) - began) for event in timeouts])
    assert timings[0] == timings[1] == [(0, MINUTE), (1, 2 * MINUTE), (0, 3 * MINUTE)]


async def test_an_abandoned_shared_game_ends_by_itself(api, blue, red):
    game = await start([blue, red])
    api.clock.advance(DAY)
    (summary,) = await red.games()
    assert (summary["outcome"]["reason"], summary["outcome"]["winners"]) == ("passes", [0, 1])
    assert types(await red.events(game, after=2)) == ["timeout"] * 6 + ["finished"]


@pytest.mark.parametrize(("moves", "status"), [(0, "cancelled"), (1, "cancelled"), (2, "active")])
async def test_a_lobby_game_is_cancelled_if_a_first_turn_times_out(api, blue, red, moves, status):
    game = await red.join(await blue.create(OPEN))
    for player in (blue, red)[:moves]:
        game = await player.do(game, "pass")
    api.clock.advance(MINUTE)
    refused(await (blue, red)[moves % 2].act(game, "pass"), "turn_expired")
    seen = await blue.read(game)
    assert (seen["status"], seen["outcome"]) == (status, None)


async def test_the_background_sweeper_settles_a_turn_unasked(api, blue, red):
    await api.start(sweep_seconds=0.01)
    game = await start([blue, red])
    bell = asyncio.Event()
    with api.services.hub.listen(game["id"], bell.set):
        api.clock.advance(MINUTE)
        await until(bell.is_set)
    assert [row["turn"] for row in await api.rows("events") if row["action"]] == [1]
