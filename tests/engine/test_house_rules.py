"""House rules make another rule set, and everything that plays or stores a game keeps to it."""

import json
import pickle
import random
from collections import Counter

import pytest

from tests.engine.table import (
    BRIDGE,
    CELLS,
    CLASSIC,
    HEX,
    PASS,
    RESIGN,
    after,
    arranged,
    small_list,
    words,
)
from tests.engine.test_generators import COMMON, compare, random_board
from tests.engine.test_records import resealed
from tests.engine.wandering import wander
from wordnet_engine import (
    LEVELS,
    RULES,
    Action,
    BadRecord,
    HouseRules,
    Malformed,
    Record,
    computer_action,
)

NAMES = list(CELLS["bridge"].values())
SHUFFLED = {"bonus_cells": "shuffled"}
RICHEST = {"bonus_cells": [{"cell": cell, "points": 100} for cell in NAMES[:160:4]]}
TABLES = [
    (BRIDGE.with_house_rules({"handicap": [0, 120], "target": 200}), 2, "immediate"),
    (BRIDGE.with_house_rules(SHUFFLED | {"target": 2000}), 2, "immediate"),
    (RULES["bridge-1.0"].with_house_rules(RICHEST), 2, "immediate"),
    (BRIDGE.with_house_rules({"bonus_cells": []}), 2, "immediate"),
    (HEX.with_house_rules({"bag_tiles": 40}), 2, "challenge"),
    (HEX.with_house_rules({"bag_tiles": 55, "handicap": [5, 0, 300]}), 3, "immediate"),
    (CLASSIC.with_house_rules({"bag_tiles": 40}), 4, "challenge"),
]


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]!r:.60} {table[1]}")
def history(request):
    return wander(*request.param, 0)


def with_cells(**points):
    return BRIDGE.with_house_rules(HouseRules(bonus_cells=tuple(points.items())))


def bonuses(rules):
    return {cell["name"]: cell["bonus"] for cell in rules.as_json()["cells"] if cell["bonus"]}


def through_json(data):
    return json.loads(json.dumps(data, sort_keys=True))


def test_house_rules_are_a_value_with_the_json_that_was_given():
    cells = [{"cell": "G7", "points": 100}, {"cell": "A1", "points": 5}]
    data = {"handicap": [300, 0], "target": 301, "bonus_cells": cells}
    house_rules = HouseRules.from_json(data | {"bag_tiles": None})
    same = HouseRules(handicap=(300, 0), target=301, bonus_cells=(("g7", 100), ("A1", 5)))
    assert {house_rules} == {same}
    assert house_rules.as_json() == data == BRIDGE.with_house_rules(data).house_rules.as_json()
    assert HouseRules(bonus_cells=())
    assert not HouseRules()


@pytest.mark.parametrize("nothing", [None, {}, HouseRules(), {"target": None}])
def test_no_house_rules_give_the_plain_rule_set(nothing):
    assert BRIDGE.with_house_rules(nothing) is BRIDGE
    assert BRIDGE.with_house_rules(SHUFFLED).with_house_rules(nothing) is BRIDGE


