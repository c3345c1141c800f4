"""What sets the expert apart. Its win rates are measured by `wordnet arena`, not here."""

import json
import random
import shutil
import statistics
import subprocess
import sys
from bisect import bisect_left
from collections import Counter
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

import wordnet_engine
from tests.engine.alphabets import CYRILLIC, invented, renamed
from tests.engine.table import owned, small_list
from wordnet_engine import COMPILED, RULES, Action, Lexicon, computer_action
from wordnet_engine.bridge import expert as bridge_expert
from wordnet_engine.bridge.expert import WEIGHTS
from wordnet_engine.bridge.leave_values import TABLE as BRIDGE_TABLE
from wordnet_engine.bridge.sampling import known_tiles
from wordnet_engine.bridge.simulation import BridgeSimulation
from wordnet_engine.bridge.word_odds import WordOdds
from wordnet_engine.hex import expert as hex_expert
from wordnet_engine.hex.leave_values import TABLE as HEX_TABLE
from wordnet_engine.hex.packing import pack, unpack
from wordnet_engine.hex.simulation import HexSimulation
from wordnet_engine.hex.tempo import LAID, USUAL_POINTS, Tempo
from wordnet_engine.lexicon.alphabet import ENGLISH
from wordnet_engine.search.leave_model import read_rows
from wordnet_engine.search.leaves import LeaveTable
from wordnet_engine.search.symbols import symbols_of as symbols_in

BRIDGE_LEAVES = LeaveTable(read_rows(BRIDGE_TABLE), ENGLISH)
HEX_LEAVES = LeaveTable(read_rows(HEX_TABLE), ENGLISH)


def symbols_of(tiles):
    return symbols_in(tiles, ENGLISH)


def view_of(rules, board, rack, lexicon, **changes):
    view = RULES[rules].new_game(lexicon, "any", starter=0).view(0)
    return replace(view, board=view.rules.board(board), rack=tuple(rack.split()), **changes)


def hex_simulation(
    board, lexicon, rack, unseen, rack_sizes, bag_size, candidates=1, seed=0, scores=None
):
    tempo = Tempo(len(rack_sizes))
    made = HexSimulation(board, lexicon._graph(), 0, HEX_LEAVES, tempo, candidates, 0, 1.8, seed)
    made.begin(symbols_of(rack), symbols_of(unseen), scores or (0, 0), rack_sizes, bag_size)
    return made


def hex_ending(rules, seed, seats, bag_size):
    game = RULES[rules].new_game(Lexicon.family(), seed, seats=seats)
    while len(game.bags[0]) > bag_size:
        game, _ = game.apply(game.to_move, computer_action(game.view(game.to_move), "hard", ""))
    return game


def finish(game, seat, level, effort=1):
    while game.outcome is None:
        view = game.view(game.to_move)
        action = computer_action(view, level if view.seat == seat else "hard", "", effort)
        game, _ = game.apply(view.seat, action)
    return game


def tiles_of(view, level):
    return " ".join(map(str, computer_action(view, level, "any").tiles))


def test_the_bridge_expert_takes_a_win_that_is_there():
    board = owned("A1=C B1=A C1=T", 0) + owned("K13=D L13=O M13=G", 1)
    view = view_of("bridge-1.1", board, "A E I N R S T L", Lexicon.family(), turn=12)
    best = view.plays(1)[0].score
    view = replace(view, scores=(500 - best, 499))
    assert view.preview(computer_action(view, "expert", "any").tiles).score == best


def test_the_bridge_expert_does_not_hand_over_the_bridge():
    """Either word reaches 500, but after the longer one a vowel on F2 bridges and wins."""
    lexicon = Lexicon("few", ["CAT", "CATS", "CATSUP", "DOG", *(f"P{v}D" for v in "AEIOU")])
    board = owned("A1=C B1=A C1=T", 0) + owned("F3=D G3=O H3=G", 1)
    view = view_of("bridge-1.1", board, "S U P V V W W Z", lexicon, turn=11, scores=(490, 460))
    assert tiles_of(view, "hard") == "D1=S E1=U F1=P"
    assert tiles_of(view, "expert") == "D1=S"


