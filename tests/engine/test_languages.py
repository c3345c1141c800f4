"""What the rules say of tile sets other than the English one."""

import json
import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from tests.engine.alphabets import CYRILLIC, SHAPES, invented, language, renamed
from tests.engine.table import BRIDGE, CLASSIC, HEX, PASS, after, counted, faults, small_list
from tests.engine.wandering import wander
from wordnet_engine import (
    LEVELS,
    Action,
    BadRecord,
    IllegalAction,
    Letter,
    Lexicon,
    Malformed,
    Record,
    TileSet,
    computer_action,
)
from wordnet_engine.values.dice import Dice

BOTH_GAMES = pytest.mark.parametrize("rules", [BRIDGE, HEX], ids=["bridge", "hex"])
EVERY_SHAPE = pytest.mark.parametrize("shape", SHAPES)
SPANISH = language("A C CH H I Ñ O", "CHICO CAÑA OCHO CHA AH HA", "es", vowels="AIO")
TURKISH = language("I İ K L P V O T", "İL KIL", "tr")


def holding(rules, lexicon, rack):
    game = rules.new_game(lexicon, "seed", starter=0)
    return replace(game, racks=(tuple(rack.split()), game.racks[1]))


def test_a_tile_of_two_characters_is_one_tile():
    verdict = BRIDGE.judge(BRIDGE.board(), "A1=CH B1=I C1=C D1=O", SPANISH)
    assert [(item.label, item.points) for item in verdict.breakdown] == [
        ("4 tiles", 40),
        ("CHICO", 3 + 5 + 2 + 7),
    ]


def test_with_a_ch_tile_c_beside_h_spells_no_word():
    verdict = BRIDGE.judge(BRIDGE.board(), "A1=C B1=H C1=A", SPANISH)
    assert faults(verdict) == [("not_a_word", "word", {"A1", "B1", "C1"})]
    assert "with the tiles CH A" in verdict.violations[0].message
    for play in ("I9=C I10=H I11=A", "I9=wild:C I10=H I11=A", "I9=C I10=pivot J10=H K10=A"):
        assert [kind for _, kind, _ in faults(HEX.judge(HEX.board(), play, SPANISH))] == ["word"]
    assert counted(HEX.judge(HEX.board(), "I9=wild:CH I10=A", SPANISH)) == {"CHA": 2}
    assert not HEX.plays(HEX.board(), "C H I O", SPANISH)


def test_nor_does_it_across_a_play():
    board = BRIDGE.board(
        [{"cell": cell, "tile": tile, "seat": 0} for cell, tile in (("B1", "C"), ("B3", "A"))],
        SPANISH.tiles,
    )
    verdict = BRIDGE.judge(board, "B2=H C2=A", SPANISH)
    assert faults(verdict) == [("not_a_word", "word", {"B1", "B2", "B3"})]


def test_a_words_length_is_its_count_of_tiles():
    assert list(language("CH A", ["CH" * 17])) == ["CH" * 17]
    for word in ("CH", "CH" * 18, "CA", "A\nA", "A\ue000"):
        with pytest.raises(Malformed, match="2 to 17 letters, CH A"):
            language("CH A", [word])


@pytest.mark.parametrize("tile", ["Ñ", "ñ", "N\u0303", "n\u0303"])
def test_a_tile_is_read_in_any_case_and_normal_form(tile):
    text = f"I9=c I10=a I11={tile} I12=wild:a"
    game = holding(HEX, SPANISH, "C A Ñ wild")
    for action in (Action.play(text), Action.play(text, SPANISH.tiles)):
        _, (event,) = game.apply(0, action)
        assert " ".join(map(str, event.tiles)) == "I9=C I10=A I11=Ñ I12=wild:A"
    assert HEX.rack([tile, "Ch", "KEY"], SPANISH.tiles) == ("Ñ", "CH", "key")
    assert "Ñ" not in after(game, Action.exchange([tile])).racks[0][:3]


def test_capitals_are_those_of_the_sets_language():
    data = {"type": "exchange", "tiles": ["i", "ı", "pivot"]}  # noqa: RUF001
    assert Action.from_json(data, TURKISH.tiles).exchanged == ("I", "pivot", "İ")
    assert counted(HEX.judge(HEX.board(), "I9=wild:i I10=l", TURKISH)) == {"İL": 8}
    greek = language("Σ Ω", "ως", "el")
    assert HEX.rack("ς σ", greek.tiles) == ("Σ", "Σ")  # noqa: RUF001
    assert list(greek) == ["ΩΣ"]


