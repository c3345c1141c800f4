"""Puzzles are worth solving, the same for a seed, and bounded work on any word list."""

import json
import pickle
import statistics
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise

import pytest

from tests.engine.alphabets import SHAPES, invented
from tests.engine.puzzle_faults import answer_faults, faults, legal_plays
from tests.engine.table import (
    BRIDGE,
    HEX,
    PASS,
    RESIGN,
    SPECIAL,
    bridge_board,
    line,
    small_list,
    words,
)
from tests.engine.test_hostile_positions import DEAREST, EVERY_LENGTH
from tests.engine.wandering import wander
from wordnet_engine import (
    RULES,
    THEMES,
    Action,
    Lexicon,
    Malformed,
    Puzzle,
    Record,
    TooComplex,
    daily_round,
    make_puzzle,
    make_puzzles,
)
from wordnet_engine.lexicon.packaged import all_offensive_words
from wordnet_engine.puzzles import finder, manners
from wordnet_engine.puzzles.features import themes_of

BOTH_GAMES = pytest.mark.parametrize("rules", [BRIDGE, HEX], ids=["bridge", "hex"])
FAMILY = Lexicon.family()
SHUFFLED = BRIDGE.with_house_rules({"bonus_cells": "shuffled", "target": 700})
SHORT = HEX.with_house_rules({"bag_tiles": 60, "handicap": [0, 10, 20]})


@cache
def batch(rules, lexicon=FAMILY, count=12):
    return list(islice(make_puzzles(rules, lexicon, "batch"), count))


@pytest.mark.parametrize("rules", [*RULES.values(), SHUFFLED, SHORT], ids=repr)
def test_puzzles_are_right_and_worth_solving(rules):
    puzzles = batch(rules)
    assert len({puzzle.board for puzzle in puzzles}) == 12
    for puzzle in puzzles[:6]:
        assert not list(faults(puzzle, FAMILY, slowly=False))
        assert puzzle.rules.house_rules == rules.house_rules
        assert (puzzle.turn, len(puzzle.rack)) == (None, rules.rack_size)


@BOTH_GAMES
def test_the_slow_generator_finds_no_better_play(rules):
    puzzle = next(each for each in batch(rules) if set(each.rack).isdisjoint(SPECIAL))
    assert not list(faults(puzzle, FAMILY, slowly=True))


@BOTH_GAMES
def test_the_checker_notices_a_wrong_answer_and_a_wrong_theme(rules):
    puzzle = batch(rules)[0]
    found = list(faults(replace(puzzle, best=puzzle.best[-1:]), FAMILY, slowly=False))
    assert {"its plays are not the best", "a play of other words comes within 15%"} <= {*found}
    [fault] = faults(replace(puzzle, themes=THEMES), FAMILY, slowly=False)
    assert fault.startswith("its themes are")


@pytest.mark.parametrize(
    ("rules", "theme"), [(rules, theme) for rules in (BRIDGE, HEX) for theme in rules.themes]
)
def test_a_puzzle_has_the_theme_that_was_asked_for(rules, theme):
    puzzle = make_puzzle(rules, FAMILY, 0, theme=theme)
    assert theme in puzzle.themes
    assert not list(faults(puzzle, FAMILY, slowly=False))


def test_each_theme_is_of_some_game_and_in_order():
    assert " ".join(THEMES) == "bridge bonus hook parallel long_word wild key pivot"
    assert (BRIDGE.themes, HEX.themes) == (THEMES[:5], THEMES[1:])


CAT = bridge_board(blue="A1=C B1=A C1=T")
HORSE = HEX.board(line("hex", "I7", "down", "HORSE"))


@pytest.mark.parametrize(
    ("rules", "board", "play", "themes"),
    [
        (BRIDGE, CAT, "D1=S", ""),
        (BRIDGE, CAT, "D1=S D2=O", "hook"),
        (BRIDGE, CAT, "C2=O C3=O", "bonus"),
        (BRIDGE, CAT, "B2=T C2=O", "parallel"),
        (BRIDGE, CAT, "A2=A A3=B A4=B A5=A A6=G A7=E", "long_word"),
        (BRIDGE, CAT, "A2=A A3=B A4=I A5=N A6=S", ""),
        (BRIDGE, bridge_board("A1=C B1=A C1=T", "C3=P"), "C2=O", "bridge"),
        (HEX, HORSE, "I12=wild:S", "wild"),
        (HEX, HORSE, "I12=S J12=O", "hook"),
        (HEX, HORSE, "J10=O J11=X", "bonus parallel"),
        (HEX, HORSE, "J10=wild:O J11=X", "parallel wild"),
        (HEX, HORSE, "L11=S L12=key:K L13=Y", "bonus key"),
        (HEX, HORSE, "I12=pivot J12=F K12=L L12=Y", "bonus long_word pivot"),
        (HEX, HORSE, "I12=pivot J12=S", "pivot"),
    ],
)
def test_the_themes_of_a_play(rules, board, play, themes):
    verdict = rules.judge(board, play, FAMILY)
    assert themes_of(board, Action.play(play).tiles, verdict, FAMILY) == tuple(themes.split())