@pytest.mark.parametrize("seed", "abcde")
def test_what_the_bridge_expert_infers_of_the_other_rack_is_true(seed):
    game, inferred = RULES["bridge-1.1"].new_game(Lexicon.family(), seed), []
    while game.turn <= 6:
        view = game.view(game.to_move)
        inferred.append(known_tiles(view, 1 - view.seat)[0])
        assert not Counter(inferred[-1]) - Counter(game.racks[1 - view.seat])
        game, _ = game.apply(view.seat, computer_action(view, "medium", seed))
    assert len(inferred[0]) == 8
    assert inferred[2]


def test_the_hex_expert_does_not_spend_a_wild_for_a_point():
    lexicon = Lexicon("few", ["TEN", "TENT", "TENTHS"])
    board, actions = "I9=T I10=E I11=N", ("play", "pass", "resign")
    view = view_of("hex-1.0", board, "S T wild B A D M", lexicon, allowed_actions=actions)
    assert tiles_of(view, "hard") == "I12=T I13=wild:H I14=S"
    assert tiles_of(view, "expert") == "I12=T"


@pytest.mark.parametrize("rules", ["hex-1.0", "hex-classic-1.0"])
def test_with_the_bag_empty_the_hex_expert_gains_on_the_highest_score(rules):
    def final_lead(game, level):
        scores = finish(game, game.to_move, level).scores
        return scores[game.to_move] - scores[1 - game.to_move]

    endings = [hex_ending(rules, seed, 2, 0) for seed in "abcdef"]
    gains = [final_lead(game, "expert") - final_lead(game, "hard") for game in endings]
    assert min(gains) >= 0 and sum(gains) > 30, gains


@pytest.mark.parametrize("seats", [3, 4])
def test_the_hex_expert_wins_more_level_endings_at_a_full_table_than_the_highest_score(seats):
    wins = Counter()
    for seed in range(30):
        game = hex_ending("hex-1.0", seed, seats, 7)
        seat = game.to_move
        game = replace(game, scores=tuple(200 - 12 * (each == seat) for each in range(seats)))
        for level in ("expert", "hard"):
            wins[level] += seat in finish(game, seat, level, 0.05).outcome.winners
    assert wins["expert"] >= wins["hard"] + 2, wins


@pytest.mark.parametrize("rules", ["hex-1.0", "hex-classic-1.0"])
@pytest.mark.parametrize("seed", "abc")
def test_the_narrowest_win_that_a_hex_plan_promises_comes_true(rules, seed):
    game = hex_ending(rules, seed, 2, 0)
    seat, (play,) = game.to_move, game.view(game.to_move).plays(1)

    def with_score(score):
        return replace(game, scores=(score, 200) if seat == 0 else (200, score))

    def is_promised(score):
        return with_score(score).view(seat).win_chances([play], 0) == [1]

    game, _ = with_score(bisect_left(range(400), True, key=is_promised)).apply(
        seat, Action.play(play)
    )
    assert finish(game, seat, "expert").outcome.winners == (seat,)


def test_in_hex_every_rival_takes_its_turn_and_counts():
    """We pass. The next seat makes QUIZS, and the last goes out with ZOOS, if that is a word."""
    board = RULES["hex-1.0"].board("E2=Q E3=U E4=I E5=Z I9=Z I10=O I11=O")

    def chance(words):
        lexicon = Lexicon("few", words)
        simulation = hex_simulation(board, lexicon, "V", "SSS", (1, 2, 1), 0, scores=(50, 0, 45))
        simulation.look_ahead(100, 1, 1)
        return simulation.win_chance(0, 1, 0, 0, 1)

    assert chance(["QUIZS", "ZOOS"]) < 0.2 < 0.6 < chance(["QUIZS"])