@pytest.mark.parametrize("play", ["I9=Z", "I9=wild:Z", "I9=wild:key", "I9=CHA", "I9=Á"])
def test_a_letter_that_the_set_lacks_is_refused(play):
    with pytest.raises(Malformed, match="A C CH H I Ñ O"):
        Action.play(play, SPANISH.tiles)
    with pytest.raises((Malformed, IllegalAction), match="Expected"):
        holding(HEX, SPANISH, "wild A").apply(0, Action.play(play))


def test_an_english_board_is_read_again_in_the_letters_of_the_list():
    assert counted(HEX.judge(HEX.board("I9=O"), "I10=CH I11=O", SPANISH)) == {"OCHO": 17}
    with pytest.raises(Malformed, match="'Z'"):
        HEX.plays(HEX.board("I9=Z"), "A", SPANISH)


def test_only_a_wild_plays_a_letter_with_no_tiles():
    tiles = TileSet("few", "it", (Letter("A", 60, 1), Letter("K", 0, 8)))
    lexicon = Lexicon("few", ["KA"], tiles=tiles)
    assert counted(HEX.judge(HEX.board(), "I9=wild:K I10=A", lexicon)) == {"KA": 2}
    assert faults(HEX.judge(HEX.board(), "I9=K I10=A", lexicon))[0][0] == "not_in_rack"
    assert len(HEX.plays(HEX.board(), "A wild", lexicon)) == 6
    with pytest.raises(Malformed, match="no K tiles"):
        HEX.rack("K", tiles)


def test_hex_adds_its_special_tiles_to_any_set():
    letters = [(name, 9, value) for value, name in enumerate(SPANISH.tiles.numbers, 1)]
    special = [("wild", 4, 0), ("key", 2, 0), ("pivot", 4, 0)]
    for rules, expected in ((BRIDGE, letters), (HEX, letters + special)):
        listed = rules.as_json(SPANISH.tiles)["tiles"]
        assert [(each["tile"], each["count"], each["value"]) for each in listed] == expected


def test_bridges_opening_rack_counts_the_sets_vowels():
    lexicon = language("A B C D E F Ж", "", vowels="Ж")
    for seed in range(30):
        assert 2 <= BRIDGE.new_game(lexicon, seed).racks[0].count("Ж") <= 4


def test_without_vowels_bridge_keeps_the_first_shuffle():
    first = Dice("seed", "deal").shuffled("B" * 30 + "C" * 30)
    assert BRIDGE.new_game(language("B C", ""), "seed").racks[0] == first[:8]


def test_classic_hex_counts_leftover_tiles_at_the_sets_values():
    game = holding(CLASSIC, SPANISH, "A H")
    game = after(replace(game, racks=(game.racks[0], ("CH", "Ñ")), bags=((),)), "I9=A I10=H")
    assert game.outcome.adjustments == ((0, 9), (1, -9))


def test_the_english_offensive_lists_apply_only_to_english():
    for tag, is_refused in (("en-GB", True), ("sv", False)):
        game = holding(HEX, language("S L U T", "SLUT", tag), "S L U T")
        assert (computer_action(game.view(0), "hard", 0).type != "play") == is_refused
        game = replace(game, lexicon=language("S L U T", "", tag))
        game = replace(game, setup=game.setup._replace(word_check="challenge"))
        if is_refused:
            with pytest.raises(IllegalAction, match="not allowed"):
                after(game, "I9=S I10=L I11=U I12=T")
        else:
            assert len(after(game, "I9=S I10=L I11=U I12=T").board) == 4


@BOTH_GAMES
def test_renamed_letters_are_dealt_and_played_as_the_english_ones(rules):
    lexicon, table = renamed(small_list(), CYRILLIC)
    english, other = (rules.new_game(each, "seed") for each in (small_list(), lexicon))
    while english.outcome is None:
        english, other = (
            after(game, computer_action(game.view(game.to_move), "hard", 0))
            for game in (english, other)
        )
        assert other.scores == english.scores
        assert [" ".join(rack) for rack in other.racks] == [
            " ".join(rack).translate(table) for rack in english.racks
        ]


