"""What Bridge's evaluator expects of a board, against what real racks find there."""

import random
import statistics
from collections import Counter

from tests.engine.table import owned
from wordnet_engine import RULES, Lexicon, computer_action
from wordnet_engine.bridge.evaluator import chance_of_any
from wordnet_engine.bridge.position import Position
from wordnet_engine.bridge.threats import Threats
from wordnet_engine.bridge.word_odds import WordOdds
from wordnet_engine.lexicon.alphabet import ENGLISH

BRIDGE = RULES["bridge-1.1"]
OURS, THEIRS, BOTH = 1, 2, 3
LEVELS, LEVEL_POINTS = 64, 4


def expected_plays(board, seat, odds):
    """By side: how many plays to expect at each level of score."""
    threats = Threats(Position(board), odds)
    threats.survey(seat)
    plays = [threats.plays[index] for index in range((BOTH + 1) * LEVELS)]
    return {side: plays[side * LEVELS : (side + 1) * LEVELS] for side in (OURS, THEIRS, BOTH)}


def scores_in(levels):
    return [level * LEVEL_POINTS for level, plays in enumerate(levels) if plays]


def views_from_play(games):
    for number in range(games):
        game = BRIDGE.new_game(Lexicon.family(), f"threats {number}")
        while game.outcome is None:
            view = game.view(game.to_move)
            if view.turn > 2:
                yield view
            game, _ = game.apply(view.seat, computer_action(view, "hard", "any"))


def test_a_play_belongs_to_the_side_that_it_touches_and_the_bridge_to_both():
    odds = WordOdds(Lexicon("few", ["CAT", "CATS", "DOG", "DOGMA"])._graph(), ENGLISH)

    def lowest_scores(seat, red):
        board = BRIDGE.board(owned("A1=C B1=A C1=T", 0) + owned(red, 1))
        sides = expected_plays(board, seat, odds)
        return [min(scores_in(sides[side]), default=None) for side in (OURS, THEIRS, BOTH)]

    # CATS scores 16, and DOG down to H13 25.
    assert lowest_scores(0, "G13=D H13=O I13=G") == [16, 24, None]
    assert lowest_scores(1, "G13=D H13=O I13=G") == [24, 16, None]
    # An A on A2 makes CAT and the bridge, for 90. An S on D1 would make SX.
    assert lowest_scores(0, "A3=T")[2] == 88
    assert lowest_scores(0, "D2=X")[2] is None


def test_the_expected_plays_foretell_the_best_scores_of_random_racks():
    lexicon, chance = Lexicon.family(), random.Random(0)
    odds, bag = WordOdds(lexicon._graph(), ENGLISH), list(Counter(BRIDGE.tile_counts).elements())
    racks = [chance.sample(bag, BRIDGE.rack_size) for _ in range(100)]
    foretold, found = [], []
    for view in views_from_play(6):
        sides = expected_plays(view.board, view.seat, odds)
        plays = [ours + both for ours, both in zip(sides[OURS], sides[BOTH], strict=True)]
        foretold.append(sum(LEVEL_POINTS * chance_of_any(sum(plays[at:])) for at in range(LEVELS)))
        best = [BRIDGE.plays(view.board, rack, lexicon, seat=view.seat, limit=1) for rack in racks]
        found.append(statistics.fmean(plays[0].score if plays else 0 for plays in best))
    assert statistics.correlation(foretold, found) > 0.95
    assert abs(statistics.fmean(foretold) - statistics.fmean(found)) < 5


def test_tables_that_are_dropped_for_room_come_back_the_same():
    odds, views = WordOdds(Lexicon.family()._graph(), ENGLISH), views_from_play(1500)
    first = next(views)
    before = expected_plays(first.board, first.seat, odds)
    for view in views:
        size = odds.size
        Threats(Position(view.board), odds).survey(view.seat)
        if odds.size < size:
            break
    else:
        raise AssertionError("The tables never filled up.")
    assert expected_plays(first.board, first.seat, odds) == before
