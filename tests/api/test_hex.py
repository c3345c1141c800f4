"""What Hex adds over HTTP: more seats, exchanges and challenges."""

import pytest

from tests.support.in_process import moment
from tests.support.playing import EASY, ok, placements, play_out, refused, start, types
from wordnet_api.platform.core.clock import MINUTE, SECOND
from wordnet_engine import Lexicon, Record

HEX = {"rules": "hex-1.0", "turn_seconds": 60}
CHALLENGE = HEX | {"word_check": "challenge"}
RACKS = ["C A T Q E R S", "D O G E E N S"]
TRUE, FALSE = "I9=C I10=A I11=T", "I9=T I10=C I11=A"


def play(tiles):
    return {"type": "play", "turn": 1, "tiles": placements(tiles)}


@pytest.mark.parametrize(("people", "computers"), [(2, 0), (3, 0), (2, 2), (1, 3)])
async def test_games_of_two_three_and_four_seats_reach_their_end(api, people, computers):
    players = await api.guests(people)
    game = await start(players, *[EASY] * computers, **CHALLENGE | {"rules": "hex-classic-1.0"})
    game = await play_out(game, *players)
    assert game["outcome"]["reason"] in ("out", "no_moves", "stalled")
    replayed = Record.from_json(ok(await players[0].at(game, "GET", "/record"))).verify(
        Lexicon.family()
    )
    assert list(replayed.scores) == [seat["score"] for seat in game["seats"]]
    assert len(game["outcome"]["adjustments"]) == people + computers
    assert game["leftovers"] == [
        list(replayed.view(seat).rack) for seat in range(people + computers)
    ]


async def test_an_exchange_shows_only_a_count(blue, red):
    game = await start([blue, red], **HEX)
    exchange = {"type": "exchange", "turn": 1, "tiles": game["rack"][:3]}
    (event,) = ok(await blue.act(game, exchange))["events"]
    assert event["count"] == 3 and "tiles" not in event
    assert (await red.read(game))["leftovers"] is None
    assert ok(await blue.act(game, exchange | {"tiles": game["rack"][2::-1]}))["events"] == [event]
    await red.do(game, "resign")
    moves = ok(await red.at(game, "GET", "/record"))["moves"]
    assert moves[0]["action"]["tiles"] == sorted(game["rack"][:3])
    ok(await red.at(game, "GET", "/review"))


@pytest.mark.parametrize(("tiles", "upheld"), [(TRUE, False), (FALSE, True)])
async def test_a_challenge_keeps_the_challengers_clock_running(api, blue, red, tiles, upheld):
    game = await start([blue, red], **CHALLENGE)
    await api.rig(game, racks=RACKS)
    verdict = ok(await blue.at(game, "POST", "/preview", {"tiles": placements(tiles)}))
    assert verdict["legal"] and not verdict["violations"]
    (played,) = ok(await blue.act(game, play(tiles)))["events"]
    seen = await red.read(game)
    assert seen["details"]["challengeable"] == played["seq"] and len(seen["board"]) == 3

    api.clock.advance(10 * SECOND)
    result = ok(await red.act(seen, "challenge"))
    after = result["game"]
    assert result["events"][0]["upheld"] is upheld
    assert (after["turn"], after["to_move"], after["clock"]["deadline"]) == (
        3,
        1,
        played["deadline"],
    )
    assert (len(after["board"]), after["seats"][0]["score"]) == ((0, 0) if upheld else (3, 10))
    assert ok(await red.act(seen, "challenge")) == result
    refused(await red.act(after, "challenge"), "illegal_action")


async def test_a_timeout_accepts_a_false_word(api, blue, red):
    game = await start([blue, red], **CHALLENGE)
    await api.rig(game, racks=RACKS)
    game = await blue.do(game, play(FALSE))
    api.clock.advance(MINUTE)
    refused(await red.act(game, "challenge"), "turn_expired")
    seen = await blue.read(game)
    assert len(seen["board"]) == 3 and seen["details"]["challengeable"] is None


async def test_the_computer_challenges_a_false_word_and_then_moves(api, blue):
    game = await blue.create(**CHALLENGE)
    await api.rig(game, racks=RACKS)
    assert types(ok(await blue.act(game, play(FALSE)))["events"]) == ["play", "challenge", "play"]


@pytest.mark.parametrize(
    ("tiles", "answer", "status"),
    [(FALSE, "challenge", "active"), (FALSE, "pass", "finished"), (TRUE, "challenge", "finished")],
)
async def test_a_games_last_play_waits_for_a_challenge(api, blue, red, tiles, answer, status):
    game = await start([blue, red], **CHALLENGE)
    await api.rig(game, racks=["C A T", RACKS[1]], bags=[""])
    assert (await blue.do(game, play(tiles)))["status"] == "active"
    seen = await red.read(game)
    assert seen["allowed_actions"] == ["pass", "challenge", "resign"]
    assert (await red.do(seen, answer))["status"] == status


@pytest.mark.parametrize("seats", [3, 4])
async def test_resigning_restarts_the_clock_only_on_turn(api, seats):
    players = await api.guests(seats)
    game = await start(players, **HEX)
    api.clock.advance(10 * SECOND)
    after = await players[1].do(game, "resign")
    assert (after["turn"], after["to_move"], after["allowed_actions"]) == (1, 0, [])
    assert after["clock"]["deadline"] == game["clock"]["deadline"]
    refused(await players[1].act(after, "pass"), "not_your_turn")

    after = await players[0].do(game, "resign")
    if seats == 4:
        assert (after["turn"], after["to_move"]) == (2, 2)
        assert moment(after["clock"]["deadline"]) == api.clock.now() + MINUTE
        after = await players[3].do(game, "resign")
    assert (after["outcome"]["reason"], after["outcome"]["winners"]) == ("resigned", [2])
    assert types(ok(await players[1].act(game, "resign"))["events"]) == ["resign"]
    ok(await players[1].at(game, "GET", "/record"))
