"""Bridge: the deal, passing, and every ending."""

from collections import Counter

import pytest

from tests.engine.table import (
    CELLS,
    CHALLENGE,
    PASS,
    RESIGN,
    TIMEOUT,
    after,
    arranged,
    bridge_board,
    words,
)
from wordnet_engine import RULES, Action, IllegalAction, IllegalPlay, Malformed

WORDS = words("AT CAT CATS")
EITHER_PASS = pytest.mark.parametrize("action", [PASS, TIMEOUT], ids=["pass", "timeout"])
BLUE_PLAY, RED_PLAY = "B1=A", "L13=A"


@pytest.fixture(params=["bridge-1.1", "bridge-1.0"])
def rules(request):
    return RULES[request.param]


@pytest.fixture
def game(rules):
    """Each side can make CAT for 15 by laying an A. Blue is to move."""
    dealt = rules.new_game(WORDS, "seed", starter=0)
    board = bridge_board(blue="A1=C C1=T", red="K13=C M13=T")
    return arranged(dealt, racks=["AAAAAAAS", "AAAAAAAS"], board=board)


def deals(rules):
    return [rules.new_game(WORDS, f"deal {number}") for number in range(100)]


def test_bridge_is_for_two_sides(rules):
    with pytest.raises(Malformed, match="2 seats"):
        rules.new_game(WORDS, "seed", seats=3)


def test_who_starts_is_random(rules):
    assert 30 <= sum(game.to_move for game in deals(rules)) <= 70


def test_both_sides_get_the_same_eight_letters_with_two_to_four_vowels(rules):
    games = deals(rules)
    assert all(game.racks[0] == game.racks[1] and len(game.racks[0]) == 8 for game in games)
    assert {sum(tile in "AEIOU" for tile in game.racks[0]) for game in games} == {2, 3, 4}


def test_each_sides_other_90_tiles_are_shuffled_independently(rules):
    for game in deals(rules):
        blue, red = game.bags
        assert len(blue) == 90
        assert sorted(blue) == sorted(red)
        assert sum(mine == theirs for mine, theirs in zip(blue, red, strict=True)) < 25


def test_the_computer_is_dealt_as_a_person_is(rules):
    people, machine = (rules.new_game(WORDS, "seed", computers=seats) for seats in ([], [1]))
    assert (people.racks, people.bags) == (machine.racks, machine.bags)


def test_a_play_refills_from_the_movers_own_bag_unfiltered(game):
    game = after(arranged(game, racks=["AZZZZZZZ", "B"], bags=["QE", "XY"]), BLUE_PLAY)
    assert ["".join(rack) for rack in game.racks] == ["ZZZZZZZQ", "B"]
    assert game.bags == (("E",), ("X", "Y"))


def test_the_rack_shrinks_once_the_bag_is_empty_and_going_out_ends_nothing(game):
    game = after(arranged(game, racks=["A", "A"], bags=["", "E"]), BLUE_PLAY)
    assert (game.racks[0], game.outcome) == ((), None)


def test_a_tile_has_the_colour_of_the_side_that_laid_it(game):
    board = after(game, BLUE_PLAY, RED_PLAY).board
    assert {tile.cell: tile.seat for tile in board if tile.tile == "A"} == {"B1": 0, "L13": 1}


def test_the_game_remembers_who_bridged(game):
    game = arranged(game, board=bridge_board(blue="A1=C", red="C1=T"))
    assert game.view().details.as_json()["bridged_by"] is None
    game = after(game, BLUE_PLAY, "D1=S")
    assert game.view().details.as_json()["bridged_by"] == 0
    assert game.scores == (15 + 75, 16)


def test_a_refused_play_explains_itself_and_changes_nothing(game):
    before = game.snapshot()
    with pytest.raises(IllegalPlay, match="CST, formed across from A1") as refusal:
        after(game, "B1=S")
    assert refusal.value.violations[0].code == "not_a_word"
    assert game.snapshot() == before


def test_only_the_mover_may_play_or_pass(game):
    for action in (Action.play(RED_PLAY), PASS):
        with pytest.raises(IllegalAction, match="turn"):
            game.apply(1, action)


@pytest.mark.parametrize("action", [Action.exchange("A"), CHALLENGE], ids=["exchange", "challenge"])
def test_bridge_has_no_exchange_or_challenge(game, action):
    with pytest.raises(IllegalAction, match=f"Bridge has no {action.type}"):
        after(game, action)


@EITHER_PASS
def test_a_pass_draws_a_new_rack_before_the_old_one_goes_back(game, action):
    game = after(arranged(game, bags=["BCDEFGHI", "Z"]), action)
    assert sorted(game.racks[0]) == list("BCDEFGHI")
    assert Counter(game.bags[0]) == Counter("AAAAAAAS")
    assert (game.scores, game.to_move, game.bags[1]) == ((0, 0), 1, ("Z",))


def test_a_pass_shuffles_the_bag(game):
    passed = after(game, PASS)
    assert passed.bags[0][:82] != game.bags[0][8:]
    assert passed.bags[0][82:] != game.racks[0]