@BOTH_GAMES
@EVERY_SHAPE
def test_every_level_plays_a_game_out(rules, shape):
    game = rules.new_game(invented(shape), shape)
    while game.outcome is None:
        view = game.view(game.to_move)
        action = computer_action(view, LEVELS[-(game.turn // 2) % 4], 0, effort=0.01)
        assert 0 <= view.win_chances([action], 0, effort=0.05)[0] <= 1
        assert view.sample(0).view(view.seat) == view
        game = after(game, action)
    assert len(game.board) > 10


def test_a_game_restored_without_its_list_still_shows_its_letters():
    game = after(holding(HEX, SPANISH, "CH A Ñ"), "I9=CH I10=A")
    bare = HEX.restore(json.loads(json.dumps(game.snapshot())), Lexicon("none", ()))
    assert (bare.board, bare.view(0).unseen) == (game.board, game.view(0).unseen)
    assert bare.tile_set.letters == SPANISH.tiles.letters
    assert "alphabet" not in HEX.new_game(small_list(), "seed").snapshot()


def test_a_view_takes_its_tile_set_to_another_process():
    view = wander("hex-1.0", 2, "immediate", 0, invented("58 letters")).games[6].view(0)
    code = "import pickle, sys; print(ascii(list(pickle.load(sys.stdin.buffer).plays(3))))"
    printed = subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(view))
    assert printed.decode().strip() == ascii(list(view.plays(3))) != "[]"


def test_lists_that_differ_only_in_their_tiles_stay_apart_in_a_pickle():
    lists = [language("A B", "AB"), language("B A", "AB")]
    assert pickle.loads(pickle.dumps(lists)) == lists


@pytest.fixture
def record():
    game = first = BRIDGE.new_game(SPANISH, "seed")
    moves = []
    while game.outcome is None:
        best = [tile for play in game.view(game.to_move).plays(1) for tile in play.tiles]
        text = " ".join(map(str, best)).lower()
        moves.append((game.to_move, Action.play(text) if text else PASS))
        game, _ = game.apply(*moves[-1])
    return Record.from_json(json.loads(json.dumps(Record.of(first, moves).as_json())))


def test_a_record_carries_its_tile_set(record):
    assert (record.as_json()["format"], record.tiles) == (2, SPANISH.tiles)
    words = Lexicon(record.lexicon, list(SPANISH), tiles=record.tiles)
    assert Counter(record.verify(words).board.tiles())["Ñ"]
    assert [player["missed"] for player in record.review(words, effort=0)["players"]] == [0, 0]
    assert "ñ" not in json.dumps(record.as_json(), ensure_ascii=False)


def test_an_english_record_keeps_the_first_format():
    record = wander("bridge-1.1", 2, "immediate", 0).record()
    assert (record.as_json()["format"], record.tiles) == (1, TileSet.english())
    assert "tiles" not in record.as_json()


def test_a_record_with_other_tiles_is_refused(record):
    data = record.as_json()
    data["tiles"]["letters"][0]["value"] += 1
    altered = Record.from_json(data)
    with pytest.raises(BadRecord, match="not played with the tiles"):
        altered.verify(SPANISH)
    with pytest.raises(BadRecord, match="wrong score"):
        altered.verify(Lexicon("test", list(SPANISH), tiles=altered.tiles))
    with pytest.raises(BadRecord, match="tile set is malformed"):
        Record.from_json(data | {"tiles": {}}).verify(SPANISH)
    del data["tiles"]
    with pytest.raises(BadRecord, match="no tiles"):
        Record.from_json(data)


def test_a_drawing_sets_a_wild_apart_in_any_script():
    tiles = language("Ж ア L·L İ", "", "tr").tiles
    board = HEX.board("I9=Ж I10=wild:Ж I11=ア I12=wild:ア I13=L·L I14=key:L·L I15=wild:İ", tiles)
    shown = ["Ж", "ж", "ア", "ア*", "L·L", "L·L*", "İ*"]
    assert [text for text in str(board).split() if text in shown] == shown
    texts = [each.text for each in ElementTree.fromstring(board._repr_svg_()).findall("{*}text")]
    assert [text for text in texts if text in shown] == shown


def test_a_wide_character_keeps_its_row_in_line():
    laid = [{"cell": "A1", "tile": "ア", "seat": 0}, {"cell": "B1", "tile": "Ж", "seat": 0}]
    lines = str(BRIDGE.board(laid, language("ア Ж", "").tiles)).splitlines()
    assert lines[1].replace("ア", "..").index("Ж") == lines[0].index("B")
