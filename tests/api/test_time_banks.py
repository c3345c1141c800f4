"""Time banks, through the API. test_bank_model.py tries them in any order of events."""

import pytest

from tests.support.in_process import moment
from tests.support.playing import EASY, INVITE, OPEN, choose, named, ok, refused, start, types
from wordnet_api.platform.core.clock import DAY, HOUR, MINUTE, SECOND

BLITZ = {"seconds": 300, "increment": 5}
DAYS = {"seconds": 3 * 86400, "increment": 0}


def left(game):
    return (moment(game["clock"]["deadline"]) - moment(game["clock"]["server_time"])) / SECOND


async def past_first_turns(blue, red, **options):
    game = await start([blue, red], **options)
    await red.do(await blue.do(game, choose(game)), "pass")
    return await blue.read(game)


async def test_a_turn_takes_its_time_from_the_bank_and_adds_the_increment(api, blue, red):
    game = await start([blue, red], time_bank=BLITZ)
    assert (game["options"]["turn_seconds"], game["options"]["time_bank"]) == (0, BLITZ)
    api.clock.advance(12_500)
    assert (await red.read(game))["clock"]["banks"] == [287.5, 300]
    result = ok(await blue.act(game, choose(game)))
    assert result["events"][0]["banks"] == result["game"]["clock"]["banks"] == [292.5, 300]
    api.clock.advance(20 * SECOND)
    assert left(await red.do(result["game"], "pass")) == 292.5
    assert (await blue.games())[0]["clock"]["banks"] == [292.5, 285]


async def test_a_game_with_no_bank_shows_none(blue):
    game = await blue.create()
    assert "time_bank" not in game["options"] and "banks" not in game["clock"]
    assert "banks" not in (await blue.events(game))[0]


async def test_an_empty_bank_resigns_at_the_moment_it_empties(api, blue, red):
    game = await past_first_turns(blue, red, time_bank=BLITZ)
    api.clock.advance(DAY)
    refused(await blue.act(game, "pass"), "turn_expired")
    resigned, finished = await red.events(game, after=game["last_event"])
    assert resigned["at"] == game["clock"]["deadline"]
    assert (resigned["type"], resigned["forfeit"], resigned["out_of_time"]) == (
        "resign",
        True,
        True,
    )
    assert (finished["outcome"]["winners"], finished["banks"]) == ([1], [0, 305])
    assert (await red.read(game))["clock"]["state"] == "off"
    assert ok(await red.at(game, "GET", "/record"))["moves"][-1]["action"] == {"type": "resign"}


async def test_a_turn_that_runs_out_first_is_a_timeout_with_no_increment(api, blue, red):
    game = await start([blue, red], time_bank=BLITZ, turn_seconds=20)
    api.clock.advance(40 * SECOND)
    events = await blue.events(game, after=game["last_event"])
    assert [(e["type"], e["banks"]) for e in events] == [
        ("timeout", [280, 300]),
        ("timeout", [280, 280]),
    ]


async def test_against_the_computer_the_bank_waits_and_hides_the_rack(api, blue):
    game = await blue.create(EASY, time_bank=BLITZ, background=True)
    api.clock.advance(DAY)
    game = await blue.read(game, background=True)
    assert (game["rack"], game["clock"]["state"]) == (None, "waiting")
    assert game["clock"]["banks"] == [300, None]
    game = await blue.read(game)
    assert left(game) == 300
    api.clock.advance(100 * SECOND)
    game = await blue.do(game, "pass", background=True)
    api.clock.advance(DAY)
    assert left(await blue.read(game)) == 205
    api.clock.advance(205 * SECOND)
    assert (await blue.read(game))["outcome"]["winners"] == [1]


@pytest.mark.parametrize(("seconds", "first_turn"), [(30, 30), (300, 30), (3000, 300)])
async def test_nobody_waits_a_whole_bank_for_a_player_who_never_came(
    api, blue, red, seconds, first_turn
):
    game = await blue.create(INVITE, time_bank={"seconds": seconds}, starter=1)
    game = await red.do(await red.join(game), "pass")
    assert left(game) == first_turn
    api.clock.advance(first_turn * SECOND)
    assert (await red.read(game))["cancel_reason"] == "first_turn_timeout"


@pytest.mark.parametrize(("seconds", "happens"), [(30, ["resign", "finished"]), (31, ["timeout"])])
async def test_a_first_turn_that_was_seen_is_lost_as_any_other(api, blue, red, seconds, happens):
    game = await start([blue, red], time_bank={"seconds": seconds})
    api.clock.advance(30 * SECOND)
    assert types(await blue.events(game, after=game["last_event"])) == happens