@pytest.mark.parametrize(
    ("rules", "house_rules", "cause"),
    [
        (BRIDGE, [], "as an object"),
        (BRIDGE, {"jokers": 2}, "a house rule .* got 'jokers'"),
        (BRIDGE, {"bag_tiles": 40}, "Bridge has no house rule bag_tiles"),
        (HEX, {"target": 200}, "Hex has no house rule target"),
        (HEX, SHUFFLED, "Hex has no house rule bonus_cells"),
        (HEX, {"bag_tiles": 39}, "bag_tiles .* from 40 .* got 39"),
        (HEX, {"handicap": [0, 301]}, "handicap .* 0 to 300, got 301"),
        (HEX, {"handicap": [-1, 0]}, "handicap .* got -1"),
        (HEX, {"handicap": [True, 0]}, "handicap .* got True"),
        (HEX, {"handicap": 10}, "handicap to be a list"),
        (BRIDGE, {"target": 99}, "target .* 100 to 2000"),
        (BRIDGE, {"target": 2001}, "target .* 100 to 2000"),
        (BRIDGE, {"target": 200.0}, "whole number"),
        (BRIDGE, {"target": 10**5000}, "whole number"),
        (BRIDGE, {"target": 200, "handicap": [0, 200]}, "above every handicap"),
        (BRIDGE, {"bonus_cells": "random"}, '"shuffled" or a list'),
        (BRIDGE, {"bonus_cells": [{"cell": "N1", "points": 5}]}, "N1, which is not on the board"),
        (BRIDGE, {"bonus_cells": [{"cell": 7, "points": 5}]}, "malformed cell"),
        (BRIDGE, {"bonus_cells": [{"cell": "A1"}]}, "a cell and its points"),
        (BRIDGE, {"bonus_cells": [{"cell": "A1", "points": 4}]}, "points of A1 .* 5 to 100"),
        (BRIDGE, {"bonus_cells": [{"cell": "A1", "points": 101}]}, "points of A1 .* 5 to 100"),
        (BRIDGE, {"bonus_cells": [{"cell": c, "points": 5} for c in ("B2", "b2")]}, "B2 twice"),
        (BRIDGE, {"bonus_cells": [{"cell": c, "points": 5} for c in NAMES[:41]]}, "40 cells"),
    ],
)
def test_a_bad_house_rule_is_named(rules, house_rules, cause):
    with pytest.raises(Malformed, match=cause):
        rules.with_house_rules(house_rules)


@pytest.mark.parametrize(
    ("house_rules", "cause"),
    [({"handicap": [0, 9]}, "needs 3 scores"), ({"bag_tiles": 109}, "only 108 tiles")],
)
def test_the_deal_refuses_what_does_not_fit_the_seats_or_the_tiles(house_rules, cause):
    with pytest.raises(Malformed, match=cause):
        HEX.with_house_rules(house_rules).new_game(small_list(), "any", seats=3)


@pytest.mark.parametrize(
    ("rules", "house_rules"),
    [(BRIDGE, SHUFFLED | {"target": 200}), (HEX, {"bag_tiles": 108})],
)
def test_a_handicap_is_the_first_score_and_the_deal_is_the_usual_one(rules, house_rules):
    usual = rules.new_game(small_list(), "any")
    game = rules.with_house_rules(house_rules | {"handicap": [0, 150]}).new_game(
        small_list(), "any"
    )
    assert (game.rules.id, game.scores) == (rules.id, (0, 150))
    assert (game.racks, game.bags, game.to_move) == (usual.racks, usual.bags, usual.to_move)


@pytest.mark.parametrize(("target", "score"), [(100, 100), (100, 99), (2000, 1999), (2000, 2000)])
def test_the_target_ends_a_round(target, score):
    rules = BRIDGE.with_house_rules({"target": target})
    game = after(arranged(rules.new_game(small_list(), "any"), scores=(0, score)), PASS)
    assert game.outcome is None
    outcome = after(game, PASS).outcome
    assert (outcome and outcome.reason) == ("target" if score == target else None)


def test_a_rule_set_describes_its_house_rules():
    data = BRIDGE.with_house_rules({"target": 200, "handicap": [0, 50]} | SHUFFLED).as_json()
    assert data["numbers"]["target"] == 200
    assert data["summary"].endswith("play to 200.")
    for words_used in ("on 200 or more", "start at 0 and 50", "drawn anew"):
        assert words_used in " ".join(data["how_to_play"])
    assert bonuses(with_cells(B2=40)) == {"B2": 40}
    assert len(bonuses(BRIDGE)) == 10
    assert "Only 50 tiles" in HEX.with_house_rules({"bag_tiles": 50}).as_json()["how_to_play"][-1]


