"""Matches between real processes, on a small word list that each of them indexes quickly."""

import json
import multiprocessing
import re
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.arena import bots
from tests.engine.alphabets import invented
from tests.engine.table import BRIDGE, HEX, small_list
from wordnet_api.cli import app
from wordnet_arena import Answer, run_arena
from wordnet_arena.referee import Referee
from wordnet_engine import Action, IllegalAction, IllegalPlay, Malformed, Record

BOTS = Path(bots.__file__)


@pytest.fixture(scope="module")
def word_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("arena") / "small.txt"
    file.write_text("\n".join(small_list()))
    return file


@pytest.fixture
def match(word_file):
    def run(*names, **options):
        named = [f"{BOTS}:{name}" if name in dir(bots) else name for name in names]
        return run_arena(*named, **{"games": 2, "jobs": 1, "lexicon": word_file} | options)

    yield run
    assert not multiprocessing.active_children()


def records_in(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def test_the_command_runs_a_file_and_writes_records_that_verify(word_file, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from helper import greedy as choose\nlog = open('log', 'a')\nlog.write('unflushed')"
    )
    (tmp_path / "helper.py").write_text(BOTS.read_text())
    command = f"arena mine.py:choose HARD --games 6 --records out --json --lexicon {word_file}"
    done = subprocess.run(
        [sys.executable, "-m", "wordnet_api", *command.split()],
        cwd=tmp_path,
        capture_output=True,
        check=True,
        text=True,
    )
    report = json.loads(done.stdout)
    # The two play alike, so each deal is won once by each.
    assert (report["win_rate"], report["elo"], report["mean_lead"]) == (0.5, 0, 0)
    assert report["elo_interval"][0] < 0 < report["elo_interval"][1]
    assert (report["levels"], report["faults"]) == (["mine.py:choose", "hard"], [])
    assert "thinking aloud" in done.stderr
    assert "unflushed" in (tmp_path / "log").read_text()
    records = records_in(tmp_path / "out")
    assert [record["bots"].index("hard") for record in records] == [1, 0] * 3
    assert [record["seed"] for record in records] == [f"arena {n // 2}" for n in range(6)]
    for record in records:
        (one := tmp_path / "one.json").write_text(json.dumps(record))
        result = CliRunner().invoke(app, ["verify", str(one), "--words", str(word_file)])
        assert result.output.startswith("Verified")


@pytest.mark.parametrize("option", ["language", "tiles"])
def test_a_file_of_words_may_be_in_any_language(match, tmp_path, option):
    lexicon, out = invented("31 letters"), tmp_path / "out"
    (words := tmp_path / "words.txt").write_text("\n".join(lexicon), "utf-8")
    (tiles := tmp_path / "tiles.json").write_text(json.dumps(lexicon.tiles.as_json()))
    options = {"language": "mn"} if option == "language" else {"tiles": tiles}
    report = match("hard", "illegal", rules="hex-1.0", lexicon=words, records=out, **options)
    record, names = Record.from_json(records_in(out)[0]), {}
    assert (record.tiles == lexicon.tiles) == (option == "tiles")
    with pytest.raises(IllegalAction, match="got 'Q'"):
        exec(report.faults[0].replay, names)
    assert record.verify(names["words"]).board == names["view"].board != HEX.board((), record.tiles)


def test_a_function_can_play_and_a_test_stops_early(match):
    report = match(bots.greedy, "tests.arena.bots:passing", games=400, sprt=(0, 100))
    assert (report.accepted, report.win_rate, report.elo) == ("H1", 1, float("inf"))
    assert report.games < 40
    assert report.as_json()["elo"] is None
    assert "H1 accepted, +100 Elo rather than +0" in str(report)


def test_the_first_bot_takes_each_seat_of_a_hex_deal_in_turn(match, tmp_path):
    out = tmp_path / "out"
    report = match("hard", "passing", rules="hex-1.0", seats=3, games=3, records=out, sprt=(0, 5))
    records = records_in(out)
    assert [record["outcome"]["winners"] for record in records] == [[0], [1], [2]]
    assert {record["seed"] for record in records} == {"arena 0"}
    assert (report.win_rate, len(report.bots), report.accepted) == (1, 3, None)
    assert "undecided" in str(report)


def test_the_others_play_on_after_a_fault_and_the_bot_finishes_last(match, tmp_path):
    out = tmp_path / "out"
    report = match("illegal", "hard", "passing", "easy", rules="hex-1.0", games=1, records=out)
    [record] = records_in(out)
    assert Record.from_json(record).verify(small_list()).resigned == (True, False, False, False)
    assert record["moves"][-1]["action"]["type"] != "resign"
    assert (report.win_rate, report.elo) == (0, float("-inf"))


@pytest.mark.parametrize(
    ("bot", "reason", "error"),
    [
        ("raising", "in raising", KeyError),
        ("exiting", "SystemExit: 3", SystemExit),
        ("illegal", "Its action is illegal. ", IllegalPlay),
        ("forgetful", "must return an Action or a Play, not nothing", Malformed),
    ],
)
def test_a_fault_loses_the_game_and_can_be_replayed(match, bot, reason, error):
    report = match("passing", bot)
    assert (report.win_rate, [fault.game for fault in report.faults]) == (1, [1, 2])
    fault, names = report.faults[1], {}
    assert reason in fault.reason
    assert fault.action == (Action.play("G7=Q H7=Q") if bot == "illegal" else None)
    for part in (fault.reason, str(fault.view.board), " ".join(fault.view.rack), fault.replay):
        assert part in str(report)
    with pytest.raises(error):
        exec(fault.replay, names)
    assert (names["view"].board, names["view"].rack) == (fault.view.board, fault.view.rack)


@pytest.mark.parametrize(
    ("bot", "reason"), [("hanging", "no answer within 1 s"), ("dying", "exit code 7")]
)
def test_a_bot_that_hangs_or_dies_loses_that_game_and_plays_the_next(match, bot, reason):
    report = match(bot, "passing", move_seconds=1)
    [fault] = report.faults
    assert (fault.game, report.win_rate) == (1, 0.25)
    assert reason in fault.reason


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({}, (20, 0)),
        ({"time_bank": 1000}, (1000, 1000)),
        ({"time_bank": (1000, 500)}, (2000, 2000)),
        ({"time_bank": (1000, 500), "move_seconds": 700}, (700, 2000)),
    ],
)
def test_a_bot_is_told_its_time_left(match, options, told):
    [fault] = match("reading_the_clock", "passing", games=1, **options).faults
    left, bank = re.search(r"left (\d+), bank (\d+)", fault.reason).groups()
    assert (int(left), int(bank)) == pytest.approx(told, rel=0.05)


