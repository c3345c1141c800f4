"""Time in which no node could commit is given back to shared games."""

import pytest

from tests.support.in_process import Api, moment
from tests.support.playing import EASY, INVITE, ok, start, types
from wordnet_api.platform.core.clock import DAY, HOUR, MINUTE, SECOND, Clock
from wordnet_api.wiring import Services


@pytest.fixture
async def api(api):
    return await api.start(outage_seconds=10)


async def go_down(api, milliseconds):
    await api.stop()
    api.clock.advance(milliseconds)
    await api.start(outage_seconds=10)


def deadline(game):
    return moment(game["clock"]["deadline"])


@pytest.mark.parametrize("length", [11 * SECOND, 4 * MINUTE])
async def test_a_running_deadline_moves_by_the_outage_once(api, blue, red, length):
    game = await start([blue, red], rules="hex-1.0", turn_seconds=60)
    await api.idle(20)
    await go_down(api, length)
    for _ in range(2):
        assert deadline(await red.read(game)) == deadline(game) + length
        await api.start(outage_seconds=10)
    (event,) = await blue.events(game, after=game["last_event"])
    assert (event["type"], moment(event["deadline"])) == ("clock", deadline(game) + length)
    assert (await blue.do(game, "pass"))["turn"] == 2


@pytest.mark.parametrize(("turn_seconds", "left"), [(60, 10), (8, 8)])
async def test_a_player_is_left_ten_seconds_or_a_whole_turn(api, blue, red, turn_seconds, left):
    game = await start([blue, red], turn_seconds=turn_seconds)
    await api.idle(turn_seconds - 1)
    await go_down(api, MINUTE)
    assert deadline(await blue.read(game)) == api.clock.now() + left * SECOND


async def test_the_computer_gains_nothing_from_an_outage(api, blue, red):
    game = await start([blue, red], EASY, rules="hex-1.0", turn_seconds=60)
    await go_down(api, 30 * MINUTE)
    await api.sweep()
    assert types(await blue.events(game, after=game["last_event"])) == ["clock"]


async def test_unseen_turns_are_timed_round_each_outage(api, blue, red):
    game = await start([blue, red], turn_seconds=60)
    began = api.clock.now()
    for _ in range(2):
        await api.idle(80)
        await go_down(api, 10 * MINUTE)
    events = await blue.events(game, after=game["last_event"])
    assert [(event["type"], (moment(event["deadline"]) - began) / SECOND) for event in events] == [
        ("timeout", 120),
        ("clock", 720),
        ("timeout", 780),
        ("clock", 1380),
    ]


async def test_a_node_that_could_not_commit_finds_that_out_before_it_times_a_turn(api, blue, red):
    game = await start([blue, red], turn_seconds=60)
    api.clock.advance(4 * MINUTE)
    assert types(ok(await blue.act(game, "pass"))["events"]) == ["pass"]


async def test_a_retry_after_an_outage_gets_only_its_original_events(api, blue, red):
    game = await start([blue, red], turn_seconds=60)
    original = ok(await blue.act(game, "pass"))["events"]
    await go_down(api, MINUTE)
    assert ok(await blue.act(game, "pass"))["events"] == original


async def test_an_idle_server_and_a_short_stop_are_no_outage(api, blue, red):
    game = await start([blue, red], turn_seconds=60)
    await api.idle(50)
    await go_down(api, 10 * SECOND)
    assert types(await blue.events(game, after=game["last_event"])) == ["timeout"]


async def test_a_clock_against_the_computer_runs_on(api, blue):
    games = [await blue.create(turn_seconds=seconds) for seconds in (60, 600)]
    await go_down(api, 4 * MINUTE)
    assert "timeout" in types(await blue.events(games[0]))
    assert deadline(await blue.read(games[1])) == deadline(games[1])
    await api.sweep()
    assert not any(await api.sweep())


async def test_an_invitation_does_not_expire_in_an_outage(api, blue):
    game = await blue.create(INVITE)
    await go_down(api, 8 * DAY)
    await api.start(outage_seconds=0)
    api.clock.advance(7 * DAY - 1)
    assert (await blue.read(game))["status"] == "waiting"
    api.clock.advance(1)
    assert (await blue.read(game))["cancel_reason"] == "unanswered"


async def test_time_with_outages_off_is_never_given_back(api, blue, red):
    await api.start(outage_seconds=0)
    game = await start([blue, red], turn_seconds=600)
    await go_down(api, 4 * MINUTE)
    assert deadline(await blue.read(game)) == deadline(game)


async def test_a_sweep_from_cron_leaves_what_an_outage_would_give_back(api, blue, red):
    lost, kept = [await start([blue, red], turn_seconds=seconds) for seconds in (20, 60)]
    alone = await blue.create(turn_seconds=60)
    await api.idle(30)
    await api.stop()
    api.clock.advance(4 * MINUTE)
    async with Services(api.services.settings, api.clock).running() as command:
        assert (await command.sweeper.sweep()).games_failed == 0
    timed_out = [
        row["game_id"] for row in await rows_after_restart(api) if "timeout" in row["body"]
    ]
    assert sorted(timed_out) == sorted([lost["id"], alone["id"]])
    assert (await blue.read(kept))["turn"] == 1


async def rows_after_restart(api):
    await api.start(outage_seconds=10)
    return await api.rows("events")


@pytest.mark.parametrize("database_url", ["postgresql"], indirect=True)
async def test_a_node_whose_machine_is_wrong_takes_the_time_from_the_database(database_url):
    true, node = Clock(), Api(database_url)
    for error in (5 * SECOND, -5 * SECOND):
        node.clock = Clock()
        node.clock.agree_with(true.now() + error, node.clock.now())
        assert abs(node.clock.now() - true.now()) > 4 * SECOND
        await node.start()
        assert abs(node.clock.now() - true.now()) < SECOND
    await node.stop()


async def test_a_long_turn_ends_on_a_host_that_sleeps_when_idle(api, blue, red):
    game = await start([blue, red], turn_seconds=86400)
    await go_down(api, 20 * HOUR)
    assert deadline(await blue.read(game)) == deadline(game)
    await go_down(api, 20 * HOUR)
    assert deadline(await blue.read(game)) == deadline(game) + 20 * HOUR
    await go_down(api, 20 * HOUR)
    assert (await blue.read(game))["turn"] == 2