@pytest.mark.parametrize("plain", [BRIDGE, RULES["bridge-1.0"]], ids=lambda rules: rules.id)
def test_shuffled_cells_are_the_usual_ten_alike_under_a_half_turn_and_off_the_edges(plain):
    half_turn = {name: CELLS["bridge"][12 - x, 12 - y] for (x, y), name in CELLS["bridge"].items()}
    rules, used = plain.with_house_rules(SHUFFLED), set()
    for seed in range(300):
        game = rules.new_game(small_list(), seed)
        listed = game.view().details.as_json()["bonus_cells"]
        cells = {each["cell"]: each["points"] for each in listed}
        assert Counter(cells.values()) == {25: 8, 50: 2}
        assert cells == {half_turn[cell]: points for cell, points in cells.items()}
        used |= cells.keys()
    assert used == {f"{column}{row}" for column in "CDEFGHIJK" for row in range(3, 12)} - {"G7"}
    assert bonuses(game.rules) == cells
    assert game.rules.house_rules.as_json() == SHUFFLED
    assert game.rules.new_game(small_list(), seed) == game


def test_a_seed_shuffles_the_cells_alike_in_every_release():
    game = BRIDGE.with_house_rules(SHUFFLED).new_game(small_list(), "a secret")
    small = ["E8", "F8", "G5", "G6", "G8", "G9", "H6", "I6"]
    assert bonuses(game.rules) == {"F6": 50, "H8": 50} | dict.fromkeys(small, 25)


def test_the_details_have_the_cells_only_if_they_are_not_the_usual_ones():
    def details(rules):
        return rules.new_game(small_list(), "any").view().details.as_json()

    assert "bonus_cells" not in details(BRIDGE)
    assert "bonus_cells" not in details(with_cells(**dict(reversed(bonuses(BRIDGE).items()))))
    assert details(with_cells())["bonus_cells"] == []


def test_shuffled_cells_cannot_be_searched_or_judged_without_a_game():
    rules = BRIDGE.with_house_rules(SHUFFLED)
    with pytest.raises(Malformed, match="as a list"):
        rules.plays(rules.board(), "A T", small_list())
    with pytest.raises(Malformed, match="as a list"):
        rules.judge(rules.board(), "A1=A B1=T", small_list())


def test_a_play_scores_the_cells_of_its_rule_set_whichever_made_the_board():
    rules, cat = with_cells(A1=5, C1=100), words("CAT")
    verdict = rules.judge(BRIDGE.board(), "A1=C B1=A C1=T", cat)
    assert [item.points for item in verdict.breakdown] == [30, 5, 5, 100]
    assert rules.plays(BRIDGE.board(), "C A T", cat)[0].score == 140
    assert BRIDGE.judge(rules.board(), "A1=C B1=A C1=T", cat).score == 35


def test_a_board_draws_its_own_cells():
    board = with_cells(B1=100).new_game(small_list(), "any").board
    assert str(board).splitlines()[1].split()[:3] == ["1", ".", "+100"]
    assert str(board).count("+") == board._repr_svg_().count("+") == 1


def test_the_generator_agrees_with_the_validator_on_random_cells():
    rng, total = random.Random(0), 0
    for count in [0, 1, 10, 40] * 4:
        points = {cell: rng.choice([5, 37, 100]) for cell in rng.sample(NAMES, count)}
        rack, board = rng.choices(COMMON, k=rng.choice([3, 5, 8])), random_board(BRIDGE, rng)
        total += len(compare(with_cells(**points), board, rack, small_list(), rng.randrange(2)))
    assert total > 500


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("cell", ["A3", "C1"])
def test_the_computer_goes_for_the_cells_of_the_game(level, cell):
    game = with_cells(**{cell: 100}).new_game(words("CAT"), "any", starter=0)
    view = arranged(game, racks=["CAT", "CAT"]).view(0)
    assert computer_action(view, level, "any", effort=0.1).tiles[-1].cell == cell