@EITHER_PASS
def test_a_pass_keeps_the_rack_when_the_bag_holds_fewer_than_eight(game, action):
    game = arranged(game, bags=["BCDEFGH", ""])
    assert (after(game, action).racks, after(game, action).bags) == (game.racks, game.bags)


def ending(game):
    return game.outcome and (game.outcome.reason, game.outcome.winners)


def test_the_target_ends_the_game_only_when_the_round_completes(game):
    game = after(arranged(game, scores=(485, 0)), BLUE_PLAY)
    assert (game.scores, game.outcome) == ((500, 0), None)
    assert ending(after(game, PASS)) == ("target", (0,))


def test_499_is_short_of_the_target(game):
    assert after(arranged(game, scores=(484, 0)), BLUE_PLAY, PASS).outcome is None


def test_the_second_player_always_gets_the_last_turn_and_can_win_on_it(game):
    game = arranged(game, scores=(490, 485), to_move=1)
    assert ending(after(game, RED_PLAY, BLUE_PLAY)) == ("target", (0,))


def test_equal_scores_draw_and_leftover_tiles_cost_nothing(game):
    game = after(arranged(game, racks=["AQZ", "AE"], scores=(490, 490)), BLUE_PLAY, RED_PLAY)
    assert ending(game) == ("target", (0, 1))
    assert (game.scores, game.outcome.adjustments) == ((505, 505), ())


def nearly_full(game):
    """Only A1 is free, and an A there makes a word of 13 letters each way."""
    cells = [f"{name}=A" for name in CELLS["bridge"].values() if name != "A1"]
    board = bridge_board(blue=" ".join(cells[:84]), red=" ".join(cells[84:]))
    return arranged(game, board=board, lexicon=words("A" * 13))


def test_a_full_board_ends_the_game_at_once(game):
    assert ending(after(nearly_full(game), "A1=A")) == ("board_full", (0,))


def test_the_sixth_pass_in_a_row_ends_the_game_timeouts_included(game):
    game = after(game, BLUE_PLAY, PASS, TIMEOUT, PASS, TIMEOUT, PASS)
    assert (game.outcome, game.view().details.as_json()["passes"]) == (None, 5)
    assert ending(after(game, TIMEOUT)) == ("passes", (0,))


def test_a_play_restarts_the_count_of_passes(game):
    game = arranged(game, bags=["", ""])
    assert after(game, *[PASS] * 5, RED_PLAY, *[PASS] * 5).outcome is None


def in_round_40(game):
    """Blue lays a tile every third round, so that passes never end the game."""
    runs = words(" ".join("A" * length for length in range(2, 14)))
    board = bridge_board(blue="A1=A")
    game = arranged(game, racks=["A" * 8, ""], bags=["A" * 7, ""], board=board, lexicon=runs)
    for cell in [f"{column}1" for column in "BCDEFGHIJKLM"] + ["A2"]:
        game = after(game, PASS, PASS, PASS, PASS, f"{cell}=A", PASS)
    return game


def test_the_game_ends_when_the_40th_round_completes(game):
    game = after(in_round_40(game), PASS)
    assert (game.outcome, game.view().details.as_json()["round"]) == (None, 40)
    game = after(game, PASS)
    assert ending(game) == ("rounds", (0,))
    assert game.view().details.as_json()["round"] == 40


@pytest.mark.parametrize("seat", [0, 1], ids=["on turn", "out of turn"])
def test_ruling_a_side_that_resigns_loses_whatever_the_score(game, seat):
    scores = (400, 0) if seat == 0 else (0, 400)
    game, events = arranged(game, scores=scores).apply(seat, RESIGN)
    assert ending(game) == ("resigned", (1 - seat,))
    assert [event.type for event in events] == ["resign", "finished"]


def test_resigning_instead_of_taking_the_last_turn_is_a_resignation(game):
    game = after(arranged(game, scores=(490, 0)), BLUE_PLAY)
    assert ending(game.apply(0, RESIGN)[0]) == ("resigned", (1,))
    assert ending(game.apply(1, RESIGN)[0]) == ("resigned", (0,))


def test_target_is_reported_before_board_full(game):
    game = arranged(nearly_full(game), scores=(0, 499))
    assert ending(after(game, PASS, "A1=A")) == ("target", (1,))


def test_target_is_reported_before_passes_and_rounds(game):
    last_turn = arranged(after(game, *[PASS] * 5), scores=(0, 500))
    assert ending(after(last_turn, PASS)) == ("target", (1,))
    assert ending(after(arranged(in_round_40(game), scores=(500, 0)), PASS, PASS))[0] == "target"


def test_board_full_and_passes_are_reported_before_rounds(game):
    last_turn = after(in_round_40(game), PASS)
    assert ending(after(arranged(last_turn, passes=5), PASS))[0] == "passes"
    assert ending(after(arranged(nearly_full(last_turn), racks="AA"), "A1=A"))[0] == "board_full"


def test_a_turn_lasts_60_seconds_by_default(rules):
    assert rules.turn_seconds(shared=False) == rules.turn_seconds(shared=True) == 60
