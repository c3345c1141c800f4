"""The clock as a value, with no game around it."""

import pytest

from wordnet_api.games.model.banks import Banks
from wordnet_api.games.model.clock import TurnClock
from wordnet_api.games.model.options import TimeBank
from wordnet_api.timekeeping.outage import Outage

SHARED, LONE, OFF = TurnClock(60, True), TurnClock(60, False), TurnClock(0, False)


def banked(seconds, increment=0, turn_seconds=0, shared=True, held=None):
    terms = TimeBank(seconds=seconds, increment=increment)
    return TurnClock(turn_seconds, shared, Banks(terms, held or (seconds * 1000,) * 2))


def test_a_shared_clock_runs_from_the_start_of_the_turn():
    clock = SHARED.begin_turn(0, 1000)
    assert (clock.deadline, clock.waits, SHARED.deadline) == (61_000, False, None)
    assert [clock.has_run_out(now) for now in (60_999, 61_000)] == [False, True]
    assert not clock.empties_bank and clock.bank_seconds(2000) is None


def test_a_lone_players_clock_waits_and_then_never_restarts():
    clock = LONE.begin_turn(0, 1000)
    assert clock.waits and not clock.has_run_out(10**12)
    assert clock.start(0, 5000).deadline == clock.start(0, 5000).start(0, 9000).deadline == 65_000
    assert clock.start(0, 5000).stop(7000).begin_turn(0, 7000).waits


def test_no_clock_never_waits_or_runs():
    assert OFF.begin_turn(0, 1000).start(0, 2000) == OFF and not OFF.waits


def test_shared_turns_after_a_timeout_count_from_its_deadline_until_a_player_acts():
    clock = SHARED.begin_turn(0, 0).after_timeout()
    assert clock.timed_from == clock.stop(60_000).timed_from == 60_000
    assert clock.after_action().timed_from is None
    assert LONE.start(0, 0).after_timeout().timed_from is None


def test_only_the_movers_bank_runs_and_a_turn_costs_what_it_took():
    clock = banked(300, increment=5).begin_turn(1, 1000)
    assert (clock.deadline, clock.empties_bank) == (301_000, True)
    assert clock.bank_seconds(13_500) == [300, 287.5]
    assert [clock.bank_seconds(now)[1] for now in (0, 10**9)] == [300, 0]
    assert clock.stop(13_500).add_increment(1).bank_seconds(10**9) == [300, 292.5]


def test_a_lone_players_bank_waits_too():
    clock = banked(300, shared=False, held=(300_000, None)).begin_turn(0, 0, is_first=True)
    assert clock.waits and clock.bank_seconds(10**9) == [300, None]
    assert clock.start(0, 7000).deadline == 307_000


@pytest.mark.parametrize(
    ("turn", "deadline", "empties"), [(59, 59, False), (60, 60, True), (61, 60, True)]
)
def test_the_deadline_is_the_earlier_of_turn_and_bank(turn, deadline, empties):
    clock = banked(60, turn_seconds=turn).begin_turn(0, 0)
    assert (clock.deadline, clock.empties_bank) == (deadline * 1000, empties)


@pytest.mark.parametrize(
    ("bank", "turn", "first"),
    [(30, 0, 30), (120, 0, 30), (600, 0, 60), (600, 45, 45), (3600, 0, 360)],
)
def test_a_first_turn_is_a_tenth_of_the_bank_or_thirty_seconds(bank, turn, first):
    assert banked(bank, turn_seconds=turn).begin_turn(0, 0, is_first=True).deadline == first * 1000


@pytest.mark.parametrize(
    ("held", "used", "turn", "deadline", "bank"),
    [
        (100, 20, 0, 80, 80),
        (100, 99, 0, 10, 10),
        (4, 3, 0, 4, 4),
        (100, 4, 5, 5, 96),
        (100, 29, 30, 10, 71),
    ],
)
def test_an_outage_leaves_ten_seconds_or_what_the_turn_began_with(held, used, turn, deadline, bank):
    clock = banked(300, turn_seconds=turn, held=(held * 1000, 1)).begin_turn(0, 0)
    clock = clock.give_back(Outage(used * 1000, 500_000))
    assert (clock.deadline - 500_000, clock.bank_seconds(500_000)[0]) == (deadline * 1000, bank)


@pytest.mark.parametrize(
    ("bank", "turn", "is_owed"),
    [(3599, 0, True), (3600, 0, False), (3600, 3599, True), (3599, 3600, True)],
)
def test_any_limit_under_an_hour_gets_back_every_outage(bank, turn, is_owed):
    clock = banked(bank, turn_seconds=turn).begin_turn(0, 0)
    assert clock.is_owed_for(Outage(1000, 20_000)) is is_owed