def test_in_hex_each_close_rival_lowers_the_chance():
    view = RULES["hex-1.0"].new_game(Lexicon.family(), "any", seats=4, starter=0).view(0)
    tables = [(200, 200, 0, 0), (200, 200, 200, 0), (200, 200, 200, 200)]
    one, two, three = (
        replace(view, scores=each).win_chances(view.plays(1), 0, effort=30)[0] for each in tables
    )
    assert one > two + 0.05 > three + 0.1


@pytest.mark.parametrize(("bag_size", "sizes"), [(9, [7, 7]), (0, [5, 2, 7]), (20, [7, 7, 7, 7])])
def test_the_points_to_come_are_those_of_the_game_with_no_board(bag_size, sizes):
    rng, seats, points = random.Random(0), len(sizes), Counter()
    for _ in range(4000):
        bag, racks, mover = bag_size, list(sizes), 0
        while all(racks):
            points[mover] += USUAL_POINTS[racks[mover]] / 4000
            shares = LAID[racks[mover]]
            (laid,) = rng.choices(range(1, len(shares) + 1), shares)
            racks[mover] -= laid - min(laid, bag)
            bag, mover = max(0, bag - laid), (mover + 1) % seats
    packed = sum(size << 3 * seat for seat, size in enumerate(sizes))
    expected = [Tempo(seats).to_come(bag_size, packed, seat) for seat in range(seats)]
    assert expected == pytest.approx([points[seat] for seat in range(seats)], abs=0.6)


def test_hex_candidates_that_share_the_replies_meet_the_same_ones():
    game, compared = RULES["hex-1.0"].new_game(Lexicon.family(), "sharing"), 0

    def simulation(view, seed):
        unseen, bag_size = Counter(view.unseen).elements(), view.bag_sizes[0]
        return hex_simulation(
            view.board, view.lexicon, view.rack, unseen, (7, 7), bag_size, 1, seed
        )

    while len(game.bags[0]) > 7:
        view = game.view(game.to_move)
        for seed in range(5):
            sharing, alone = simulation(view, seed), simulation(view, seed)
            sharing.find_candidates(False)
            found = sharing.candidates
            play = (found.score(0), found.leave(0), *pack(unpack(found, 0, ENGLISH), ENGLISH))
            assert sharing.win_chance(*play, 2) == alone.win_chance(*play, 2)
            compared += 1
        game, _ = game.apply(view.seat, computer_action(view, "hard", "any"))
    assert compared > 50


def test_in_hex_what_the_rival_is_left_with_counts_against_us():
    board, lexicon = RULES["hex-1.0"].board("I9=T I10=E I11=N"), Lexicon("few", ["TEN"])

    def chance(tile):
        simulation = hex_simulation(board, lexicon, "A", tile * 50, (1, 1), 40)
        return simulation.win_chance(0, 1, 0, 0, 1)

    assert chance("X") < chance("U") - 0.05


def test_in_bridge_what_the_rival_is_left_with_counts_against_us():
    """Both racks can only make DOGS."""
    rules, lexicon = RULES["bridge-1.1"], Lexicon("few", ["CAT", "DOG", "DOGS"])
    board = rules.board(owned("A1=C B1=A C1=T", 0) + owned("J13=D K13=O L13=G", 1))

    def chance(rack):
        odds = WordOdds(lexicon._graph(), ENGLISH)
        simulation = BridgeSimulation(board, 500, odds, BRIDGE_LEAVES, WEIGHTS, 0, 1, 2)
        for seat, held in enumerate(["V", rack]):
            simulation.seat(seat, rules._start_numbers[seat], 100, symbols_of(held), b"")
        simulation.begin(0, 5, 0)
        return simulation.win_chance(0, 0, 0, 0, 1)

    assert chance("SER") < chance("SQJ") - 0.02


