"""Ranking several bots, each against every other."""

import json
import multiprocessing
from itertools import combinations

import pytest

from tests.arena import bots
from tests.arena.test_guide import run_as_shown
from tests.engine.table import small_list
from wordnet_arena import run_round_robin
from wordnet_engine import Malformed, Record

PASSING, RAISING, GREEDY = (f"{bots.__file__}:{name}" for name in ("passing", "raising", "greedy"))
MISSING = "nowhere.py:choose"


def test_the_table_is_what_the_records_say_and_a_broken_bot_stops_nobody(tmp_path):
    out, running = tmp_path / "out", []
    standings = run_round_robin(
        *(RAISING, PASSING, MISSING, "hard", GREEDY),
        games=2,
        jobs=1,
        lexicon=small_list(),
        records=out,
        on_game=lambda: running.append(len(multiprocessing.active_children())),
    )
    assert (running, multiprocessing.active_children()) == ([2] * 12, [])
    assert [
        (each.rank, each.bot, each.wins, each.losses, each.faults) for each in standings.table
    ] == [
        (1, "hard", 5, 1, 0),
        (1, GREEDY, 5, 1, 0),
        (3, PASSING, 2, 4, 0),
        (4, RAISING, 0, 6, 6),
    ]
    assert standings.table[0].against == {RAISING: 1, PASSING: 1, GREEDY: 0.5}
    assert "There is no file" in standings.left_out[MISSING]

    records = [json.loads(line) for line in out.read_text().splitlines()]
    pairs = combinations([RAISING, PASSING, "hard", GREEDY], 2)
    assert [each["bots"] for each in records] == [[*p[::way]] for p in pairs for way in (1, -1)]
    assert {each["seed"] for each in records} == {"arena 0"}
    games = [Record.from_json(each).verify(small_list()) for each in records]
    winners = [r["bots"][game.outcome.winners[0]] for r, game in zip(records, games, strict=True)]
    assert [winners.count(each.bot) for each in standings.table] == [5, 5, 2, 0]
    assert [fault.game for fault in standings.faults] == [1, 2, 3, 4, 5, 6]

    text, data = str(standings), json.loads(json.dumps(standings.as_json()))
    assert (text.count("KeyError"), text.count("Cannot load nowhere.py")) == (1, 1)
    assert (data["games"], len(data["faults"]), data["table"][0]["win_rate"]) == (12, 6, 0.8333)


def test_the_round_robin_of_the_manual_ends_as_shown(tmp_path):
    assert run_as_shown(2, tmp_path)[2].split()[:2] == ["1", "mine.py:choose"]


def test_a_round_robin_needs_two_bots_that_load_and_knows_its_options():
    with pytest.raises(Malformed, match=r"(?s)needs two bots.*There is no file"):
        run_round_robin("hard", MISSING, lexicon=small_list())
    with pytest.raises(TypeError, match="no option 'sprt'"):
        run_round_robin("hard", "easy", sprt=(0, 5))
