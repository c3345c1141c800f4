"""What a bot's author gets from the engine: looking ahead, richer plays, pickles and drawings."""

import pickle
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.engine.table import (
    BRIDGE,
    CHALLENGE,
    HEX,
    PASS,
    RESIGN,
    after,
    arranged,
    bridge_board,
    small_list,
    words,
)
from tests.engine.wandering import TABLES, wander, with_other_secrets
from wordnet_engine import Action, IllegalAction, IllegalPlay, Lexicon, Malformed, computer_action

BOTH_GAMES = pytest.mark.parametrize("rules", [BRIDGE, HEX], ids=["bridge", "hex"])
EVERY_TABLE = pytest.mark.parametrize("table", TABLES, ids=lambda table: "-".join(map(str, table)))


def mid_game(rules, lexicon=None):
    game = rules.new_game(lexicon or small_list(), "kit")
    for _ in range(4):
        game = after(game, computer_action(game.view(game.to_move), "hard", "any"))
    return game


def mover_view(game):
    return game.view(game.to_move)


def all_tiles(game):
    return Counter(tile for pile in (*game.racks, *game.bags, game.board.tiles()) for tile in pile)


@EVERY_TABLE
def test_a_sample_fits_the_view_and_depends_on_nothing_hidden(table):
    games = [game for seed in range(2) for game in wander(*table, seed).games[:-1]]
    for game in games[:4] + games[4::3]:
        for seat in (seat for seat, out in enumerate(game.resigned) if not out):
            sample = game.view(seat).sample("a guess")
            assert sample.view(seat) == game.view(seat)
            assert all_tiles(sample) == all_tiles(game)
        other = with_other_secrets(game, seat, random.Random(0))
        assert other.view(seat).sample("a guess") == sample


@BOTH_GAMES
def test_samples_differ_by_seed_and_play_to_an_end(rules):
    view = mover_view(mid_game(rules))
    assert len({view.sample(seed).racks for seed in range(5)}) == 5
    game = view.sample(0)
    while game.outcome is None:
        game = after(game, computer_action(mover_view(game), "hard", "any"))
    assert len(game.board) > len(view.board)


def test_a_bridge_sample_knows_that_both_sides_start_with_the_same_rack():
    first = BRIDGE.new_game(Lexicon.family(), "kit", starter=0)
    second = after(first, Action.play(first.view(0).plays(1)[0]))
    assert sorted(second.view(0).sample(0).racks[1]) == sorted(first.racks[1])
    kept = Counter(first.view(0).plays(1)[0].leave)
    assert all(kept <= Counter(second.view(1).sample(seed).racks[0]) for seed in range(9))


@pytest.mark.parametrize("bag", ["", "E", "EEEEEEEE"])
def test_a_challenge_in_a_sample_undoes_the_play(bag):
    game = HEX.new_game(words("AT"), "kit", starter=0, word_check="challenge")
    game = after(arranged(game, racks=["ZQXVVWW", "AT"], bags=[bag]), "I9=Z I10=Q")
    real, sample = after(game, CHALLENGE), after(game.view(1).sample(0), CHALLENGE)
    assert sample.view(1) == real.view(1)
    assert Counter("ZQ") < Counter(sample.racks[0])


def test_a_sample_needs_a_seat_that_is_still_playing():
    game = HEX.new_game(small_list(), "kit", seats=3, starter=0)
    for view, cause in [
        (game.view(), "no rack"),
        (after(game, RESIGN).view(0), "resigned"),
        (after(game, RESIGN, RESIGN).view(2), "over"),
    ]:
        with pytest.raises(IllegalAction, match=cause):
            view.sample(0)


@BOTH_GAMES
def test_a_win_chance_depends_on_the_play_the_seed_and_the_lead_alone(rules):
    view = mover_view(mid_game(rules))
    view = replace(view, scores=(200, 200))
    plays = [*view.plays(3), PASS]
    chances = view.win_chances(plays, "seed", effort=0.2)
    assert 0 < chances[3] < chances[0] < 1
    assert view.win_chances(plays[::-1], "seed", effort=0.2) == chances[::-1]
    assert view.win_chances([Action.play(plays[1])], "seed", effort=0.2) == [chances[1]]
    assert view.win_chances(plays, "another", effort=0.2) != chances
    ahead = replace(view, scores=(300, 200) if view.seat == 0 else (200, 300))
    assert ahead.win_chances(plays[:1], "seed", effort=0.2)[0] > chances[0] + 0.05
    assert view.win_chances([], "seed") == []


@pytest.mark.parametrize("down", [False, True])
def test_win_chances_see_the_reply_that_a_bridge_play_allows(down):
    """Either word reaches 500, but after the longer one a vowel bridges and wins."""

    def placed(text):
        """Turning the board over its diagonal makes rows of the columns."""
        turned = [f"{chr(64 + int(t[1]))}{ord(t[0]) - 64}{t[2:]}" for t in text.split()]
        return " ".join(turned) if down else text

    lexicon = words("CAT CATS CATSUP DOG PAD PED PID POD PUD")
    game = arranged(
        BRIDGE.new_game(lexicon, "kit", starter=0),
        racks=["SUPVVWWZ", "AAAAAAAA"],
        board=bridge_board(placed("A1=C B1=A C1=T"), placed("F3=D G3=O H3=G")),
        turn=11,
        scores=(490, 460),
    )
    plays = [Action.play(placed("D1=S")), Action.play(placed("D1=S E1=U F1=P"))]
    safe, risky = game.view(0).win_chances(plays, 0)
    assert safe > 0.9
    assert risky < 0.1