def test_going_out_of_hex_is_no_guess_though_tiles_are_hidden():
    rules, lexicon = RULES["hex-1.0"], Lexicon("few", ["TEN", "TENT"])
    view = rules.new_game(lexicon, "any", seats=3, starter=0).view(0)
    view = replace(view, board=rules.board("I9=T I10=E I11=N"), rack=("T",), bag_sizes=(0, 0, 0))
    (play,) = view.plays()
    for lead, chance in ((1, 1), (-1, 0)):
        assert replace(view, scores=(lead, play.score, 0)).win_chances([play], 0) == [chance]


def equity_by(table):
    """A play's equity, worked out afresh from a table of leave values."""
    rows = [line.split() for line in table.strip().splitlines()]
    singles = {row[0]: int(row[1]) for row in rows}
    pairs = {
        frozenset((row[0], other)): int(value)
        for row in rows
        for other, value in zip(singles, row[2:], strict=False)
    }

    def equity(play):
        tenths = sum(singles[tile] for tile in play.leave)
        tenths += sum(pairs[frozenset(pair)] for pair in combinations(play.leave, 2))
        return play.score + (tenths + 5) // 10

    return equity


@pytest.mark.parametrize("model", [bridge_expert.LEAVES, hex_expert.LEAVES], ids=["bridge", "hex"])
def test_leaves_estimated_from_the_words_are_close_to_those_learned_by_play(model):
    lexicon, table = renamed(Lexicon.built_in("family-1"), CYRILLIC)
    learned = read_rows(HEX_TABLE if model is hex_expert.LEAVES else BRIDGE_TABLE)
    estimated = model.estimate(lexicon)
    assert list(estimated) == [tile.translate(table) for tile in learned]
    rng, bag = random.Random(0), list(Counter(ENGLISH.counts).elements())
    leaves = [sorted(map(ord, rng.sample(bag, 4))) for _ in range(500)]

    def values(rows):
        rows = dict(enumerate(rows.values(), ord("A")))
        return [
            sum(rows[tile][0] for tile in leave)
            + sum(rows[later][1 + first - ord("A")] for first, later in combinations(leave, 2))
            for leave in leaves
        ]

    assert statistics.correlation(values(estimated), values(learned)) > 0.9


def bridge_candidates(view):
    starts = [view.rules.grid.index[view.rules.side(seat)["start"]] for seat in (0, 1)]
    simulation = BridgeSimulation(
        view.board, 500, WordOdds(view.lexicon._graph(), ENGLISH), BRIDGE_LEAVES, WEIGHTS, 0, 1, 0
    )
    simulation.seat(0, starts[view.seat], 0, symbols_of(view.rack), b"")
    simulation.begin(view.seat, view.turn, 0)
    simulation.find_candidates()
    return simulation.candidates


def hex_candidates(view):
    simulation = hex_simulation(view.board, view.lexicon, view.rack, "E" * 100, (7, 7), 93, 3)
    simulation.find_candidates(False)
    return simulation.candidates


@pytest.mark.parametrize(
    ("rules", "candidates_of", "table"),
    [("bridge-1.1", bridge_candidates, BRIDGE_TABLE), ("hex-1.0", hex_candidates, HEX_TABLE)],
    ids=["bridge", "hex"],
)
def test_the_bounds_skip_no_play_with_a_valuable_leave(rules, candidates_of, table):
    game, pruned = RULES[rules].new_game(Lexicon.family(), "leaves"), 0
    for _ in range(10):
        # These letters make more plays than the candidates have room for.
        view = game.view(game.to_move)
        view = replace(view, rack=(*"AERST", *view.rack[5:]))
        found = candidates_of(view)
        found.sort()
        kept = [found.equity(entry) for entry in range(found.size) if found.score(entry)]
        every = sorted(map(equity_by(table), view.plays(None)), reverse=True)
        assert kept == every[: len(kept)]
        pruned += len(kept) < len(every)
        game, _ = game.apply(view.seat, computer_action(game.view(view.seat), "medium", "any"))
    assert pruned > 2