async def test_an_action_just_after_an_outage_does_not_pay_for_it(api, blue, red):
    await api.start(outage_seconds=10)
    game = await past_first_turns(blue, red, time_bank=BLITZ)
    await api.idle(20)
    api.clock.advance(MINUTE)
    assert (await blue.do(game, "pass"))["clock"]["banks"] == [290, 305]


async def test_a_bank_of_days_runs_out_on_a_host_that_sleeps_when_idle(api, blue, red):
    await api.start(outage_seconds=10)
    game = await past_first_turns(blue, red, time_bank=DAYS)
    for days, bank in ((2, DAY), (2, DAY), (2, 0)):
        api.clock.advance(days * DAY)
        await api.start(outage_seconds=10)
        assert (await blue.read(game))["clock"]["banks"][0] * SECOND == bank


@pytest.mark.parametrize(
    ("options", "life"),
    [
        ({"time_bank": BLITZ}, 5 * MINUTE),
        ({"time_bank": BLITZ, "turn_seconds": 86400}, 5 * MINUTE),
        ({"time_bank": DAYS, "turn_seconds": 60}, 5 * MINUTE),
        ({"time_bank": DAYS}, 7 * DAY),
    ],
)
async def test_any_limit_under_an_hour_makes_an_offer_short(api, blue, red, options, life):
    game = await blue.create(named(red), **options)
    for time, status in ((life - 1, "waiting"), (1, "cancelled")):
        api.clock.advance(time)
        assert (await blue.read(game))["status"] == status


async def test_matchmaking_pairs_equal_banks_and_a_rated_game_can_be_lost_on_time(api):
    blue, red, green = await api.accounts(3)
    waiting = await blue.match(time_bank=BLITZ, rated=True)
    assert (await green.match(time_bank={"seconds": 300}, rated=True))["status"] == "waiting"
    game = await red.match(time_bank=BLITZ, turn_seconds=0, rated=True)
    assert game["id"] == waiting["id"]
    for _ in range(2):
        game = await [blue, red][game["to_move"]].do(game, "pass")
    api.clock.advance(HOUR)
    seats = (await blue.read(game))["seats"]
    assert seats[game["to_move"]]["rating_change"] < 0 < seats[1 - game["to_move"]]["rating_change"]


async def test_a_rematch_has_full_banks(api, blue, red):
    game = await start([blue, red], time_bank=BLITZ)
    api.clock.advance(20 * SECOND)
    await blue.do(game, "resign")
    assert ok(await red.at(game, "POST", "/rematch"))["clock"]["banks"] == [300, 300]


async def test_a_tournaments_games_have_its_bank(api, blue, red):
    (organiser,) = await api.accounts(1)
    body = {"name": "Blitz", "format": "swiss", "entry": "open", "game": {"time_bank": BLITZ}}
    made = ok(await organiser.post("/v1/tournaments", json=body), 201)
    assert (made["game"]["time_bank"], made["game"]["turn_seconds"]) == (BLITZ, 0)
    for player, route in ((blue, "join"), (red, "join"), (organiser, "start")):
        ok(await player.post(f"/v1/tournaments/{made['id']}/{route}"))
    assert (await blue.games())[0]["clock"]["banks"] == [300, 300]


@pytest.mark.parametrize(
    ("route", "body", "field"),
    [
        ("games", {"time_bank": {"seconds": 29}}, "time_bank.seconds"),
        ("games", {"time_bank": {"seconds": 2_592_001}}, "time_bank.seconds"),
        ("games", {"time_bank": {"seconds": 30, "increment": -1}}, "time_bank.increment"),
        ("games", {"time_bank": {"seconds": 30, "increment": 86_401}}, "time_bank.increment"),
        ("games", {"time_bank": BLITZ, "turn_seconds": 29, "opponents": [OPEN]}, "turn_seconds"),
        ("games", {"turn_seconds": 0, "opponents": [OPEN]}, "turn_seconds"),
        ("matchmaking", {"turn_seconds": 0}, "turn_seconds"),
        ("matchmaking", {"turn_seconds": 29, "time_bank": BLITZ}, "turn_seconds"),
        (
            "tournaments",
            {"name": "A", "format": "swiss", "game": {"turn_seconds": 0}},
            "game.turn_seconds",
        ),
    ],
)
async def test_a_bad_bank_is_named(api, route, body, field):
    (player,) = await api.accounts(1)
    problem = refused(await player.post(f"/v1/{route}", json=body), "invalid_request")
    assert [error["field"] for error in problem["errors"]] == [f"body.{field}"]
