"""`wordnet-bot`, run as its users run it."""

import shlex
from contextlib import suppress

import psutil
import pytest
from wordnet_client import Client

from tests.python_client.programs import (
    ROOT,
    SOURCE,
    link_package,
    next_line,
    wait_until,
    wordnet_bot,
)
from tests.support.manual import need
from tests.support.server import PATIENCE

FAULTY = """
def choose(view):
    if view.turn == 1:
        raise LookupError("no idea")
    return view.plays(limit=1)[0]
"""


def offer(person, player_id, **options):
    opponents = [{"type": "player", "player_id": player_id}]
    return person.create_game(opponents=opponents, **options).id


def answer_to(person, game_id):
    wait_until(lambda: person.get_game(game_id).status != "waiting")
    first = person.list_events(game_id).events[-1]
    return first.decline_reason if first.type == "cancelled" else "accepted"


def test_by_default_it_takes_only_rematches_and_it_outlives_its_own_errors(
    server, guest, launch, tmp_path
):
    (tmp_path / "faulty.py").write_text(FAULTY)
    person, robot = guest(), guest()
    robot_id = robot.get_me().id
    shared = robot.join_game(offer(person, robot_id, starter=1)).id
    solo = robot.create_game(rules="hex-1.0", seed="canary", starter=0).id
    bot = wordnet_bot(launch, "faulty.py:choose", "--url", server.url, "--token", robot.token)

    wait_until(lambda: person.get_game(shared).turn == 2)
    wait_until(lambda: robot.get_game(solo, background=True).turn > 3)
    moves = [event.type for event in robot.list_events(solo).events if event.seat == 0]
    assert moves[:2] == ["pass", "play"]
    assert answer_to(person, offer(person, robot_id)) is None
    person.take_action(shared, {"type": "resign"})
    assert answer_to(person, person.request_rematch(shared).id) == "accepted"

    assert next_line(bot.stdout).endswith(f"is online, as player {robot_id}.")
    assert next_line(bot.stdout).startswith(f"Game {shared}: won. ")
    bot.terminate()
    errors = bot.communicate(timeout=PATIENCE)[1]
    assert f"Game {shared}, turn 1: It raised an exception" in errors
    assert "LookupError: no idea" in errors and 'faulty.py", line 4' in errors


def test_a_guest_enters_a_tournament_picks_its_offers_and_leaves_the_lobby(server, guest, launch):
    person = guest()
    person.create_account(f"host_{person.get_me().id}", "seven tiles in a row")
    cup = person.create_tournament("Cup", "swiss")
    options = ["--name=Robot", "--accept=rated", "--rules=hex-1.0", "--seek", "--turn-seconds=3999"]
    entry = ["--tournament", cup.id, "--invite", cup.invite]
    bot = wordnet_bot(launch, "easy", "--url", server.url, *options, *entry)
    assert next_line(bot.stdout) == "Entered Cup."
    [entrant] = person.get_tournament(cup.id).standings
    assert next_line(bot.stdout) == f"Robot is online, as player {entrant.player_id}."
    assert answer_to(person, offer(person, entrant.player_id)) == "rules"
    assert answer_to(person, offer(person, entrant.player_id, rules="hex-1.0")) == "rated"

    def sought():
        return [game for game in person.iter_lobby() if game.options.turn_seconds == 3999]

    wait_until(sought)
    person.cancel_tournament(cup.id)
    assert next_line(bot.stdout) == f"Tournament {cup.id}: cancelled."
    bot.terminate()
    assert (bot.communicate(timeout=PATIENCE), bot.returncode) == (("", ""), 0)
    assert not sought()


TIMED = """
def choose(view):
    print(view.seconds_left, view.bank_seconds, view.rules.house_rules.target, flush=True)
    return view.plays(limit=1)[0]
"""


def test_a_bot_is_told_its_time_and_the_house_rules_and_can_seek_a_bank(
    server, guest, launch, tmp_path
):
    (tmp_path / "timed.py").write_text(TIMED)
    person, robot = guest(), guest()
    terms = {"time_bank": {"seconds": 9000}, "house_rules": {"target": 200}, "starter": 1}
    robot.join_game(offer(person, robot.get_me().id, **terms))
    options = ["--token", robot.token, "--concurrency=2", "--seek", "--time-bank=3998+2"]
    options.append("--move-seconds=5000")
    bot = wordnet_bot(launch, "timed.py:choose", "--url", server.url, *options)
    turn, bank, target = map(float, next_line(bot.stderr).split())
    assert 800 < turn <= 899 and bank - turn >= 8101 and bank <= 9000 and target == 200
    sought = {"seconds": 3998, "increment": 2}
    wait_until(
        lambda: sought in [g.options.as_json().get("time_bank") for g in person.iter_lobby()]
    )
    bot.terminate()
    bot.wait(PATIENCE)