@pytest.mark.parametrize("rules", ["bridge-1.1", "hex-1.0"])
def test_a_seeded_game_repeats(rules):
    def game_of_experts():
        game, actions = RULES[rules].new_game(small_list(), "again"), []
        while game.outcome is None and game.turn < 9:
            actions.append(computer_action(game.view(game.to_move), "expert", "again", 0.1))
            game, _ = game.apply(game.to_move, actions[-1])
        return actions

    assert game_of_experts() == game_of_experts()


OPENING = """
import json
from wordnet_engine import COMPILED, RULES, Lexicon, TileSet, computer_action, make_puzzle

words, tiles = json.loads(input())
lexicon = Lexicon("few", words, tiles=TileSet.from_json(tiles))
seen, puzzles = [], []
for rules in ("bridge-1.1", "hex-classic-1.0"):
    game = RULES[rules].new_game(lexicon, "both ways")
    for level in ("hard", "hard", "expert", "hard", "expert"):
        view = game.view(game.to_move)
        action = computer_action(view, level, "both ways", effort=0.004)
        seen.append([action.as_json(), view.plays(5, count=True).as_json()])
        game, _ = game.apply(game.to_move, action)
    puzzle = make_puzzle(RULES[rules], lexicon, "both ways", budget=6_000_000)
    puzzles.append(puzzle and puzzle.as_json())
print(json.dumps([COMPILED, seen, puzzles]))
"""


ENDINGS = """
import json
from wordnet_engine import COMPILED, RULES, Lexicon, computer_action

words, snapshots = json.loads(input())
seen = []
for snapshot in snapshots:
    game = RULES["hex-classic-1.0"].restore(snapshot, Lexicon("few", words))
    view = game.view(game.to_move)
    action = computer_action(view, "expert", "both ways", effort=0.002)
    seen.append([action.as_json(), view.win_chances([action], 0, effort=0.05)])
print(json.dumps([COMPILED, seen]))
"""
needs_a_compiler = pytest.mark.skipif(not COMPILED, reason="the engine is not compiled")


def both_ways(program, given, folder):
    """What a program prints when the engine is compiled, and when it is not."""
    source = Path(wordnet_engine.__file__).parent
    built = shutil.ignore_patterns("*.so", "*.pyd", "*.graphs")
    shutil.copytree(source, folder / source.name, ignore=built)
    command, given = [sys.executable, "-c", program], json.dumps(given).encode()
    (was_compiled, *fast), (still_compiled, *slow) = (
        json.loads(subprocess.check_output(command, input=given, cwd=cwd))
        for cwd in (source.parent, folder)
    )
    assert (was_compiled, still_compiled) == (True, False)
    return fast, slow


@needs_a_compiler
@pytest.mark.parametrize("lexicon", [small_list(), invented("31 letters")], ids=["English", "wide"])
def test_the_engine_chooses_alike_when_it_runs_interpreted(tmp_path, lexicon):
    words = [word for word in lexicon if len(word) <= 4]
    (fast, puzzles), slow = both_ways(OPENING, [words, lexicon.tiles.as_json()], tmp_path)
    assert slow == [fast, puzzles]
    assert any(puzzles)
    assert sum(plays["total"] for _, plays in fast) > 100


@needs_a_compiler
def test_hex_endings_go_alike_when_the_engine_runs_interpreted(tmp_path):
    words, snapshots = [word for word in Lexicon.family() if len(word) <= 3], []
    for seats, tiles_left in ((2, 9), (3, 16)):
        game = hex_ending("hex-classic-1.0", "a", seats, 0)
        while sum(map(len, game.racks)) > tiles_left:
            view = game.view(game.to_move)
            game, _ = game.apply(view.seat, computer_action(view, "hard", ""))
        snapshots.append(game.snapshot())
    (fast,), (slow,) = both_ways(ENDINGS, [words, snapshots], tmp_path)
    assert slow == fast
    assert [action["type"] for action, _ in fast] == ["play", "play"]
