"""The clock as a value, with no game around it."""

from wordnet_api.games.model.clock import TurnClock

SHARED, LONE, OFF = TurnClock(60, True), TurnClock(60, False), TurnClock(0, False)


def test_a_shared_clock_runs_from_the_start_of_the_turn():
    clock = SHARED.begin_turn(1000)
    assert (clock.deadline, clock.waits, SHARED.deadline) == (61_000, False, None)
    assert [clock.has_run_out(now) for now in (60_999, 61_000)] == [False, True]


def test_a_lone_players_clock_waits_and_then_never_restarts():
    clock = LONE.begin_turn(1000)
    assert clock.waits and not clock.has_run_out(10**12)
    assert clock.start(5000).deadline == clock.start(5000).start(9000).deadline == 65_000
    assert clock.start(5000).begin_turn(7000).waits


def test_no_clock_never_waits_or_runs():
    assert OFF.begin_turn(1000).start(2000) == OFF and not OFF.waits


def test_shared_turns_after_a_timeout_count_from_its_deadline_until_a_player_acts():
    clock = SHARED.begin_turn(0).after_timeout()
    assert clock.timed_from == clock.stop().timed_from == 60_000
    assert clock.after_action().timed_from is None
    assert LONE.start(0).after_timeout().timed_from is None
