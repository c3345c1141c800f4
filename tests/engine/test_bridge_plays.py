"""Bridge: the board, where a play may go, and what it scores."""

import pytest

from tests.engine.table import BRIDGE, CELLS, bridge_board, counted, faults, line, words
from wordnet_engine import DEFAULT_RULES, RULES

WORDS = words("AT AS TA TO SO ON CAT CATS COT SCAT ACT DOG GO TOE TOO QUIZ ABSOLUTE")
OLD = RULES["bridge-1.0"]


def across(start, letters):
    return line("bridge", start, "across", letters)


def down(start, letters):
    return line("bridge", start, "down", letters)


def judge(play, blue="", red="", rules=BRIDGE, **options):
    return rules.judge(bridge_board(blue, red), play, WORDS, **options)


def items(verdict):
    return [(item.kind, item.points) for item in verdict.breakdown]


CAT = across("A1", "CAT")


def test_the_board_is_13_by_13_from_a1_at_the_top_left():
    cells = BRIDGE.as_json()["cells"]
    assert {(cell["q"], cell["r"]): cell["name"] for cell in cells} == CELLS["bridge"]


def test_ruling_there_are_ten_bonus_cells():
    bonuses = {cell["name"]: cell["bonus"] for cell in BRIDGE.as_json()["cells"] if cell["bonus"]}
    small = ["C3", "K3", "C11", "K11", "E5", "I5", "E9", "I9"]
    assert bonuses == dict.fromkeys(small, 25) | {"G4": 50, "G10": 50}


def test_ruling_the_tiles_are_the_standard_english_set_without_blanks():
    by_value = {
        1: "A9 E12 I9 L4 N6 O8 R6 S4 T6 U4",
        2: "D4 G3",
        3: "B2 C2 M2 P2",
        4: "F2 H2 V2 W2 Y2",
        5: "K1",
        8: "J1 X1",
        10: "Q1 Z1",
    }
    expected = {(t[0], int(t[1:]), value) for value, text in by_value.items() for t in text.split()}
    assert {(t["tile"], t["count"], t["value"]) for t in BRIDGE.as_json()["tiles"]} == expected


def test_version_1_1_is_the_default_and_starts_in_the_corners():
    assert DEFAULT_RULES == "bridge-1.1"
    assert BRIDGE.side(0) == {"colour": "blue", "start": "A1"}
    assert BRIDGE.side(1) == {"colour": "red", "start": "M13"}
    assert judge(across("K13", "CAT"), seat=1).legal
    assert not judge(across("A7", "CAT")).legal


def test_version_1_0_starts_at_a7_and_m7():
    assert judge(down("A6", "CAT"), rules=OLD).legal
    assert judge(across("K7", "CAT"), rules=OLD, seat=1).legal
    assert faults(judge(CAT, rules=OLD)) == [("start_not_covered", "placement", {"A7"})]


def test_the_versions_differ_in_nothing_else():
    new, old = BRIDGE.as_json(), OLD.as_json()
    assert {key for key in new if new[key] != old[key]} == {
        "id",
        "starts",
        "summary",
        "how_to_play",
    }


def test_words_run_rightward_or_downward():
    assert judge(CAT).legal
    assert judge(down("A1", "CAT")).legal
    assert faults(judge(across("A1", "TAC"))) == [("not_a_word", "word", {"A1", "B1", "C1"})]


def test_tiles_may_be_given_in_any_order_and_case():
    assert judge("c1=t A1=C b1=A") == judge(CAT)


@pytest.mark.parametrize(
    ("play", "code", "cells"),
    [
        ("", "no_tiles", set()),
        ("M1=A N1=T", "off_board", {"N1"}),
        ("A0=A", "off_board", {"A0"}),
        ("C1=S", "cell_taken", {"C1"}),
        ("D1=S D1=A", "cell_repeated", {"D1"}),
        ("A2=O B3=T", "not_in_line", {"A2", "B3"}),
        ("A2=O A3=T B3=O", "not_in_line", {"A2", "A3", "B3"}),
        ("A2=O A5=T", "gap", {"A3", "A4"}),
        ("D1=wild:S", "not_in_rack", {"D1"}),
    ],
)
def test_new_tiles_go_on_distinct_empty_cells_of_one_line(play, code, cells):
    verdict = judge(play, blue=CAT)
    assert faults(verdict) == [(code, "placement", cells)]
    assert (verdict.score, verdict.words) == (0, ())


def test_a_line_does_not_wrap_round_the_edge():
    assert faults(judge("A13=A B1=T", blue="A12=C"))[0][0] == "not_in_line"


def test_new_tiles_come_from_the_rack():
    assert faults(judge(CAT, rack="C A")) == [("not_in_rack", "placement", {"C1"})]
    [violation] = judge(across("A1", "TOO"), rack="T O").violations
    assert violation.message == "This play needs 2 of the tile O, and your rack holds 1."


def test_old_tiles_may_fill_the_spaces_between_new_ones():
    assert counted(judge("A1=C C1=T", blue="B1=A B2=T")) == {"CAT": 5}