def test_an_empty_bank_resigns_and_a_level_has_none(match):
    report = match("dawdling", "hard", time_bank=0.5)
    assert [fault.bot for fault in report.faults] == [f"{BOTS}:dawdling"] * 2
    assert all("time bank ran out" in fault.reason for fault in report.faults)
    assert not match("hard", "easy", time_bank=1e-9).faults


def test_the_report_gives_the_time_on_the_wall_and_the_cpu_apart(match):
    report = match("dawdling", "passing", games=1)
    assert report.longest_cpu_seconds < 0.3 <= report.median_move_seconds


def test_house_rules_reach_the_bots_the_records_and_a_replay(match, word_file, tmp_path):
    house_rules, out, names = {"target": 300, "bonus_cells": "shuffled"}, tmp_path / "out", {}
    report = match("hard", "raising", house_rules=house_rules, records=out)
    assert report.as_json()["house_rules"] == house_rules == records_in(out)[0]["house_rules"]
    with pytest.raises(KeyError):
        exec(report.faults[0].replay, names)
    assert names["view"].rules == report.faults[0].view.rules != BRIDGE
    result = CliRunner().invoke(app, ["verify", str(out), "--words", str(word_file)])
    assert f"bridge-1.1 with the house rules {json.dumps(house_rules)}" in result.output
    assert result.exit_code == 0


def test_a_bots_process_holds_no_game_and_cannot_call_a_timeout(match):
    [fault] = match("peeking", "timekeeper").faults
    assert (fault.bot, fault.action) == (f"{BOTS}:timekeeper", Action("timeout"))


def test_a_level_is_not_handed_the_seed_of_the_deal():
    handed = []

    class Spy:
        is_level = True

        def ask(self, view, seed):
            handed.append(seed)
            return Answer(Action("resign"))

    Referee(BRIDGE, small_list(), "", "secret", False, 20, None).play([Spy(), Spy()], 0)
    assert handed
    assert not any("secret" in seed for seed in handed)


def test_a_bot_that_cannot_load_leaves_older_records_alone(match, tmp_path):
    (tmp_path / "broken.py").write_text("import not_installed_anywhere")
    (out := tmp_path / "out").write_text("older games")
    with pytest.raises(Malformed, match=r"(?s)Cannot load .*line 1.*not_installed_anywhere"):
        match(f"{tmp_path / 'broken.py'}:choose", "hard", records=out)
    assert out.read_text() == "older games"


def test_a_lambda_is_refused_with_the_remedy(match):
    with pytest.raises(Malformed, match="top of a module"):
        match(lambda view: Action("pass"), "hard")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("mine.py hard", "mine.py:choose"),
        ("hard hard hard", "is for 2 seats, not 3"),
        ("hard hard hard --seats 2 --rules hex-1.0", "no more than there are seats"),
        ("easy medium hard expert easy", "add --round-robin"),
        ("easy hard --round-robin --sprt 0 5", "no --sprt"),
        ("easy hard --round-robin --seats 3", "two seats to a game"),
        ("easy hard HARD --round-robin", "hard is named again"),
        ("hard hard --rules chess", "bridge-1.1"),
        ("hard hard --lexicon family-3", "family-80"),
        ("hard hard --lexicon spanish-1 --language fr", "has its own"),
        ("hard hard --lexicon words --tiles missing.json", "Cannot read missing.json"),
        ("hard hard --lexicon words --tiles README.md", "not a tile set"),
        ("hard hard --sprt 10 0", "the lower first"),
        ("hard hard --sprt 0 nan", "the lower first"),
        ("hard hard --move-seconds 0", "above 0"),
        ("hard hard --time-bank 60+", "such as 300 or 300+5"),
        ("hard hard --time-bank 0+5", "A time bank must be above 0"),
        ("hard hard --house-rules target", "not JSON"),
        ('hard hard --house-rules {"bag_tiles":50}', "no house rule bag_tiles"),
        ('hard hard --house-rules {"handicap":[0,0,9]}', "needs 2 scores"),
    ],
)
def test_a_bad_argument_is_explained(arguments, message):
    result = CliRunner().invoke(app, ["arena", *arguments.split()])
    assert result.exit_code == 2
    assert message in result.output