UNRULY = """
import os, sys, time

def choose(view):
    if view.turn == 1:
        time.sleep(1000)
    if view.turn == 3:
        sys.exit()
    if view.turn == 5:
        os._exit(9)
    return view.plays(limit=1)[0]
"""


def moves_of(robot, game_id):
    return [event.type for event in robot.list_events(game_id).events if event.seat == 0]


def test_a_move_that_hangs_exits_or_crashes_is_a_pass_and_the_bot_plays_on(
    server, guest, launch, tmp_path
):
    (tmp_path / "unruly.py").write_text(UNRULY)
    robot = guest()
    solo = robot.create_game(rules="hex-1.0", seed="canary", starter=0).id
    options = ["--url", server.url, "--token", robot.token, "--move-seconds=2"]
    bot = wordnet_bot(launch, "unruly.py:choose", *options)
    wait_until(lambda: len(moves_of(robot, solo)) >= 4)
    assert moves_of(robot, solo)[:4] == ["pass", "pass", "pass", "play"]
    children = psutil.Process(bot.pid).children()
    bot.terminate()
    errors = bot.communicate(timeout=PATIENCE)[1]
    for reason in ("turn 1: It gave no answer within 2 s", "SystemExit", "exit code 9"):
        assert reason in errors
    wait_until(lambda: all(map(has_ended, children)))
    assert children and bot.returncode == 0


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def test_the_javascript_example_plays_a_game_online(server, guest, launch):
    need("node")
    robot = guest()
    solo = robot.create_game(rules="hex-1.0", lexicon="spanish-1", seed="canary", starter=0).id
    command = shlex.join(["node", str(ROOT / "examples" / "leaves.mjs")])
    bot = wordnet_bot(launch, command, "--url", server.url, "--token", robot.token)
    wait_until(lambda: robot.get_game(solo, background=True).status == "finished")
    assert moves_of(robot, solo).count("play") > 5
    bot.terminate()
    assert bot.communicate(timeout=PATIENCE)[1] == ""


def test_a_guest_is_the_same_player_after_a_restart_but_not_twice_at_once(
    server, guest, launch, tmp_path
):
    host = guest()
    host.create_account(f"host_{host.get_me().id}", "seven tiles in a row")
    cup = host.create_tournament("Cup", "swiss")

    def enter():
        entry = ["--tournament", cup.id, "--invite", cup.invite]
        bot = wordnet_bot(launch, "easy", "--url", server.url, *entry)
        assert next_line(bot.stdout) == "Entered Cup."
        return bot, next_line(bot.stdout)

    (first, who), (_, copy) = enter(), enter()
    assert who != copy
    first.kill()
    first.wait()
    host.start_tournament(cup.id)
    assert enter()[1] == who
    assert len(host.get_tournament(cup.id).standings) == 2
    files = list(tmp_path.glob("state/wordnet-bot/*.token"))
    assert [file.stat().st_mode & 0o777 for file in files] == [0o600] * 2


def test_a_guest_that_is_gone_or_cannot_be_kept_is_a_new_one(server, launch, tmp_path):
    def visit(**variables):
        bot = wordnet_bot(launch, "easy", "--url", server.url, **variables)
        who = next_line(bot.stdout)
        bot.terminate()
        return who, bot.communicate(timeout=PATIENCE)[1]

    who, _ = visit()
    [file] = tmp_path.glob("state/wordnet-bot/*.token")
    with Client(server.url, file.read_text(), trust_env=False) as client:
        client.delete_me()
    other, warning = visit()
    assert other != who and "no longer knows" in warning
    third, warning = visit(XDG_STATE_HOME=str(file))
    assert "is online" in third and "cannot be kept" in warning


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["nowhere.py:choose"], "There is no file nowhere.py."),
        (["./nowhere"], "It cannot be run"),
        (["hard", "--move-seconds=nan"], "above 0"),
        (["hard", "--rules=chess"], "Expected a rule set"),
        (["hard", "--rated"], "need --seek"),
        (["hard", "--seek", "--time-bank=5m"], "300+5"),
        (["hard", "--token=wrong"], "401 unauthenticated"),
    ],
)
def test_it_says_what_is_wrong_without_a_traceback(server, launch, arguments, complaint):
    bot = wordnet_bot(launch, *arguments, "--url", server.url)
    errors = bot.communicate(timeout=PATIENCE)[1]
    assert complaint in errors and "Traceback" not in errors and bot.returncode


def test_without_the_engine_it_says_what_to_install(server, launch, tmp_path):
    for name in ("httpx", "pydantic"):
        link_package(name, tmp_path)
    path = f"{tmp_path}:{SOURCE}"
    bot = wordnet_bot(launch, "hard", "--url", server.url, python=["-S"], PYTHONPATH=path)
    [line] = bot.communicate(timeout=PATIENCE)[1].splitlines()
    assert "needs the engine" in line and "pip install ." in line and bot.returncode == 1