def test_a_play_forms_every_whole_line_that_holds_a_new_tile():
    assert counted(judge(across("B2", "TO"), blue=CAT)) == {"TO": 2, "AT": 2}
    assert [word.cells for word in judge("D1=S", blue=CAT).words] == [("A1", "B1", "C1", "D1")]
    assert not judge(across("D1", "AT"), blue=CAT).legal


def test_old_lines_that_the_play_does_not_join_are_not_judged():
    assert counted(judge(down("A2", "OT"), blue=across("A1", "CQQ"))) == {"COT": 5}


def test_a_play_must_form_a_word():
    assert faults(judge("A1=A")) == [("no_word", "placement", {"A1"})]


def test_an_opening_must_include_its_own_start_cell():
    assert faults(judge(across("B1", "CAT"))) == [("start_not_covered", "placement", {"A1"})]
    assert faults(judge(CAT, seat=1)) == [("start_not_covered", "placement", {"M13"})]


def test_an_opening_is_not_excused_by_touching_the_other_side():
    assert faults(judge("D1=S", blue=CAT, seat=1))[0][0] == "start_not_covered"


def test_ruling_an_opening_runs_through_a_start_cell_that_the_other_side_covered():
    assert "COT" in counted(judge(down("A2", "OT"), red=CAT))
    assert "CATS" in counted(judge(down("D1", "SO"), red=CAT))
    assert faults(judge(down("C2", "OE"), red=CAT))[0][0] == "start_not_covered"


def test_before_the_bridge_a_play_must_touch_the_movers_own_tiles():
    red = across("K13", "DOG")
    verdict = judge(down("L11", "TO"), blue=CAT, red=red)
    assert faults(verdict) == [("not_connected", "placement", {"L11", "L12"})]
    assert "blue" in verdict.violations[0].message
    assert judge(down("L11", "TO"), blue=CAT, red=red, seat=1).legal


def test_diagonal_contact_never_counts():
    assert faults(judge(across("D2", "AT"), blue=CAT))[0][0] == "not_connected"
    verdict = judge("D1=S", blue=CAT, red=across("E2", "GO"))
    assert items(verdict) == [("tiles", 10), ("word", 6)]


def test_after_the_bridge_either_colour_will_do():
    position = {"blue": CAT, "red": down("C2", "OO")}
    assert counted(judge("D3=N", **position)) == {"ON": 2}
    assert faults(judge(across("G7", "AT"), **position))[0][0] == "not_connected"


def test_tiles_at_opposite_edges_are_not_neighbours():
    verdict = judge("C1=T", blue="A13=T", red="B1=A")
    assert faults(verdict)[0][0] == "not_connected"


def test_a_refusal_lists_every_bad_word_with_its_direction_and_cells():
    verdict = judge(across("B2", "XQ"), blue=CAT)
    assert {violation.message: violation.cells for violation in verdict.violations} == {
        "XQ, formed across from B2, is not in the word list.": ("B2", "C2"),
        "AX, formed down from B1, is not in the word list.": ("B1", "B2"),
        "TQ, formed down from C1, is not in the word list.": ("C1", "C2"),
    }
    assert {violation.kind for violation in verdict.violations} == {"word"}


def test_a_misplaced_false_word_is_a_placement_fault():
    assert {kind for _, kind, _ in faults(judge(across("F6", "XQ"), blue=CAT))} == {"placement"}


def test_a_play_scores_ten_a_tile_plus_its_letters():
    assert items(judge(CAT)) == [("tiles", 30), ("word", 5)]
    assert judge(CAT).score == 35


def test_old_letters_score_and_a_letter_in_two_words_counts_in_both():
    assert items(judge(down("D1", "SO"), blue=CAT)) == [("tiles", 20), ("word", 2), ("word", 6)]


def test_laying_the_whole_rack_earns_nothing_extra():
    assert judge(across("A1", "ABSOLUTE")).score == 80 + 10


def test_a_bonus_cell_counts_once_even_in_two_words():
    verdict = judge("C3=T", blue="B3=A C2=A")
    assert items(verdict) == [("tiles", 10), ("word", 2), ("word", 2), ("bonus", 25)]


def test_a_bonus_cell_under_an_old_tile_is_spent():
    assert judge("D3=O", blue="C3=T").score == 10 + 2


def test_each_bonus_cell_under_a_play_counts():
    verdict = judge(across("D5", "BSOLUTE"), blue="C5=A")
    assert items(verdict) == [("tiles", 70), ("word", 10), ("bonus", 25), ("bonus", 25)]
    assert judge("G4=T", blue="F4=A").score == 10 + 2 + 50


def test_the_bridge_scores_75():
    verdict = judge("B1=A", blue="A1=C", red="C1=T")
    assert items(verdict) == [("tiles", 10), ("word", 5), ("bridge", 75)]


def test_only_the_first_contact_is_the_bridge():
    assert judge("B1=A", blue="A1=C H8=A", red="C1=T H9=T").score == 15


def test_ruling_an_opening_word_can_be_the_bridge():
    verdict = judge(across("A1", "CA"), red="C1=T")
    assert items(verdict) == [("tiles", 20), ("word", 5), ("bridge", 75)]
