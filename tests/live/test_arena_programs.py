"""Bots that are programs, spoken to in lines of JSON."""

import json
import os
import re
import shlex
import sys
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

import psutil
import pytest

from tests.engine.alphabets import invented
from tests.engine.table import BRIDGE, HEX, small_list
from tests.support.manual import ROOT, examples, need, run_shell
from wordnet_arena import BotProcess, Program, messages, run_arena
from wordnet_arena.names import read_bot
from wordnet_engine import Action, Malformed, View

PAGE = "docs/bot-programs.md"
VIEW = HEX.new_game(small_list(), "programs", starter=0).view(0)


def python(*arguments):
    return shlex.join([sys.executable, "-S", *map(str, arguments)])


def each_turn(code):
    return python(Path(__file__).with_name("program.py"), code)


@pytest.mark.parametrize(
    ("name", "is_program"),
    [
        ("node mine.mjs", True),
        ("./mine", True),
        ("python3 mine.py", True),
        ("./mine --server localhost:80", True),
        ("my class/mine.py:choose", False),
        ("C:\\class\\mine.py:choose", False),
        ("package.module:Bot.choose", False),
        ("Hard", False),
    ],
)
def test_a_command_is_told_from_a_function_and_a_level(name, is_program):
    assert isinstance(read_bot(name), Program) == is_program


@pytest.mark.parametrize(
    "view", [VIEW, BRIDGE.new_game(invented("long letters"), 0, starter=1).view(1)]
)
def test_a_program_is_sent_its_view_with_the_best_plays(view, capfd):
    with Program(each_turn("sys.stderr.write(line); say(**greedy(turn))")) as program:
        assert program(view) == program(view) == Action.play(view.plays(1)[0])
    turn = json.loads(capfd.readouterr().err.splitlines()[0])
    assert {each.name for each in fields(View)} - turn.keys() == {"to_move", "outcome"}
    assert (tuple(turn["rack"]), turn["unseen"]) == (view.rack, view.unseen)
    assert [tuple(each["leave"]) for each in turn["plays"]] == [p.leave for p in view.plays(3)]
    assert turn.keys() - {"type"} <= set(re.findall(r"`(\w+)`", (ROOT / PAGE).read_text("utf-8")))


def test_a_program_may_ask_questions_before_it_acts(capfd):
    code = """
play, passing = greedy(turn), {"type": "pass"}
print(json.dumps([
    ask(type="preview", tiles=play["tiles"]),
    ask(type="preview", tiles=[{"cell": "A1", "tile": "Q"}]),
    ask(type="win_chances", actions=[play, passing], seed=7, effort=0.1),
    ask(type="rules"),
    ask(type="words"),
]), file=sys.stderr)
print()
say(type="exchange", tiles=turn["rack"][:2])
"""
    with Program(each_turn(code)) as program:
        assert program(VIEW) == Action.exchange(VIEW.rack[:2])
    legal, illegal, chances, rules, words = answers = json.loads(capfd.readouterr().err)
    best = VIEW.plays(1)[0]
    assert {each["type"] for each in answers} == messages.QUESTIONS.keys()
    assert (legal["legal"], legal["score"], illegal["legal"]) == (True, best.score, False)
    assert {"words", "breakdown", "violations"} <= legal.keys()
    assert chances["chances"] == VIEW.win_chances([best, Action("pass")], 7, 0.1)
    assert (len(rules["cells"]), words["words"]) == (217, list(small_list()))


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (each_turn("print('thinking', flush=True)"), "printed 'thinking'.*standard error"),
        (each_turn("print('[' * 100_000, flush=True)"), "not a JSON object"),
        (each_turn("while True: print(end='x' * 9999)"), "not a JSON object"),
        (each_turn("say(type=['play'])"), "with a `type`"),
        (each_turn("say(type='dance')"), "Expected an action"),
        (each_turn("say(type='play')"), "needs a list of tiles"),
        (each_turn("say(type='play', tiles=[{'cell': 7}])"), "cell"),
        (each_turn("say(type='preview', tiles=[None])"), "cell"),
        (each_turn("say(type='win_chances', actions=['pass'])"), "a list of actions"),
        (each_turn("say(type='win_chances', actions=[], effort='1')"), "must be a number"),
        (each_turn("say(type='win_chances', actions=[], seed=[])"), "seed"),
        (each_turn("say(type='win_chances', actions=[{'type': 'resign'}])"), "can be rated"),
        (each_turn("sys.exit(5)"), "exit code 5"),
        (python("-c", """print('{"type": "pass"}')"""), "first line must be"),
        (python("-c", """print('{"type": "ready", "plays": -1}')"""), "from 0 to 10,000"),
        ("./nowhere.py", "cannot be run: No such file.*mine.py:choose"),
        ("node 'unclosed", "Cannot read the command"),
    ],
    ids=lambda each: each[-30:],
)
def test_a_breach_of_the_protocol_is_explained(command, reason):
    with pytest.raises(Malformed, match=reason), Program(command) as program:
        program(VIEW)


def test_a_program_that_hangs_or_says_too_much_is_ended_and_started_afresh(tmp_path):
    code = f"""
open({str(tmp_path / "pid")!r}, "w").write(str(__import__("os").getpid()))
if turn["turn"] == 2:
    say(type="exchange", tiles=["pivot"] * 7), say(type="resign")
elif turn["turn"] == 3:
    say(**greedy(turn))
"""
    with closing(BotProcess(each_turn(code))) as bot:
        assert "within 0.5 s. Does it flush" in bot.ask(replace(VIEW, seconds_left=0.5)).trouble
        hung = int((tmp_path / "pid").read_text())
        assert "illegal" in bot.ask(replace(VIEW, turn=2)).trouble
        assert not psutil.pid_exists(hung) or psutil.Process(hung).status() == "zombie"
        assert bot.ask(replace(VIEW, turn=3)).action == Action.play(VIEW.plays(1)[0])


def test_a_programs_fault_loses_the_game_and_can_be_replayed():
    command = each_turn("say(**greedy(turn)) if turn['turn'] < 3 else sys.exit(4)")
    report = run_arena(command, "hard", games=1, lexicon=small_list())
    [fault] = report.faults
    assert (fault.bot, fault.reason) == (command, "Its process ended, with exit code 4.")
    assert (report.win_rate, report.as_json()["median_cpu_seconds"]) == (0, None)
    with pytest.raises(Malformed, match="exit code 4"):
        exec(fault.replay, {"lexicon": small_list()})


def test_the_first_program_of_the_manual_wins(tmp_path):
    need("node")
    (tmp_path / "greedy.mjs").write_text(*examples(PAGE, "js"))
    printed = run_shell(*examples(PAGE, "sh"), tmp_path, dict(os.environ))
    assert printed[0].startswith("node greedy.mjs won 100.0% of 4 games")


def test_the_actions_in_the_manual_are_actions():
    [lines] = examples(PAGE, "json")
    actions = [Action.from_json(json.loads(line)) for line in lines.splitlines()]
    assert {action.type for action in actions} == set(HEX.action_types)
