"""Hex: the board, the seven rules of a play, and what it scores."""

from collections import Counter

import pytest

from tests.engine.table import (
    BRIDGE,
    CELLS,
    CLASSIC,
    HEX,
    KEY_SPACES,
    STEPS,
    counted,
    faults,
    line,
    words,
)
from wordnet_engine import Malformed

WORDS = """AT AS AH ON NU GO SO HE ER CAT CATS COT RUN RAT TOO EGO EMO ART HORSE HORSES QUIZ
    TRAIN TRAINS PLAYERS STRAINED RESTRAINS"""


def down(start, letters):
    return line("hex", start, "down", letters)


def down_right(start, letters):
    return line("hex", start, "down-right", letters)


def up_right(start, letters):
    return line("hex", start, "up-right", letters)


def judge(play, board="", rules=HEX, only=WORDS, **options):
    return rules.judge(rules.board(board), play, words(only), **options)


def codes(verdict):
    return [(code, kind) for code, kind, _ in faults(verdict)]


HORSE = down("I7", "HORSE")


def test_the_board_has_217_cells_named_by_column_and_place():
    cells = {(cell["q"], cell["r"]): cell["name"] for cell in HEX.as_json()["cells"]}
    assert cells == CELLS["hex"]
    assert (len(cells), cells[0, 0], cells[-8, 8]) == (217, "I9", "A9")


def test_ruling_a_cells_premium_follows_from_its_sorted_coordinates():
    premiums = {
        (0, 0, 0): (1, 2),
        (3, 3, 6): (1, 2),
        (1, 6, 7): (1, 2),
        (0, 8, 8): (1, 3),
        (1, 1, 2): (2, 1),
        (2, 2, 4): (2, 1),
        (1, 4, 5): (2, 1),
        (4, 4, 8): (3, 1),
    }
    for cell in HEX.as_json()["cells"]:
        triple = tuple(sorted(map(abs, (cell["q"], cell["r"], cell["q"] + cell["r"]))))
        multipliers = cell["letter_multiplier"], cell["word_multiplier"]
        assert multipliers == premiums.get(triple, (1, 1)), cell["name"]
    kinds = Counter(cell["kind"] for cell in HEX.as_json()["cells"])
    assert sorted(kinds.values()) == [1, 6, 6, 6, 12, 24, 162]


def test_a_front_end_is_told_each_cells_place_and_neighbours():
    described = HEX.as_json()
    assert {step["name"]: (step["q"], step["r"]) for step in described["directions"]} == STEPS[
        "hex"
    ]
    places = {cell["name"]: complex(cell["x"], cell["y"]) for cell in described["cells"]}
    for cell in described["cells"]:
        ahead = [CELLS["hex"].get((cell["q"] + q, cell["r"] + r)) for q, r in STEPS["hex"].values()]
        assert cell["next"] == ahead
        for name in filter(None, ahead):
            assert abs(places[name] - places[cell["name"]]) == pytest.approx(0.866, abs=0.001)


def test_the_bag_holds_the_98_letters_and_ten_special_tiles_worth_nothing():
    specials = [
        {"tile": "wild", "count": 4, "value": 0},
        {"tile": "key", "count": 2, "value": 0},
        {"tile": "pivot", "count": 4, "value": 0},
    ]
    assert HEX.as_json()["tiles"] == BRIDGE.as_json()["tiles"] + specials


@pytest.mark.parametrize("direction", [down, down_right, up_right])
def test_words_read_along_three_steps_and_never_backward(direction):
    assert judge(direction("I9", "CAT")).legal
    assert codes(judge(direction("I9", "TAC"))) == [("not_a_word", "word")]


@pytest.mark.parametrize(
    ("play", "code", "cells"),
    [
        ("", "no_tiles", set()),
        ("A10=A", "off_board", {"A10"}),
        ("I9=S", "cell_taken", {"I9"}),
        ("I12=S I12=A", "cell_repeated", {"I12"}),
        ("I12=pivot", "no_letter", {"I12"}),
    ],
)
def test_rule_1_new_tiles_go_on_distinct_empty_cells_and_one_is_a_letter(play, code, cells):
    assert faults(judge(play, HORSE)) == [(code, "placement", cells)]


def test_rule_1_new_tiles_come_from_the_rack():
    assert judge("I12=wild:S", HORSE, rack="wild").legal
    assert faults(judge("I12=wild:S", HORSE, rack="S")) == [("not_in_rack", "placement", {"I12"})]
    assert codes(judge(down("I9", "STRAINED"))) == [("not_in_rack", "placement")]


