"""The computer's levels. How strong each one is, `wordnet arena` measures."""

from functools import cache
from statistics import mean

import pytest

from tests.engine.table import BRIDGE, CHALLENGE, HEX, PASS, after, arranged, tiles, words
from tests.engine.wandering import wander
from wordnet_engine import LEVELS, RULES, IllegalAction, Lexicon, Malformed, computer_action
from wordnet_engine.lexicon.packaged import family_sizes

EVERY_LEVEL = pytest.mark.parametrize("level", LEVELS)
BOTH_GAMES = pytest.mark.parametrize("rules", [BRIDGE, HEX], ids=["bridge", "hex"])


def choice(game, level, seed="dice"):
    return computer_action(game.view(game.to_move), level, seed, effort=0.05)


@cache
def self_play(rules, level, games=2):
    """The view before each play of a level against itself, and that play's verdict."""
    plays = []
    for number in range(games):
        game = rules.new_game(Lexicon.family(), f"game {number}", computers=[0, 1])
        while game.outcome is None:
            view = game.view(game.to_move)
            game, events = game.apply(game.to_move, choice(game, level))
            if events[0].verdict:
                plays.append((view, events[0].verdict))
    assert len(plays) >= 8 * games
    return plays


def words_played(rules, level):
    """In Hex a tile also brushes letters, and such a pair may happen to be a rare word."""
    words = {word.text for _, verdict in self_play(rules, level) for word in verdict.words}
    return {word for word in words if len(word) > 2 or rules is BRIDGE}


@BOTH_GAMES
def test_easy_plays_short_everyday_words(rules):
    assert max(map(len, words_played(rules, "easy"))) <= 5
    assert max(family_sizes()[word] for word in words_played(rules, "easy")) <= 20


@BOTH_GAMES
def test_medium_plays_everyday_words_and_not_always_the_best(rules):
    assert max(family_sizes()[word] for word in words_played(rules, "medium")) <= 35
    plays = self_play(rules, "medium")
    assert any(verdict.score < view.plays(1)[0].score for view, verdict in plays)


@BOTH_GAMES
def test_hard_plays_the_highest_score_of_the_whole_list(rules):
    assert all(
        verdict.score == view.plays(1)[0].score for view, verdict in self_play(rules, "hard")
    )
    assert any(family_sizes().get(word, 100) > 35 for word in words_played(rules, "hard"))


@BOTH_GAMES
def test_each_level_scores_more_a_play_than_the_one_below(rules):
    easy, medium, hard = (
        mean(verdict.score for _, verdict in self_play(rules, level)) for level in LEVELS[:3]
    )
    assert easy < medium < hard


@pytest.mark.parametrize("level", LEVELS[:3])
def test_the_easier_levels_use_special_tiles_in_real_games(level):
    used = {tile.tile for view, _ in self_play(HEX, level) for tile in view.board}
    assert used >= {"wild", "key", "pivot"}


@EVERY_LEVEL
@pytest.mark.parametrize(
    ("special", "rack", "board", "word"),
    [
        ("wild", "wild", "I9=A", "AT"),
        ("key", "key T", "I9=Q", "AT"),
        ("pivot", "TS pivot", "I9=C I10=A I12=pivot", "CATS"),
    ],
)
def test_every_level_finds_the_play_that_needs_a_special_tile(level, special, rack, board, word):
    game = HEX.new_game(words(word), "seed", starter=0)
    game = arranged(game, racks=[rack, "V"], bags=[""], board=HEX.board(board))
    assert special in [tile.tile for tile in choice(game, level).tiles]


@EVERY_LEVEL
def test_a_hopeless_rack_is_exchanged_or_failing_that_passed(level):
    game = arranged(HEX.new_game(Lexicon.family(), "seed", starter=0), racks=["QVVJZXK", "AT"])
    assert choice(game, level).type == "exchange"
    assert after(game, choice(game, level)).racks[0] != game.racks[0]
    assert choice(arranged(game, bags=["AEIOU"]), level) == PASS
    game = arranged(BRIDGE.new_game(Lexicon.family(), "seed", starter=0), racks=["QVVJZXK", "AT"])
    assert choice(game, level) == PASS


@EVERY_LEVEL
def test_the_computer_challenges_every_faulty_play_and_no_other(level):
    games = wander("hex-1.0", 2, "challenge", 0).games[:-1]
    games = [game for game in games if "challenge" in game.view(game.to_move).allowed_actions]
    faulty = [game.apply(game.to_move, CHALLENGE)[1][0].upheld for game in games[:20]]
    assert set(faulty) == {True, False}
    assert [choice(game, level) == CHALLENGE for game in games[:20]] == faulty


