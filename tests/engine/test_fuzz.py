"""Whatever the parsers are fed, they give a sound result or one of the engine's own errors."""

import json
import re
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.engine.table import BRIDGE, CELLS, HEX, bridge_board, small_list
from wordnet_engine import (
    Action,
    BadRecord,
    IllegalAction,
    Lexicon,
    Malformed,
    Record,
    read_word_list,
)

fuzz = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200,
    suppress_health_check=list(HealthCheck),
)

any_text = st.text(st.characters(codec=None), max_size=12)
faces = st.sampled_from([*"AETSaq", "wild:E", "KEY:s", "pivot", "wild", "pivot:A", "A:B", "ß", ""])
near_centre = [name for (q, r), name in CELLS["hex"].items() if abs(q) + abs(r) < 4]
cells = st.sampled_from([*near_centre, "a1", "A2", "B1", "A01", "Z99", "A0", "I٩", "A", "I9\n"])
notation = st.lists(st.builds("{}={}".format, cells, faces), max_size=9).map(" ".join)
names = st.sampled_from(["type", "tiles", "cell", "tile", "letter", "seat", "action"])
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | any_text | cells | faces,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=4),
    max_leaves=6,
)
POSITIONS = [(HEX, HEX.board("I9=A I10=T J11=pivot")), (BRIDGE, bridge_board("A1=A", "H8=T"))]


@fuzz
@given(notation | any_text)
def test_notation_is_refused_or_reads_back_the_same(text):
    try:
        action = Action.play(text)
    except Malformed as error:
        assert str(error).isprintable()
        return
    assert Action.play(" ".join(map(str, action.tiles))) == action
    assert Action.from_json(json.loads(json.dumps(action.as_json()))) == action


sound_faces = st.sampled_from([*"AETS", "wild:E", "key:S", "pivot", "pivot"])
sound_notation = st.lists(st.builds("{}={}".format, st.sampled_from(near_centre), sound_faces))


@fuzz
@given(sound_notation.map(" ".join), st.sampled_from(POSITIONS))
def test_any_well_formed_play_gets_a_verdict(text, position):
    rules, board = position
    for word_check in rules.word_checks:
        verdict = rules.judge(board, text, small_list(), word_check=word_check)
        assert bool(verdict.words) == verdict.legal
        assert all(violation.message.endswith(".") for violation in verdict.violations)


@fuzz
@given(
    st.sampled_from(["play", "exchange", "pass", "challenge"]) | any_json,
    st.lists(st.dictionaries(names, cells | faces | any_json) | faces, max_size=3) | any_json,
)
def test_any_json_action_is_taken_or_refused(kind, tiles):
    with suppress(Malformed, IllegalAction):
        action = Action.from_json({"type": kind, "tiles": tiles})
        HEX.new_game(small_list(), "seed", starter=0).apply(0, action)


@fuzz
@given(notation | st.lists(any_json, max_size=3), st.lists(faces | any_text, max_size=3))
def test_any_board_and_rack_are_searched_or_refused(board, rack):
    for rules in (HEX, BRIDGE):
        with suppress(Malformed):
            rules.plays(rules.board(board), rack, small_list(), limit=3).as_json()


RECORD = (Path(__file__).parent / "golden" / "hex-classic-1.0.json").read_text()


@fuzz
@given(st.data(), any_json)
def test_a_record_with_any_part_replaced_is_refused(data, value):
    record = holder = json.loads(RECORD)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(min(len(holder), 3))
        key = data.draw(st.sampled_from(["moves"] * 8 * (holder is record) + list(keys)))
        if not (
            holder[key] and isinstance(holder[key], dict | list) and data.draw(st.integers(0, 4))
        ):
            break
        holder = holder[key]
    holder[key] = value
    with suppress(BadRecord):
        Record.from_json(record).verify(Lexicon.built_in("family-1"))
        assert json.dumps(record) == json.dumps(json.loads(RECORD))


pieces = st.sampled_from(
    [*'\n\n\r\t ,;|":#-(1é', "cat", "DOG", "word", "a", "definition", "\ufeff"]
)
saved_lists = st.builds(
    lambda text, encoding: "".join(text).encode(encoding, "ignore"),
    st.lists(pieces, max_size=30),
    st.sampled_from(["utf-8", "utf-16", "utf-16-be", "cp1252"]),
)


@settings(fuzz, max_examples=500)
@given(saved_lists | st.binary(max_size=40))
def test_any_file_gives_playable_words_or_a_refusal(data):
    with suppress(Malformed):
        result = read_word_list(data)
        assert result.words
        assert all(re.fullmatch("[A-Z]{2,17}", word) for word in result.words)
        assert list(result.words) == sorted(set(result.words))
