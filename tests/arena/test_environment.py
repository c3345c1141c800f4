"""The PettingZoo environment."""

import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tests.engine.alphabets import invented
from tests.engine.table import BRIDGE, HEX, small_list
from tests.engine.wandering import wander
from tests.support.manual import examples
from wordnet_arena.learning import FEATURES, env, observe
from wordnet_engine import Action, IllegalAction, Malformed, computer_action

TABLES = [
    {"rules": "bridge-1.1"},
    {"rules": "bridge-1.0", "house_rules": {"bonus_cells": "shuffled"}, "plays": 1},
    {"rules": "hex-1.0", "plays": 5},
    {"rules": "hex-classic-1.0", "seats": 4, "plays": 5, "lexicon": invented("58 letters")},
]


# It gives this advice about any dictionary of arrays, but for those of its own games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("table", TABLES, ids=lambda table: table["rules"])
def test_it_passes_pettingzoos_own_tests(table):
    options = {"lexicon": small_list()} | table
    api_test(env(**options), num_cycles=60)
    seed_test(lambda: env(**options), num_cycles=20)


def same(one, other):
    return all(np.array_equal(one[name], other[name]) for name in one)


@pytest.mark.parametrize("rules", ["bridge-1.1", "hex-1.0"])
def test_an_observation_is_the_same_whatever_the_hidden_tiles_are(rules):
    game = env(rules, lexicon=small_list())
    game.reset(seed=1)
    for _ in range(4):
        game.step(0)
    agent, real = game.agent_selection, game.unwrapped._game
    seen, waiting = game.observe(agent), next(each for each in game.agents if each != agent)
    theirs = game.observe(waiting)
    assert not theirs["action_mask"].any() and not theirs["features"].any()
    game.unwrapped._game = game.view(agent).sample("other tiles")
    assert game.unwrapped._game.racks != real.racks
    assert same(game.observe(agent), seen)
    assert not same(game.observe(waiting), theirs)


def test_the_arrays_say_what_the_manual_says_they_do():
    board = HEX.board(
        [
            {"cell": "I9", "tile": "A", "seat": 0},
            {"cell": "I10", "tile": "wild", "letter": "T", "seat": 1},
        ]
    )
    view = HEX.new_game(small_list(), 0, seats=3, starter=1).view(1)
    view = replace(view, board=board, rack=(*"EEBCSS", "wild"), scores=(10, 20, 30))
    seen, actions = observe(view, 3)
    tiles = [each["tile"] for each in HEX.tiles()]
    cells = [each["name"] for each in HEX.as_json()["cells"]]
    position, play = seen["observation"].tolist(), view.plays(3)[2]
    assert position[:11] == [1, 1, 20, 30, 10, 7, 7, 7, *view.bag_sizes]
    assert position[11:-2] == [*map(view.rack.count, tiles), *(view.unseen[t] for t in tiles)]
    assert seen["board"][cells.index("I9"), :3].tolist() == [1, 1, 3]
    assert seen["board"][cells.index("I10"), :3].tolist() == [27, 20, 1]
    assert seen["board"][cells.index("A1")].tolist() == [0, 0, 0, 0, 1, 3]
    assert actions[2:] == [Action.play(play), Action("pass"), Action.exchange("E E B C S S")]
    assert seen["features"][2, :2].tolist() == [play.score, len(play.tiles)]
    assert dict(zip(FEATURES, seen["features"][3], strict=True)) == {
        "score": 0,
        "tiles_laid": 0,
        "vowels_kept": 2,
        "consonants_kept": 4,
        "repeats_kept": 2,
    }
    assert seen["leaves"][2].tolist() == [play.leave.count(tile) for tile in tiles]
    assert seen["leaves"][4].tolist() == [tile == "wild" for tile in tiles]
    assert {cells[n] for n in seen["covered"][2].nonzero()[0]} == {t.cell for t in play.tiles}


def test_shuffled_cells_are_those_of_the_game():
    shuffled = BRIDGE.with_house_rules({"bonus_cells": "shuffled"})
    cells = [each["name"] for each in BRIDGE.as_json()["cells"]]
    for seed in range(2):
        view = shuffled.new_game(small_list(), seed).view(0)
        bonuses = zip(cells, observe(view)[0]["board"][:, 3], strict=True)
        assert {pair for pair in bonuses if pair[1]} == set(view.details.bonus_cells)


def test_a_pass_in_bridge_keeps_the_rack_only_when_the_bag_is_low():
    view = BRIDGE.new_game(small_list(), 0, starter=0).view(0)
    kept = [observe(replace(view, bag_sizes=(n, n)))[0]["leaves"][20].sum() for n in (8, 7)]
    assert kept == [0, 8]


def test_every_action_that_the_mask_allows_is_legal():
    for game in wander("hex-1.0", 3, "challenge", 0).games[:-1]:
        seen, actions = observe(game.view(game.to_move), 2)
        assert seen["action_mask"].tolist() == [action is not None for action in actions]
        for action in filter(None, actions):
            game.apply(game.to_move, action)


@pytest.mark.parametrize(("seats", "rewards"), [(2, [1, -1]), (3, [1, -0.5, -0.5])])
def test_the_winner_gets_one_and_the_rewards_add_up_to_nothing(seats, rewards):
    game, got = env("hex-1.0", seats=seats, plays=1, lexicon=small_list()), {}
    game.reset(seed=0)
    for agent in game.agent_iter():
        _, got[agent], over, _, _ = game.last()
        if over:
            game.step(None)
        else:
            game.step(computer_action(game.view(agent), "hard", 0) if agent == "seat_0" else 1)
    assert [got[agent] for agent in game.possible_agents] == rewards


@pytest.mark.parametrize("action", [21, 22, -1, None, 0.5, "pass"])
def test_a_masked_action_is_refused_and_changes_nothing(action):
    game = env(lexicon=small_list(), render_mode="ansi")
    game.reset(seed=0)
    before = game.render()
    with pytest.raises(IllegalAction, match="action_mask"):
        game.step(action)
    assert game.render() == before
    game.step(np.int64(0))
    assert game.render() != before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rules": "chess"}, "a rule set"),
        ({"seats": 3}, "for 2 seats"),
        ({"plays": 0}, "from 1 to 10,000"),
        ({"lexicon": "latin"}, "latin"),
        ({"render_mode": "rgb_array"}, "ansi or human"),
    ],
)
def test_a_bad_option_is_explained(options, cause):
    with pytest.raises(Malformed, match=cause):
        env(**options)


def test_the_manuals_game_runs_to_its_end(capsys):
    exec(examples("docs/training-a-bot.md", "python")[0], {})
    assert sorted(capsys.readouterr().out.split()) == ["-1.0", "1.0", "seat_0", "seat_1"]


def test_without_the_extra_the_arena_loads_and_the_environment_says_what_to_install():
    code = "import sys; sys.modules |= dict.fromkeys(['numpy', 'pettingzoo']); import wordnet_arena"
    command = [sys.executable, "-c", f"{code}; import wordnet_arena.learning"]
    assert (
        'pip install ".[learning]"' in subprocess.run(command, capture_output=True).stderr.decode()
    )