@pytest.mark.parametrize(
    ("play", "code", "cells"),
    [
        ("I9=A", "no_word", {"I9"}),
        ("I9=C I10=A J10=T", "not_in_line", {"I9", "I10", "J10"}),
        ("I9=A I11=T", "gap", {"I10"}),
    ],
)
def test_rule_2_one_main_word_holds_every_new_letter(play, code, cells):
    assert faults(judge(play)) == [(code, "placement", cells)]


def test_rule_2_the_main_word_is_the_whole_run():
    assert counted(judge("I12=S", HORSE)) == {"HORSES": 9}
    assert "HORSEAT" in judge(down("I12", "AT"), HORSE).violations[0].message


def test_rule_2_a_single_tile_is_read_along_whichever_step_works():
    assert counted(judge("J8=N", HORSE)) == {"ON": 2}
    assert counted(judge("J7=E", HORSE)) == {"HE": 6}
    assert counted(judge("H8=E", HORSE)) == {"ER": 2}


def test_rule_3_side_runs_lie_along_both_other_steps():
    verdict = judge("I8=A I9=T", "J7=H H9=A G9=C", only="AT AH CAT")
    assert counted(verdict) == {"AT": 4, "AH": 5, "CAT": 10}
    assert counted(judge("I8=A I9=T", "J9=O K9=O", only="AT TOO AO"))["TOO"] == 6


def test_rule_4_the_first_word_needs_a_letter_on_the_centre():
    assert faults(judge(down("I10", "CAT"))) == [("start_not_covered", "placement", {"I9"})]


def test_rule_4_a_later_play_must_hold_an_old_letter():
    assert faults(judge(down("C1", "AT"), HORSE)) == [("not_connected", "placement", {"C1", "C2"})]


def test_rule_4_a_side_run_is_connection_enough():
    assert counted(judge(down_right("I12", "SO"), HORSE)) == {"SO": 2, "HORSES": 9}


def test_rule_4_the_centre_is_a_fresh_start_on_any_turn():
    assert judge(down("I9", "CAT"), "L12=key:A L13=T").legal


def test_rule_4_a_pivot_on_the_centre_is_no_start():
    assert codes(judge("I8=A I9=pivot J9=T")) == [("start_not_covered", "placement")]


def test_rule_5_the_main_word_and_every_long_side_run_are_words():
    verdict = judge(down_right("I12", "XQ"), HORSE)
    assert {violation.message for violation in verdict.violations} == {
        "XQ, formed down-right from I12, is not in the word list.",
        "HORSEX, formed down from I7, is not in the word list.",
    }


def test_rule_6_a_branch_may_brush_a_second_letter():
    assert counted(judge(down_right("J9", "UN"), HORSE)) == {"RUN": 3}


def test_rule_6_ruling_a_crossing_may_brush_a_letter_on_both_sides():
    assert counted(judge("H8=A J9=T", HORSE)) == {"ART": 3}


def test_rule_6_a_brush_that_is_a_word_scores():
    assert counted(judge(down_right("J9", "AT"), HORSE, only="RAT SA")) == {"RAT": 3, "SA": 2}


def test_rule_6_a_side_word_excuses_the_other_side_run():
    assert counted(judge(down("J11", "RUN"), HORSE)) == {"RUN": 4, "ER": 2}
    assert counted(judge(down("J10", "ON"), HORSE, only="ON SO EN")) == {"ON": 3, "SO": 3, "EN": 2}


def test_rule_6_a_letter_that_forms_nothing_with_what_it_touches_is_refused():
    verdict = judge(down("J11", "CAT"), HORSE)
    assert faults(verdict) == [("second_letter", "word", {"I11", "J11"})]
    assert "Second-letter rule: C on J11 makes EC" in verdict.violations[0].message


def test_rule_6_only_one_brush_is_ignored():
    verdict = judge(down("J10", "AT"), "I10=S I11=E J9=C", only="CAT ET")
    assert ("second_letter", "word", {"I10", "I11", "J10"}) in faults(verdict)
    assert "SA and EA" in verdict.violations[0].message


def test_rule_6_every_letter_alongside_a_parallel_word_must_form_a_word():
    verdict = judge(down("J10", "ON"), HORSE, only="ON SO")
    assert faults(verdict) == [("second_letter", "word", {"I11", "J11"})]


def test_rule_6_a_side_run_of_three_letters_is_never_excused():
    verdict = judge(down_right("J9", "UN"), HORSE + "H10=A")
    assert faults(verdict) == [("not_a_word", "word", {"H10", "I10", "J9"})]


THREE_SIDES = HORSE + down_right("J9", "AT") + down("K10", "OO")