@pytest.mark.parametrize(
    ("rules", "options", "cause"),
    [
        (BRIDGE, {"theme": "pivot"}, "a theme of Bridge .* got 'pivot'"),
        (HEX, {"theme": "bridge"}, "a theme of Hex"),
        (HEX, {"theme": ""}, "a theme of Hex"),
        (HEX, {"near": float("nan")}, "a rating"),
        (HEX, {"budget": -1}, "budget"),
    ],
)
def test_a_bad_request_is_explained(rules, options, cause):
    with pytest.raises(Malformed, match=cause):
        make_puzzle(rules, FAMILY, 0, **options)


@BOTH_GAMES
def test_the_seed_alone_decides_the_puzzles(rules):
    first = batch(rules)[0]
    assert make_puzzle(rules, FAMILY, "batch") == first != make_puzzle(rules, FAMILY, "another")
    few = list(make_puzzles(rules, FAMILY, "batch", budget=8_000_000))
    assert 0 < len(few) < 12
    assert few[:-1] == batch(rules)[: len(few) - 1]


@BOTH_GAMES
def test_a_puzzle_comes_near_the_rating_that_was_asked_for(rules):
    for near in (1000, 1500, 2000):
        ratings = [make_puzzle(rules, FAMILY, seed, near=near).rating for seed in range(3)]
        assert abs(statistics.median(ratings) - near) <= 150
    assert make_puzzle(rules, FAMILY, 0, near=-5000, budget=10_000_000)


@BOTH_GAMES
def test_a_daily_round_is_five_puzzles_that_get_harder(rules):
    puzzles = daily_round(rules, FAMILY, "today")
    assert len({puzzle.board for puzzle in puzzles}) == 5
    assert all(easier.rating < harder.rating for easier, harder in pairwise(puzzles))
    assert puzzles[-1].rating - puzzles[0].rating > 500
    assert puzzles == daily_round(rules, FAMILY, "today") != daily_round(rules, FAMILY, "tomorrow")
    assert daily_round(rules, FAMILY, "today", budget=3_000_000) == ()


@BOTH_GAMES
def test_a_puzzle_judges_plays_from_its_rack_and_keeps_its_answer_out_of_logs(rules):
    puzzle = batch(rules)[0]
    tiles = puzzle.best[0]["tiles"]
    assert puzzle.judge(tiles, FAMILY).score == puzzle.best_score
    assert puzzle.hint == tuple(tile["cell"] for tile in tiles)
    lacking = next(letter for letter in "QZJXKVWYF" if letter not in puzzle.rack)
    refusal = puzzle.judge(f"{puzzle.hint[0]}={lacking}", FAMILY)
    assert [fault.code for fault in refusal.violations] == ["not_in_rack"]
    assert "score" not in repr(puzzle)


@pytest.mark.parametrize(
    ("rules", "lexicon"),
    [(BRIDGE, FAMILY), (SHUFFLED, FAMILY), (SHORT, FAMILY), (HEX, invented("long letters"))],
)
def test_a_puzzle_survives_json_and_pickling(rules, lexicon):
    for puzzle in batch(rules, lexicon, 3):
        data = json.loads(json.dumps(puzzle.as_json(), sort_keys=True))
        assert {Puzzle.from_json(data, lexicon.tiles)} == {puzzle}
        assert pickle.loads(pickle.dumps(puzzle)) == puzzle
        assert ("house_rules" in data) == (rules in (SHUFFLED, SHORT))
        assert len(puzzle.bonus_cells or ()) == (10 if rules == SHUFFLED else 0)
    with pytest.raises(Malformed, match="not a puzzle"):
        Puzzle.from_json(data | {"rules": "chess"}, lexicon.tiles)