@pytest.mark.parametrize(("cell", "play"), [("D3", "A1=C A2=A A3=T"), ("C4", "A1=C B1=A C1=T")])
def test_the_expert_heads_for_a_cell_that_it_can_reach_next_turn(cell, play):
    """Both openings score alike. TATS then reaches the cell from one of them."""
    rules = BRIDGE.with_house_rules({"bonus_cells": [(cell, 100)], "target": 150})
    game = rules.new_game(words("CAT TATS"), "any", starter=0)
    view = arranged(game, racks=["CAATTS", "CAATTS"]).view(0)
    plays = [Action.play("A1=C A2=A A3=T"), Action.play("A1=C B1=A C1=T")]
    chances = view.win_chances(plays, "any")
    assert plays[chances.index(max(chances))] == Action.play(play)
    assert chances[0] != chances[1]


@pytest.mark.parametrize(("target", "wins"), [(130, True), (500, False), (2000, False)])
def test_the_simulation_knows_whether_a_play_ends_the_game(target, wins):
    rules = BRIDGE.with_house_rules({"target": target, "handicap": [100, 100]})
    game = after(rules.new_game(small_list(), "any", starter=0), PASS)
    view = game.view(1)
    assert (view.win_chances(view.plays(1), "any", effort=0.2) == [1]) == wins


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_shorter_hex_game_has_only_so_many_tiles_but_unseen_counts_them_all(seats):
    game = HEX.with_house_rules({"bag_tiles": 40}).new_game(small_list(), "any", seats=seats)
    usual = HEX.new_game(small_list(), "any", seats=seats)
    assert (game.racks, game.bags[0]) == (usual.racks, usual.bags[0][: 40 - 7 * seats])
    assert game.view(0).bag_sizes == (40 - 7 * seats,) * seats
    assert game.view(0).unseen == usual.view(0).unseen
    while game.outcome is None:
        view = game.view(game.to_move)
        assert ("exchange" in view.allowed_actions) == (view.bag_sizes[0] >= 7)
        game = after(game, computer_action(view, "hard", "any"))
    assert game.bags == ((),)
    assert len(game.board) + sum(map(len, game.racks)) == 40


def test_a_sample_of_a_shorter_game_gives_a_resigned_seat_no_more_than_a_rack():
    game = HEX.with_house_rules({"bag_tiles": 40}).new_game(small_list(), 1, seats=3, starter=0)
    sample = after(game, RESIGN).view(1).sample(0)
    assert [len(pile) for pile in (*sample.racks, *sample.bags)] == [7, 7, 7, 19]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("rules", "seats", "word_check"), TABLES[1:3] + TABLES[-2:])
def test_every_level_finishes_a_game(rules, seats, word_check, level):
    game = rules.new_game(small_list(), "any", seats=seats, word_check=word_check)
    while game.outcome is None:
        game = after(game, computer_action(game.view(game.to_move), level, "any", effort=0.01))
    assert len(game.board) > 8


def test_the_plain_rule_set_restores_a_game_with_its_house_rules(history):
    plain = RULES[history.games[0].rules.id]
    for game in history.games:
        assert plain.restore(through_json(game.snapshot()), game.lexicon) == game
    usual = plain.new_game(small_list(), "any")
    assert "house_rules" not in usual.snapshot()
    assert game.rules.restore(usual.snapshot(), small_list()) == usual
    assert game.rules != plain


def test_a_sample_keeps_the_rules_and_cells_although_its_seed_is_another(history):
    for game in history.games[:-1:3]:
        view = game.view(game.to_move)
        sample = view.sample("a guess")
        assert sample.view(view.seat) == view
        assert RULES[view.rules.id].restore(sample.snapshot(), view.lexicon) == sample


