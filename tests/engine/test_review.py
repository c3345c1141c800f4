"""The review of a finished game."""

import json

import pytest

from tests.engine.table import (
    BRIDGE,
    CHALLENGE,
    HEX,
    PASS,
    RESIGN,
    TIMEOUT,
    arranged,
    bridge_board,
    small_list,
    words,
)
from tests.engine.wandering import wander
from wordnet_engine import Action, Malformed, Record
from wordnet_engine.records import chances
from wordnet_engine.records.chances import with_chances
from wordnet_engine.records.record import _replay
from wordnet_engine.records.review import review as review_of


@pytest.fixture(
    scope="module",
    params=[("bridge-1.1", 2, "immediate"), ("hex-classic-1.0", 3, "challenge")],
    ids=["bridge", "hex"],
)
def history(request):
    return wander(*request.param, 0)


@pytest.fixture(scope="module")
def review(history):
    return json.loads(json.dumps(history.record().review(small_list(), effort=0.1)))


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


def action_of(move):
    return Action.from_json({"type": move["type"], "tiles": move["tiles"] or move["exchanged"]})


def test_a_turn_that_lost_chances_shows_a_stronger_legal_move(history, review):
    assert {bool(turn["strongest"]) for turn in review["turns"]} == {True, False}
    for turn, before, (seat, action), _ in steps(history, review):
        is_rated = "play" in before.view(seat).allowed_actions and action not in (CHALLENGE, RESIGN)
        assert (turn["win_chance"] is not None) == is_rated
        assert (
            0 <= (turn["win_chance"] or 0) <= (turn["win_chance"] or 0) + turn["chance_lost"] <= 1
        )
        assert bool(turn["strongest"]) == (turn["chance_lost"] > 0)
        if stronger := turn["strongest"]:
            verdict = before.apply(seat, action_of(stronger))[1][0].verdict
            assert stronger["score"] == (verdict.score if verdict else 0)
            assert stronger["words"] == (verdict.as_json()["words"] if verdict else [])


def test_win_accuracy_is_the_share_of_the_chances_kept(review):
    for player in review["players"]:
        turns = [turn for turn in review["turns"] if turn["seat"] == player["seat"]]
        lost = {turn["turn"]: turn["chance_lost"] for turn in turns if turn["chance_lost"]}
        assert lost[player["worst_turn"]] == max(lost.values())
        kept = sum(turn["win_chance"] or 0 for turn in turns)
        assert player["win_accuracy"] == round(kept / (kept + sum(lost.values())), 3) < 1


def rated(game, *actions):
    """The review of the first action, from a position that no deal need lead to."""
    replayed = list(_replay(game, [((game.to_move + n) % 2, a) for n, a in enumerate(actions)]))
    return with_chances(review_of(replayed, None), replayed, 1)["turns"][0]


def test_the_highest_score_loses_chances_if_it_lets_the_opponent_win():
    """Either word reaches 500, but after the longer one a vowel bridges and wins."""
    game = arranged(
        BRIDGE.new_game(words("CAT CATS CATSUP DOG PAD PED PID POD PUD"), "kit", starter=0),
        racks=["SUPVVWWZ", "AAAAAAAA"],
        board=bridge_board("A1=C B1=A C1=T", "F3=D G3=O H3=G"),
        turn=11,
        scores=(490, 460),
    )
    greedy, safe = (rated(game, Action.play(play)) for play in ("D1=S E1=U F1=P", "D1=S"))
    assert (greedy["missed"], action_of(greedy["strongest"])) == (0, Action.play("D1=S"))
    assert greedy["chance_lost"] > 0.8
    assert (safe["missed"] > 0, safe["chance_lost"], safe["strongest"]) == (True, 0, None)


def test_a_turn_is_rated_by_what_its_seat_knew_and_a_lost_turn_as_a_pass():
    game = HEX.new_game(small_list(), "rated", starter=0, word_check="challenge")
    game = arranged(game, racks=["QZATERS", "AEIOUTN"])
    false_word = Action.play("I9=Q I10=Z")
    passed = rated(game, PASS)
    assert passed["strongest"]["type"] == "play"
    assert rated(game.view(0).sample("other hidden tiles"), PASS) == passed
    for turn in (rated(game, TIMEOUT), rated(game, false_word, CHALLENGE)):
        assert (turn["win_chance"], turn["strongest"]) == (
            passed["win_chance"],
            passed["strongest"],
        )
    assert rated(game, false_word, PASS)["win_chance"] > passed["win_chance"]


def test_a_game_with_no_turn_to_rate_and_a_bad_effort():
    record = Record.of(HEX.new_game(small_list(), 0, starter=0), [(0, RESIGN)])
    players = record.review(small_list())["players"]
    assert [(each["win_accuracy"], each["worst_turn"]) for each in players] == [(1, None)] * 2
    with pytest.raises(Malformed, match="effort"):
        record.review(small_list(), effort=-1)


def test_a_long_game_costs_no_more_guesses_than_one_of_forty_turns(monkeypatch):
    def efforts(turns):
        game, asked = BRIDGE.new_game(small_list(), 0), []
        (step,) = _replay(game, [(game.to_move, PASS)])
        monkeypatch.setattr(chances, "_rated", lambda _, __, effort: asked.append(effort) or {})
        with_chances({"turns": [{}] * turns, "players": []}, [step] * turns, 1)
        return sum(asked)

    assert [efforts(turns) for turns in (10, 40, 400)] == pytest.approx([10, 40, 40])