def test_rule_7_a_letter_with_three_old_neighbours_must_be_in_a_side_word():
    assert counted(judge("J11=G", THREE_SIDES)) == {"EGO": 4, "GO": 3}
    verdict = judge("J11=M", THREE_SIDES)
    assert faults(verdict) == [("three_tile", "word", {"J11", "I11", "K10", "K11"})]
    assert "Three-tile rule: M on J11" in verdict.violations[0].message


def test_rule_7_a_void_is_not_one_of_the_three():
    assert counted(judge("J11=M", "I11=E K11=O K10=pivot")) == {"EMO": 5}


def test_a_wild_stands_for_its_declared_letter_and_scores_nothing():
    assert counted(judge("I9=wild:C I10=A I11=T")) == {"CAT": 4}
    with pytest.raises(Malformed, match="which letter"):
        judge("I9=wild I10=A I11=T")


def test_a_wild_keeps_its_letter_for_the_rest_of_the_game():
    board = "I9=wild:C I10=A I11=T"
    assert counted(judge("I12=S", board)) == {"CATS": 3}
    assert "CUN" in judge(up_right("J8", "UN"), board).violations[0].message


@pytest.mark.parametrize("cell", KEY_SPACES)
@pytest.mark.parametrize("board", ["", HORSE], ids=["first play", "later play"])
def test_ruling_a_key_on_a_key_space_is_a_letter_that_lets_the_play_stand_apart(cell, board):
    assert counted(judge(f"{cell}=key:A " + down(cell, ".T"), board)) == {"AT": 2}


@pytest.mark.parametrize("tile", ["A", "wild:A"])
def test_another_tile_may_cover_a_key_space_but_unlocks_nothing(tile):
    assert codes(judge(f"L11=C L12={tile}", HORSE, only="CA")) == [("not_connected", "placement")]
    assert judge(f"L12={tile}", "L11=C", only="CA").legal


def test_a_key_may_not_go_elsewhere_while_a_key_space_is_free():
    covered = " ".join(f"{cell}=A" for cell in KEY_SPACES[1:])
    verdict = judge("I12=key:S", HORSE + covered)
    assert faults(verdict) == [("key_misplaced", "placement", {"I12"})]
    assert "C6" in verdict.violations[0].message


@pytest.mark.parametrize("cover", ["A", "pivot"])
def test_once_every_key_space_is_covered_a_key_is_a_plain_wild(cover):
    board = HORSE + " ".join(f"{cell}={cover}" for cell in KEY_SPACES)
    assert counted(judge("I12=key:S", board)) == {"HORSES": 8}
    assert codes(judge("C1=key:A C2=T", board)) == [("not_connected", "placement")]


def test_a_second_key_may_go_elsewhere_if_the_first_fills_the_last_key_space():
    covered = " ".join(f"{cell}=A" for cell in KEY_SPACES[1:])
    assert judge("C6=key:A C7=key:T", covered).legal
    assert codes(judge("C6=A C7=key:T", covered)) == [("key_misplaced", "placement")]
    assert codes(judge("C6=key:A C7=key:T")) == [("key_misplaced", "placement")]


def test_a_pivot_turns_the_word_and_the_verdict_gives_its_path():
    [word] = judge("I9=C I10=A I11=pivot J11=T").words
    assert (word.text, word.cells) == ("CAT", ("I9", "I10", "J11"))
    assert word.path == ("I9", "I10", "I11", "J11")


def test_a_word_may_have_several_pivots_and_old_letters_in_any_leg():
    play = "I7=T I9=A I10=pivot K10=pivot"
    assert counted(judge(play + " L9=N", "I8=R J10=I M8=S")) == {"TRAINS": 12}
    assert counted(judge(play, "I8=R J10=I K11=N")).keys() == {"TRAIN"}


def test_a_pivot_may_bend_an_old_word_into_a_longer_one():
    assert counted(judge("I12=pivot J12=S", HORSE)) == {"HORSES": 9}


@pytest.mark.parametrize(
    ("play", "code"),
    [
        ("I9=A I10=pivot I11=T", "pivot_without_turn"),
        ("I9=A I10=T I11=pivot", "pivot_not_between"),
        ("I8=pivot I9=A I10=T", "pivot_not_between"),
        ("I9=A I10=pivot J10=pivot J11=T", "pivot_not_between"),
        ("I9=A I10=pivot J10=T C1=S", "not_in_line"),
        ("I9=C I10=pivot J10=A L10=pivot L11=T", "gap"),
    ],
)
def test_a_pivot_lies_between_two_letters_and_changes_the_step(play, code):
    assert codes(judge(play)) == [(code, "placement")]


