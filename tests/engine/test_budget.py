"""A search or a review stops when it has taken more steps than its budget."""

from bisect import bisect_left

import pytest

from tests.engine.table import BRIDGE, HEX, after, small_list
from tests.engine.wandering import wander
from wordnet_engine import (
    REVIEW_BUDGET,
    SEARCH_BUDGET,
    Lexicon,
    Malformed,
    TooComplex,
    computer_action,
)
from wordnet_engine.values.budget import Budget

BOTH_GAMES = pytest.mark.parametrize("rules", [BRIDGE, HEX], ids=["bridge", "hex"])


def least_budget(search):
    def is_enough(budget):
        try:
            search(budget=budget)
        except TooComplex:
            return False
        return True

    return bisect_left(range(1 << 26), True, key=is_enough)


@pytest.fixture
def steps_taken(monkeypatch):
    """The steps of each search, as it reports them."""
    taken, spend = [], Budget.spend
    monkeypatch.setattr(Budget, "spend", lambda self, n: (taken.append(n), spend(self, n)))
    return taken


def mid_game(rules):
    game = rules.new_game(small_list(), "budget")
    for _ in range(4):
        game = after(game, computer_action(game.view(game.to_move), "hard", "any"))
    return game.view(game.to_move)


@BOTH_GAMES
@pytest.mark.parametrize("page", [{}, {"limit": None}, {"offset": 5, "count": True}], ids=str)
def test_a_search_gives_its_whole_answer_or_none(rules, page):
    view = mid_game(rules)
    needed = least_budget(lambda budget: view.plays(**page, budget=budget))
    assert 100 < needed < SEARCH_BUDGET
    assert view.plays(**page, budget=needed).as_json() == view.plays(**page).as_json()
    with pytest.raises(TooComplex, match="fewer wilds, keys or pivots"):
        view.plays(**page, budget=needed - 1)


@pytest.mark.parametrize(
    ("rules", "rack", "budget", "most"),
    [
        (BRIDGE, "A E I N R S T L", 200, 400),
        (HEX, "wild wild wild wild key pivot pivot", 1_000_000, 1_100_000),
    ],
    ids=["bridge", "hex"],
)
def test_a_search_stops_soon_after_its_budget(rules, rack, budget, most, steps_taken):
    board = rules.board([{"cell": "G7", "tile": "E", "seat": 0}])
    with pytest.raises(TooComplex):
        rules.plays(board, rack, Lexicon.family(), count=True, budget=budget)
    assert budget < sum(steps_taken) < most


@BOTH_GAMES
def test_a_review_has_one_budget_for_all_its_turns(rules, steps_taken):
    record = wander(rules.id, 2, "immediate", 0).record()
    steps_taken.clear()
    whole = record.review(small_list(), effort=0)
    needed, dearest = sum(steps_taken), max(steps_taken)
    assert dearest < needed - 1 < REVIEW_BUDGET
    assert record.review(small_list(), budget=needed, effort=0) == whole
    with pytest.raises(TooComplex, match="one at a time"):
        record.review(small_list(), budget=needed - 1)


@pytest.mark.parametrize("budget", [-1, 1.5, "many", True])
def test_a_budget_is_a_whole_number(budget):
    with pytest.raises(Malformed, match="whole number"):
        mid_game(BRIDGE).plays(budget=budget)


@BOTH_GAMES
def test_a_huge_budget_limit_or_offset_does_no_harm(rules):
    view, huge = mid_game(rules), 10**30
    assert list(view.plays(huge, 2, budget=huge)) == list(view.plays(None))[2:] != []
    assert not view.plays(5, huge)