def test_win_chances_in_hex_value_the_leave_of_a_play_or_an_exchange():
    game = HEX.new_game(words("TEN TENT"), "kit", starter=0)
    game = arranged(game, racks=["T wild UUVIS", "AAAAAAA"], board=HEX.board("I9=T I10=E I11=N"))
    actions = [*map(Action.play, ["I12=T", "I12=wild:T"]), *map(Action.exchange, ["U U", "wild"])]
    plain, wild, shedding, wasting = game.view(0).win_chances(actions, 0)
    assert plain > wild
    assert shedding > wasting


@pytest.mark.parametrize(("seats", "low", "high"), [(2, 0.6, 0.8), (3, 0.3, 0.55), (4, 0.15, 0.4)])
def test_win_chances_in_hex_begin_near_the_share_that_is_won_against_hard(seats, low, high):
    """A seat that chooses by them wins 64%, 41% and 24% of its games. Here it has had one turn."""
    chances = []
    for seed in range(12):
        game = HEX.new_game(Lexicon.family(), seed, seats=seats)
        for _ in range(seats + seed % seats):
            game = after(game, computer_action(mover_view(game), "hard", 0))
        view = mover_view(game)
        chances.append(max(view.win_chances(view.plays(2) or [PASS], 0, effort=0.2)))
    assert low < sum(chances) / len(chances) < high


def test_win_chances_refuse_what_the_game_would():
    game = HEX.new_game(words("AT"), "kit", starter=0)
    game = arranged(game, racks=["ATQ", "AT"])
    for action, error, cause in [
        (Action.play("I9=Q I10=T"), IllegalPlay, "not in the word list"),
        (Action.play("I9=Z I10=T"), IllegalPlay, "holds no Z"),
        (Action.exchange("Z"), IllegalAction, "from your rack"),
        (RESIGN, IllegalAction, "not a resign"),
    ]:
        with pytest.raises(error, match=cause):
            game.view(0).win_chances([action], 0)
    with pytest.raises(IllegalAction, match="cannot pass now"):
        game.view(1).win_chances([PASS], 0)
    for effort in (-1, float("nan"), float("inf")):
        with pytest.raises(Malformed, match="effort"):
            game.view(0).win_chances([PASS], 0, effort)


@BOTH_GAMES
def test_a_play_is_still_a_pair_and_knows_its_leave_and_words(rules):
    game = mid_game(rules)
    view = mover_view(game)
    plays = view.plays(20)
    assert plays[1:3] == list(plays)[1:3] == [plays[1], plays[2]]
    for play in plays:
        tiles, score = play
        assert (play, hash(play)) == ((tiles, score), hash((tiles, score)))
        assert Action.play(play) == Action.play(tiles)
        assert play.words == view.preview(play).words != ()
        assert play.leave == after(game, Action.play(play)).racks[view.seat][: -len(tiles)]


@EVERY_TABLE
def test_games_and_views_pickle(table):
    for game in wander(*table, 0).games[::9]:
        for each in (game, game.view(), game.view(0)):
            assert pickle.loads(pickle.dumps(each)) == each


ELSEWHERE = """
import pickle, sys
views, game, plays = pickle.load(sys.stdin.buffer)
assert views[0].lexicon is pickle.loads(views[1]).lexicon is game.lexicon
found = [views[0].plays(5, 1, count=True), plays[0], plays[0].leave, plays[0].words]
pickle.dump(found, sys.stdout.buffer)
"""


@pytest.mark.parametrize("lexicon", [Lexicon.family, small_list])
def test_another_process_can_search_a_view_and_send_back_its_plays(lexicon):
    game = mid_game(HEX, lexicon())
    view, plays = mover_view(game), mover_view(game).plays(5, 1, count=True)
    sent = pickle.dumps([[view, pickle.dumps(view)], game, plays])
    received = subprocess.check_output([sys.executable, "-c", ELSEWHERE], input=sent)
    again, play, leave, formed = pickle.loads(received)
    assert again.as_json() == plays.as_json()
    assert (play, play.leave, leave, formed) == (plays[0], *[plays[0].leave] * 2, plays[0].words)


def test_a_pickle_only_names_a_built_in_list():
    assert len(pickle.dumps(mid_game(HEX, Lexicon.family()).view(0))) < 3000
    namesake = Lexicon(Lexicon.family().id, ["AT"])
    assert pickle.loads(pickle.dumps(namesake)) is namesake


def test_a_bridge_board_prints_with_red_in_lower_case():
    lines = str(bridge_board("A1=C B1=A", "M12=G M13=O")).splitlines()
    assert lines[0].split() == list("ABCDEFGHIJKLM")
    assert lines[1].split() == ["1", "C", "A", *"." * 11]
    assert lines[4].split()[7] == "+50"
    assert [line.split()[-1] for line in lines[12:]] == ["g", "o"]


def test_a_hex_board_prints_each_column_half_a_cell_from_the_next():
    lines = str(HEX.board("I9=A I10=wild:T J9=pivot")).splitlines()
    i, j = lines[0].index("I"), lines[0].index("J")
    assert (len(lines), lines[17][i], lines[19][i], lines[18][j]) == (34, "A", "t", "#")


@BOTH_GAMES
def test_a_board_draws_every_cell_and_tile(rules):
    board = mid_game(rules).board
    picture = ElementTree.fromstring(board._repr_svg_())
    assert len(picture.findall("{*}polygon")) == len(rules.grid.cells)
    letters = [text.text.upper() for text in picture.findall("{*}text") if len(text.text) == 1]
    assert letters == [tile.letter or tile.tile for tile in board if tile.tile != "pivot"]