def test_the_first_and_last_legs_are_whole_runs():
    assert "SCAT" in judge("I9=C I10=A I11=pivot J11=T", "I8=S").violations[0].message
    assert counted(judge("I9=C I10=A I11=pivot J11=T", "K11=S")).keys() == {"CATS"}


def test_a_pivot_triggers_no_premium():
    assert counted(judge("J14=A J15=pivot K15=S", "J13=C", only="CAS")) == {"CAS": 5}


def test_ruling_a_side_run_within_the_main_word_is_disregarded():
    # A sharp turn leaves the letters on either side of the pivot as neighbours.
    assert counted(judge("I9=C I10=A I11=pivot J10=T")) == {"CAT": 12}


def test_no_later_word_may_use_a_void_or_read_through_it():
    board = "I9=A I10=pivot J10=T"
    assert codes(judge("I10=S", board)) == [("cell_taken", "placement")]
    assert faults(judge("I8=C I11=T", board)) == [("through_void", "placement", {"I10"})]
    assert counted(judge("K10=O L10=O", board)) == {"TOO": 3}


def test_a_void_is_nobodys_neighbour():
    assert counted(judge("I8=C", "I9=A I10=pivot", only="CA")) == {"CA": 4}
    assert codes(judge(down("I11", "AT"), "I9=A I10=pivot")) == [("not_connected", "placement")]


def test_of_several_legal_readings_the_highest_score_counts():
    verdict = judge("D5=pivot E6=T", "D4=A C5=X", only="AT XT")
    assert counted(verdict) == {"XT": 9}


@pytest.mark.parametrize(
    ("board", "play", "cells"),
    [
        pytest.param("D4=A C5=A", "D5=pivot E6=T", ("D4", "E6"), id="first step"),
        pytest.param("E6=T E5=T", "D4=A D5=pivot", ("D4", "E6"), id="last step"),
    ],
)
def test_tied_readings_go_to_the_earliest_step(board, play, cells):
    assert judge(play, board, only="AT").words[0].cells == cells


def test_a_fault_is_a_word_fault_when_some_reading_is_well_placed():
    assert {kind for _, kind in codes(judge("D5=pivot E6=Q", "D4=A C5=X"))} == {"word"}


def test_the_centre_doubles_the_word():
    assert counted(judge(down("I9", "CAT"))) == {"CAT": 10}


def test_letter_premiums_apply_to_new_letters_only():
    assert counted(judge(down("J10", "QUI"), "J13=Z")) == {"QUIZ": 20 + 1 + 1 + 10}
    assert counted(judge("M13=Z", down("M10", "QUI"))) == {"QUIZ": 12 + 30}


def test_word_premiums_apply_under_new_letters_only():
    assert counted(judge("I1=C", down("I2", "AT"))) == {"CAT": 15}
    assert counted(judge("I3=T", down("I1", "CA"))) == {"CAT": 5}


def test_word_multipliers_add_up():
    assert counted(judge("I1=C I2=pivot J2=A", "K2=T")) == {"CAT": 5 * (3 + 2)}
    assert counted(judge("O2=H O6=E", down("O3", "ORS"))) == {"HORSE": 8 * (2 + 2)}


def test_a_premium_counts_in_each_word_through_it():
    assert counted(judge(down_right("I9", "SO"), down("I6", "CAT"))) == {"SO": 4, "CATS": 12}


def test_classic_adds_50_for_seven_tiles_pivots_included():
    for play in (down("I9", "PLAYERS"), down("I9", "TRAIN") + "I14=pivot J14=S"):
        plain, classic = judge(play), judge(play, rules=CLASSIC)
        assert classic.breakdown[:-1] == plain.breakdown
        assert (classic.breakdown[-1].kind, classic.score) == ("full_rack", plain.score + 50)
    assert judge(down("I9", "TRAINS"), rules=CLASSIC) == judge(down("I9", "TRAINS"))


def test_on_trust_long_runs_score_as_words_and_pairs_only_when_they_are():
    def trusted(play):
        return counted(judge(play, HORSE, word_check="challenge"))

    assert trusted(down_right("I12", "XQ")) == {"XQ": 18, "HORSEX": 16}
    assert trusted(down("J11", "CAT")) == {"CAT": 6}
    assert trusted(down("J11", "RQ")) == {"RQ": 11, "ER": 2}


def test_on_trust_a_legal_reading_is_still_preferred():
    verdict = judge("D5=pivot E6=T", "D4=A C5=X", only="AT", word_check="challenge")
    assert counted(verdict) == {"AT": 2}
