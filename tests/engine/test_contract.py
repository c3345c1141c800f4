"""What every registered rule set promises, checked on seeded games of arbitrary actions."""

import json
import random
from collections import Counter
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest

from tests.engine.alphabets import SHAPES, invented
from tests.engine.table import PASS, RESIGN, TIMEOUT, after
from tests.engine.wandering import TABLES, wander, with_other_secrets
from wordnet_engine import LEVELS, RULES, IllegalAction, Lexicon, Record, computer_action

GOLDEN = Path(__file__).parent / "golden"
OTHER_LANGUAGES = [("bridge-1.1", 2, "immediate"), ("hex-classic-1.0", 3, "challenge")]


@pytest.fixture(
    params=[*((*table, "English") for table in TABLES), *((*t, "other") for t in OTHER_LANGUAGES)],
    ids=lambda table: "-".join(map(str, table)),
)
def histories(request):
    *table, language = request.param
    if language == "English":
        return [wander(*table, seed) for seed in range(3)]
    return [wander(*table, 0, invented(shape)) for shape in SHAPES]


@pytest.fixture
def games(histories):
    return [game for history in histories for game in history.games]


def dealt_again(game):
    options = game.setup._asdict()
    return game.rules.new_game(game.lexicon, options.pop("seed"), **options)


def test_tiles_are_conserved(games):
    for game in games:
        piles = [*game.racks, *game.bags, [tile.tile for tile in game.board]]
        listed = game.rules.tiles(game.lexicon.tiles)
        sets = Counter({each["tile"]: each["count"] * len(game.bags) for each in listed})
        assert Counter(tile for pile in piles for tile in pile) == sets


def test_racks_stay_full_while_the_bag_lasts(games):
    for view in (game.view() for game in games):
        for size, bag, out in zip(view.rack_sizes, view.bag_sizes, view.resigned, strict=True):
            assert size == view.rules.rack_size or out or (not bag and size < view.rules.rack_size)


def test_unseen_is_the_bag_and_the_racks_drawn_from_it(games):
    for game in games[::3]:
        for seat in (seat for seat, out in enumerate(game.resigned) if not out):
            if len(game.bags) > 1:
                hidden = game.bags[seat]
            else:
                hidden = sum(game.racks[:seat] + game.racks[seat + 1 :], game.bags[0])
            assert game.view(seat).unseen == Counter(hidden)


def test_replay_gives_the_same_games_and_events(histories):
    for games, moves, events in histories:
        game = dealt_again(games[0])
        for move, expected_game, expected_events in zip(moves, games[1:], events, strict=True):
            game, happened = game.apply(*move)
            assert (game, happened) == (expected_game, expected_events)


def test_a_snapshot_survives_json(games):
    for game in games:
        assert game.rules.restore(json.loads(json.dumps(game.snapshot())), game.lexicon) == game


def test_a_game_is_immutable(histories):
    games, moves, _ = histories[0]
    games[0].apply(*moves[0])
    assert games[0] == dealt_again(games[0])
    with pytest.raises(FrozenInstanceError):
        games[0].scores = (500, 0)


def test_events_tell_the_whole_public_story(histories):
    for games, _, events in histories:
        board, scores, last_play = {}, [0] * games[0].setup.seats, None
        for game, happened in zip(games[1:], events, strict=True):
            for event in (json.loads(json.dumps(event.as_json())) for event in happened):
                if event["type"] == "play":
                    last_play = event
                    board |= {t["cell"]: t | {"seat": event["seat"]} for t in event["tiles"]}
                    assert event["score"] == sum(item["points"] for item in event["breakdown"])
                    scores[event["seat"]] += event["score"]
                elif event.get("upheld"):
                    for tile in last_play["tiles"]:
                        del board[tile["cell"]]
                    scores[last_play["seat"]] -= last_play["score"]
                elif event["type"] == "finished":
                    for adjustment in event["outcome"]["adjustments"]:
                        scores[adjustment["seat"]] += adjustment["points"]
                assert (event["scores"], event["to_move"]) == (scores, game.to_move)
            assert board == {tile["cell"]: tile for tile in game.board.as_json()}


def test_the_turn_number_rises_with_every_action_on_turn(histories):
    for games, moves, _ in histories:
        for before, (seat, _), game in zip(games, moves, games[1:], strict=False):
            assert game.turn == before.turn + (seat == before.to_move)


def test_a_view_does_not_depend_on_hidden_tiles(games):
    rng = random.Random(0)
    for game in games[::2]:
        for seat in (None, *range(game.setup.seats)):
            assert with_other_secrets(game, seat, rng).view(seat) == game.view(seat)


def test_printing_a_game_or_a_view_shows_no_secret(games):
    for game in games[::10]:
        assert repr(with_other_secrets(game, None, random.Random(0))) == repr(game)
        assert game.setup.seed not in repr(game.view(0))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", RULES)
def test_a_computers_choice_does_not_depend_on_hidden_tiles(rules, level):
    for game in wander(rules, 2, "immediate", 0).games[:-1][:9:4]:
        other = with_other_secrets(game, game.to_move, random.Random(0))
        first, second = (
            computer_action(each.view(game.to_move), level, "dice", effort=0.05)
            for each in (game, other)
        )
        assert first == second


def test_a_game_ends_once_with_winners_who_are_still_in(histories):
    for games, _, events in histories:
        last, types = games[-1], [event.type for happened in events for event in happened]
        assert types.index("finished") == len(types) - 1
        still_in = {
            seat: score for seat, score in enumerate(last.scores) if not last.resigned[seat]
        }
        best = [seat for seat, score in still_in.items() if score == max(still_in.values())]
        assert (list(last.outcome.winners), last.to_move) == (best, None)


def test_a_finished_game_takes_no_action(histories):
    game = histories[0].games[-1]
    for seat in range(game.setup.seats):
        assert game.view(seat).allowed_actions == ()
        for action in (PASS, TIMEOUT, RESIGN):
            with pytest.raises(IllegalAction, match="over"):
                game.apply(seat, action)


def test_timeouts_alone_end_a_game_from_any_point(games):
    for game in games[::7]:
        for _ in range(8):
            game = game if game.outcome else after(game, TIMEOUT)
        assert game.outcome


@pytest.mark.parametrize("seat", [-1, 4])
def test_a_seat_that_does_not_exist_can_neither_act_nor_look(histories, seat):
    game = histories[0].games[0]
    with pytest.raises(IllegalAction, match="no seat"):
        game.apply(seat, RESIGN)
    with pytest.raises(IllegalAction, match="no seat"):
        game.view(seat)


def test_a_finished_games_record_verifies(histories):
    for history in histories:
        record = Record.from_json(json.loads(json.dumps(history.record().as_json())))
        assert record.verify(history.games[0].lexicon) == history.games[-1]


@pytest.mark.parametrize("rules", RULES)
def test_the_golden_playthrough_replays(rules):
    """These records fix every draw, score and ending. A released rule set must keep to them."""
    stored = json.loads((GOLDEN / f"{rules}.json").read_text())
    game = Record.from_json(stored).verify(Lexicon.built_in(stored["lexicon"]))
    assert (game.rules.id, list(game.scores)) == (rules, stored["scores"])