@EVERY_LEVEL
def test_the_computer_lays_only_legal_plays_when_words_go_unchecked(level):
    game = HEX.new_game(Lexicon.family(), "seed", seats=3, word_check="challenge")
    for _ in range(6):
        action = choice(game, level)
        if action.type == "play":
            assert HEX.judge(game.board, action.tiles, game.lexicon).legal
        game = after(game, action)
    assert len(game.board) > 8


@EVERY_LEVEL
def test_the_computer_does_not_challenge_a_word_merely_too_rare_for_its_level(level):
    game = HEX.new_game(Lexicon.family(), "seed", starter=0, word_check="challenge")
    game = after(arranged(game, racks=["PYX", "AT"], bags=[""]), "I9=P I10=Y I11=X")
    assert choice(game, level) == PASS


@EVERY_LEVEL
@BOTH_GAMES
@pytest.mark.parametrize(
    "vocabulary",
    [
        pytest.param("HUND KATZE UND HUNDE", id="another language"),
        pytest.param("ZAX QAT CWM DUNK THE AND", id="mostly rare English"),
        pytest.param("HUNTED THUNDER", id="only long words"),
        pytest.param("DUNK THUNK KNURL HEDONIST", id="no everyday words"),
    ],
)
def test_every_level_can_play_with_an_imported_list(level, rules, vocabulary):
    game = rules.new_game(words(vocabulary), "seed", starter=0)
    rack = "HUNDKTE"
    game = arranged(game, racks=[rack, rack], bags=[""] * len(game.bags))
    assert len(after(game, choice(game, level)).board) >= 3


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_an_imported_english_list_keeps_the_easier_levels_to_everyday_words(level):
    game = HEX.new_game(words("AT THE CAT QAT ZAX"), "seed", starter=0)
    game = arranged(game, racks=["QATZX", "A"])
    for seed in "abcde":
        assert {tile.tile for tile in choice(game, level, seed).tiles} == set(tiles("AT"))


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_the_seed_decides_among_equally_suitable_plays(rules):
    game = rules.new_game(Lexicon.family(), "seed")
    assert choice(game, "easy", "a") == choice(game, "easy", "a")
    assert len({choice(game, "easy", seed) for seed in "abcdefgh"}) > 1


def test_the_computer_needs_a_real_level_and_its_own_turn():
    game = BRIDGE.new_game(words("AT"), "seed", starter=0)
    with pytest.raises(Malformed, match="easy, medium, hard, expert"):
        choice(game, "impossible")
    for seat in (1, None):
        with pytest.raises(IllegalAction, match="turn"):
            computer_action(game.view(seat), "easy", "dice")


@EVERY_LEVEL
@BOTH_GAMES
def test_the_computer_never_lays_an_offensive_word(level, rules):
    game = rules.new_game(words("SHIT HIT"), "seed", starter=0)
    game = arranged(game, racks=["SHIT", "SHIT"], bags=[""] * len(game.bags))
    assert len(game.view(0).plays(1)[0].tiles) == 4
    assert [word.text for word in game.view(0).preview(choice(game, level).tiles).words] == ["HIT"]
    assert choice(arranged(game, lexicon=words("SHIT")), level) == PASS


@EVERY_LEVEL
def test_the_computer_avoids_a_bent_play_that_would_be_scored_as_an_offensive_word(level):
    """A pivot on I10 and a T read as AT from the left, and higher as the other word from above."""
    game = HEX.new_game(words("SHIT AT"), "seed", starter=0)
    board = HEX.board("I7=S I8=H I9=I H10=A")
    game = arranged(game, racks=["T pivot", "A"], bags=[""], board=board)
    offered = {word.text for play in game.view(0).plays(None) for word in play.words}
    assert offered == {"SHIT", "AT"}
    assert "SHIT" not in [
        word.text for word in game.view(0).preview(choice(game, level).tiles).words
    ]


@EVERY_LEVEL
def test_the_computer_does_not_challenge_an_offensive_word_that_the_list_holds(level):
    game = HEX.new_game(words("SHIT"), "seed", starter=0, word_check="challenge")
    game = after(arranged(game, racks=["SHITS", "AT"], bags=[""]), "I9=S I10=H I11=I I12=T")
    assert choice(game, level) == PASS
