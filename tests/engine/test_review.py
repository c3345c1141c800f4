"""The review of a finished game."""

import json

import pytest

from tests.engine.table import small_list
from tests.engine.wandering import wander


@pytest.fixture(
    scope="module",
    params=[("bridge-1.1", 2, "immediate"), ("hex-classic-1.0", 3, "challenge")],
    ids=["bridge", "hex"],
)
def history(request):
    return wander(*request.param, 0)


@pytest.fixture(scope="module")
def review(history):
    return json.loads(json.dumps(history.record().review(small_list())))


def steps(history, review):
    return zip(review["turns"], history.games[:-1], history.moves, history.games[1:], strict=True)


def test_each_turn_shows_the_rack_and_what_was_done(history, review):
    for turn, before, (seat, action), after in steps(history, review):
        assert (turn["turn"], turn["seat"], turn["type"]) == (before.turn, seat, action.type)
        assert turn["rack"] == list(before.racks[seat])
        assert turn["tiles"] == [tile.as_json() for tile in action.tiles]
        assert turn["scores"] == list(after.scores)


def test_the_alternatives_are_the_best_legal_plays_of_that_rack(history, review):
    for turn, before, (seat, action), _ in steps(history, review):
        view = before.view(seat)
        if action.type in ("challenge", "resign") or "play" not in view.allowed_actions:
            assert (turn["best"], turn["missed"]) == ([], 0)
            continue
        scores = [play.score for play in view.plays(5)]
        assert [play["score"] for play in turn["best"]] == scores
        assert [view.preview(play["tiles"]).score for play in turn["best"]] == scores


def test_points_missed_are_the_best_score_less_what_stood(review):
    assert any(turn["missed"] for turn in review["turns"])
    for turn in review["turns"]:
        best = max((play["score"] for play in turn["best"]), default=0)
        assert turn["missed"] == max(0, best - (0 if turn["withdrawn"] else turn["score"]))


def test_exactly_the_plays_challenged_off_are_withdrawn(history, review):
    upheld = [events[0].tiles for events in history.events if events[0].upheld]
    assert bool(upheld) == (history.games[0].setup.word_check == "challenge")
    withdrawn = [turn["tiles"] for turn in review["turns"] if turn["withdrawn"]]
    assert withdrawn == [[tile.as_json() for tile in tiles] for tiles in upheld]


def test_each_players_summary_adds_up_their_turns(history, review):
    assert [player["score"] for player in review["players"]] == list(history.games[-1].scores)
    for player in review["players"]:
        turns = [turn for turn in review["turns"] if turn["seat"] == player["seat"]]
        stood = {t["turn"]: t for t in turns if t["type"] == "play" and not t["withdrawn"]}
        assert player["plays"] == len(stood)
        assert player["best_plays"] == sum(not turn["missed"] for turn in stood.values())
        assert player["missed"] == sum(turn["missed"] for turn in turns)
        assert stood[player["highest_turn"]]["score"] == max(t["score"] for t in stood.values())
        assert 0 < player["accuracy"] < 1
