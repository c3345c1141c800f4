"""Full racks on boards of noise, as the analysis routes may be sent.

scripts/check_bounds.sh runs these against a build that checks every index.
"""

import itertools
import random

import pytest

from tests.engine.alphabets import SHAPES, invented
from tests.engine.table import BRIDGE, small_list
from wordnet_engine import RULES, HouseRules, Letter, Lexicon, Placement, TileSet, computer_action

pytestmark = pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")

# Runs of any length are words here, so a search goes as deep, and scores as high, as it can.
EVERY_LENGTH = Lexicon(
    "every length",
    ["Z" * length for length in range(2, 18)]
    + ["".join(word) for length in (2, 3, 4) for word in itertools.product("QZ", repeat=length)],
)
# The same with the dearest letters that a set can have, as the last of the most that it can have.
UNUSED = [Letter(chr(0x4E00 + number), 1, 0) for number in range(56)]
DEAREST = Lexicon(
    "dearest",
    EVERY_LENGTH,
    tiles=TileSet("dearest", "und", (*UNUSED, Letter("Q", 4, 99), Letter("Z", 90, 100))),
)


def noise(rules, rng, letters, tile_set):
    density = rng.choice([0.02, 0.1, 0.3, 0.6, 0.9])
    special = [tile for tile in rules.tile_counts if len(tile) > 1]
    tiles = []
    for cell in rules.grid.names:
        if rng.random() < density:
            tile = rng.choice(special) if special and rng.random() < 0.1 else rng.choice(letters)
            letter = rng.choice(letters) if tile in ("wild", "key") else None
            tiles.append(Placement(cell, tile, letter, rng.randrange(2)))
    return rules.board(tiles, tile_set)


def any_rack(rules, rng, letters):
    special = [t for t, count in rules.tile_counts.items() if len(t) > 1 for _ in range(count)]
    rack = rng.sample(special, min(len(special), rng.choice([0, 1, 2, 3, 7])))
    return rack + rng.choices(letters, k=rules.rack_size - len(rack))


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@pytest.mark.parametrize("lexicon", [small_list(), EVERY_LENGTH, DEAREST], ids=lambda each: each.id)
def test_the_best_plays_are_legal_and_the_same_with_or_without_counting(rules, lexicon):
    letters = "AAEEIOUDLNRSTBXY" if lexicon is small_list() else "ZZZZZZZQ"
    rng, checked = random.Random(rules.id + letters), 0
    for _ in range(25):
        board = noise(rules, rng, letters, lexicon.tiles)
        rack, seat = any_rack(rules, rng, letters), 1
        plays = list(rules.plays(board, rack, lexicon, seat=seat, limit=8))
        assert plays == list(rules.plays(board, rack, lexicon, seat=seat, limit=8, count=True))
        for play in plays:
            verdict = rules.judge(board, play.tiles, lexicon, seat=seat, rack=rack)
            assert (verdict.legal, verdict.score) == (True, play.score), (board, play)
        checked += len(plays)
    assert checked > 50


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@pytest.mark.parametrize("seed", range(2))
def test_the_expert_finishes_a_game_against_itself(rules, seed):
    game = rules.new_game(small_list(), str(seed), seats=rules.seat_counts[-seed])
    while game.outcome is None:
        action = computer_action(game.view(game.to_move), "expert", "any", effort=0.02)
        game, _ = game.apply(game.to_move, action)
    assert min(game.scores) > 0


@pytest.mark.parametrize("lexicon", [small_list(), DEAREST], ids=lambda each: each.id)
@pytest.mark.parametrize("target", [100, 2000])
@pytest.mark.parametrize("cells", [slice(40), slice(64, 104), slice(0, 160, 4)], ids=str)
def test_the_expert_finishes_a_game_with_the_most_and_dearest_bonuses(lexicon, target, cells):
    bonuses = tuple((cell, 100) for cell in BRIDGE.grid.names[cells])
    rules = BRIDGE.with_house_rules(HouseRules(target=target, bonus_cells=bonuses))
    game = rules.new_game(lexicon, "any")
    while game.outcome is None:
        action = computer_action(game.view(game.to_move), "expert", "any", effort=0.01)
        game, _ = game.apply(game.to_move, action)
    assert max(game.scores) >= 100


@pytest.mark.parametrize("rules", ["bridge-1.1", "hex-classic-1.0"])
@pytest.mark.parametrize("lexicon", [DEAREST, *map(invented, SHAPES)], ids=lambda each: each.id)
def test_the_expert_finishes_a_game_with_any_tile_set(rules, lexicon):
    game = RULES[rules].new_game(lexicon, "any")
    while game.outcome is None:
        action = computer_action(game.view(game.to_move), "expert", "any", effort=0.01)
        game, _ = game.apply(game.to_move, action)
    assert len(game.board) > 8