def test_games_views_and_plays_pickle_with_their_house_rules(history):
    game = history.games[2]
    view = game.view(game.to_move)
    copied_game, copied_view, plays = pickle.loads(pickle.dumps((game, view, list(view.plays(3)))))
    assert (copied_game, copied_view) == (game, view)
    assert plays == list(copied_view.plays(3))
    assert [play.words for play in plays] == [play.words for play in view.plays(3)]
    assert len(pickle.dumps(game.rules)) < 1000


def as_sent(game, seat, **fields):
    """The parts of the HTTP API's Game that `read_view` reads."""
    view = game.view(seat)
    seats = zip(view.scores, view.rack_sizes, view.bag_sizes, view.resigned, strict=True)
    return through_json(
        {
            "options": {
                "word_check": view.word_check,
                "house_rules": view.rules.house_rules.as_json() or None,
            },
            "you": seat,
            "rack": view.rack,
            "board": view.board.as_json(),
            "turn": view.turn,
            "to_move": view.to_move,
            "seats": [
                dict(zip(("score", "rack_size", "bag_size", "resigned"), each, strict=True))
                for each in seats
            ],
            "allowed_actions": view.allowed_actions,
            "details": view.details.as_json(),
            "outcome": view.outcome and view.outcome.as_json(),
            **fields,
        }
    )


def test_a_view_that_is_read_from_the_api_has_the_house_rules(history):
    for game in history.games[::4]:
        view = RULES[game.rules.id].read_view(as_sent(game, 0), game.lexicon)
        assert view == game.view(0)


@pytest.mark.parametrize(
    ("seat", "deadline", "banks", "expected"),
    [
        (0, None, None, (None, None)),
        (0, "2031-01-01T00:00:10.250Z", None, (11.0, None)),
        (0, "2031-01-01T00:01:00+00:00", [300.5, 20], (60.75, 300.5)),
        (0, "2030-12-31T23:59:58Z", None, (0, None)),
        (0, None, [300.5, None], (300.5, 300.5)),
        (1, None, [300.5, None], (None, None)),
        (None, None, [300.5, 20], (None, None)),
    ],
)
def test_a_view_that_is_read_from_the_api_has_the_time_left(seat, deadline, banks, expected):
    clock = {"deadline": deadline, "server_time": "2030-12-31T23:59:59.250Z", "banks": banks}
    sent = as_sent(BRIDGE.new_game(small_list(), "any"), seat, clock=clock)
    view = BRIDGE.read_view(sent, small_list())
    assert (view.seconds_left, view.bank_seconds) == expected


def test_a_record_replays_and_reviews_with_its_house_rules(history):
    data, first = through_json(history.record().as_json()), history.games[0]
    record = Record.from_json(data)
    assert (data["format"], "tiles" in data) == (2, False)
    assert record.house_rules == first.rules.house_rules
    assert record.verify(small_list()) == history.games[-1]
    best = record.review(small_list(), effort=0)["turns"][0]["best"]
    assert best == first.view(first.to_move).plays(5).as_json()["plays"]


def test_a_usual_english_game_keeps_format_1():
    record = wander("bridge-1.1", 2, "immediate", 0).record()
    assert (record.as_json()["format"], record.house_rules) == (1, HouseRules())
    assert "house_rules" not in record.as_json()


@pytest.mark.parametrize(
    ("house_rules", "cause"),
    [
        ({"handicap": [0, 121], "target": 200}, "wrong scores"),
        ({"handicap": [0, 120]}, "do not reach the end"),
        ({"target": 1}, "house rules are malformed"),
        ({"bag_tiles": 50}, "no house rule bag_tiles"),
        ("none", "wrong type"),
    ],
)
def test_a_record_with_other_house_rules_does_not_verify(house_rules, cause):
    data = wander(*TABLES[0], 0).record().as_json() | {"house_rules": house_rules}
    with pytest.raises(BadRecord, match=cause):
        Record.from_json(resealed(data)).verify(small_list())