@BOTH_GAMES
@pytest.mark.parametrize("name", ["spanish-1", "french-1", "small", "long letters", "58 letters"])
def test_other_lists_have_puzzles(rules, name):
    lexicon = invented(name) if name in SHAPES else None
    lexicon = lexicon or (small_list() if name == "small" else Lexicon.built_in(name))
    puzzles = batch(rules, lexicon, 3)
    assert len(puzzles) == 3
    for puzzle in puzzles:
        assert not list(faults(puzzle, lexicon, slowly=False))


@BOTH_GAMES
@pytest.mark.parametrize("budget", [0, 10_000_000, None])
def test_a_list_with_no_puzzles_gives_none(rules, budget, monkeypatch):
    monkeypatch.setattr(finder, "_MOST_GAMES", 100)
    assert make_puzzle(rules, words(""), 0, budget=budget) is None
    assert daily_round(rules, words("OVERLENGTH"), 0, budget=budget) == ()


@BOTH_GAMES
@pytest.mark.parametrize("lexicon", [EVERY_LENGTH, DEAREST, invented("2 letters")], ids=repr)
def test_a_list_where_everything_is_a_word_is_bounded_work(rules, lexicon):
    for puzzle in make_puzzles(rules, lexicon, 0, budget=10_000_000):
        assert not list(faults(puzzle, lexicon, slowly=False))


@BOTH_GAMES
def test_no_puzzle_shows_an_offensive_word_that_its_list_holds(rules):
    short = [word for word in all_offensive_words() if 2 <= len(word) <= 5 and word.isalpha()]
    lexicon = Lexicon("rude", [*small_list(), *short])
    for puzzle in batch(rules, lexicon):
        assert not list(faults(puzzle, lexicon, slowly=False))


def test_a_line_of_a_bent_word_can_offend():
    tiles = Action.play("I7=A I8=S I9=S I10=pivot J10=E K10=T").tiles
    assert manners.offends(HEX.board(), tiles, ["ASSET"])
    assert not manners.offends(
        HEX.board(), Action.play("I7=A I8=S I9=S I10=E I11=T").tiles, ["ASSET"]
    )


def test_letters_that_only_touch_can_offend():
    board = HEX.board("J6=H J7=A J8=T")
    assert manners.offends(board, Action.play("K5=P K6=O K7=D").tiles, ["POD"])
    assert not manners.offends(board, Action.play("K5=P K6=A K7=D").tiles, ["PAD"])


@pytest.mark.parametrize(
    "table",
    [("bridge-1.1", 2, "immediate"), (SHUFFLED, 2, "immediate"), ("hex-1.0", 3, "challenge")],
)
def test_a_record_gives_the_turns_where_a_seat_missed_most(table):
    history = wander(*table, 0)
    record, lexicon = history.record(), small_list()
    turns = {
        turn["turn"]: turn
        for turn in record.review(lexicon, effort=0)["turns"]
        if turn["seat"] == 1
    }
    puzzles = record.puzzles(lexicon, 1)
    missed = [turns[puzzle.turn]["missed"] for puzzle in puzzles]
    assert len(missed) == 5
    assert missed == sorted(missed, reverse=True)
    for turn in turns.values():
        assert turn["missed"] <= missed[-1] or turn["best"][0] in [each.best[0] for each in puzzles]
    for puzzle in puzzles:
        game = next(game for game in history.games if game.turn == puzzle.turn)
        assert (puzzle.rules, puzzle.board, puzzle.rack) == (game.rules, game.board, game.racks[1])
        assert not list(answer_faults(puzzle, lexicon, legal_plays(puzzle, lexicon, slowly=False)))
    with pytest.raises(Malformed, match="no seat 3"):
        record.puzzles(lexicon, 3)
    with pytest.raises(TooComplex):
        record.puzzles(lexicon, 1, budget=10)


def test_a_play_that_was_missed_twice_is_one_puzzle_and_a_best_play_is_none():
    first = HEX.new_game(FAMILY, "any", starter=0)
    record = Record.of(first, [(0, PASS), (1, PASS)] * 2)
    assert [puzzle.turn for puzzle in record.puzzles(FAMILY, 0)] == [1]
    best = Action.play(first.view(0).plays(1)[0])
    assert Record.of(first, [(0, best), (1, RESIGN)]).puzzles(FAMILY, 0) == []


def test_a_record_gives_no_puzzle_once_its_board_offends(monkeypatch):
    history = wander("bridge-1.1", 2, "immediate", 0)
    event = [each[0] for each in history.events if each[0].verdict][3]
    monkeypatch.setattr(manners, "all_offensive_words", lambda: {event.verdict.words[0].text})
    puzzles = history.record().puzzles(small_list(), 1)
    assert puzzles
    assert all(puzzle.turn < event.turn for puzzle in puzzles)
