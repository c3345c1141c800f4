"""A record proves a game: the seed matches its commitment, and no alteration gets through."""

import hashlib
import json
from pathlib import Path

import pytest

from tests.engine.table import BRIDGE, PASS, words
from wordnet_engine import BadRecord, Lexicon, Record, deal_hash

GOLDEN = Path(__file__).parent / "golden"


@pytest.fixture(params=["bridge-1.1", "hex-classic-1.0"])
def data(request):
    return json.loads((GOLDEN / f"{request.param}.json").read_text())


def verify(data):
    return Record.from_json(data).verify(Lexicon.built_in("family-1"))


def resealed(data):
    """A forger can work out the checksum too, so the replay has to catch them."""
    body = {name: value for name, value in data.items() if name != "checksum"}
    text = json.dumps(body, sort_keys=True, separators=(",", ":"))
    return body | {"checksum": hashlib.sha256(text.encode()).hexdigest()}


def first_play(data):
    return next(move for move in data["moves"] if move["action"]["type"] == "play")


def test_the_deal_hash_is_the_sha256_of_the_seed(data):
    assert data["deal_hash"] == hashlib.sha256(data["seed"].encode()).hexdigest()
    assert Record.from_json(data).deal_hash == deal_hash(data["seed"])


def test_the_checksum_is_the_sha256_of_the_other_fields(data):
    assert resealed(data) == data


def test_the_order_of_fields_does_not_matter(data):
    assert verify(json.loads(json.dumps(data, sort_keys=True))).outcome


FORGERIES = {
    "seed": (lambda d: d.update(seed="other"), "committed"),
    "seed and its hash": (lambda d: d.update(seed="other", deal_hash=deal_hash("other")), "Move 1"),
    "rule set": (lambda d: d.update(rules="bridge-1.0"), "Move|seats|checks words"),
    "unknown rule set": (lambda d: d.update(rules="chess"), "no rule set"),
    "word list": (lambda d: d.update(lexicon_hash="0" * 64), "not played with"),
    "starter": (lambda d: d.update(starter=(d["moves"][0]["seat"] + 1) % 2), "Move 1"),
    "seats": (lambda d: d.update(seats=d["seats"] + 1), "Move|seats"),
    "a rack": (lambda d: d["moves"][3].update(rack=["Z"] * 7), "Move 4 has the wrong rack"),
    "a score": (lambda d: first_play(d).update(score=999), "wrong score"),
    "a turn": (lambda d: d["moves"][1].update(turn=9), "Move 2 has the wrong turn"),
    "a mover": (lambda d: d["moves"][1].update(seat=d["moves"][0]["seat"]), "Move 2 is illegal"),
    "a tile": (lambda d: first_play(d)["action"]["tiles"][0].update(cell="E13"), "illegal"),
    "a play made a pass": (lambda d: first_play(d).update(action={"type": "pass"}), "Move"),
    "a move dropped": (lambda d: d["moves"].pop(2), "Move 3"),
    "moves swapped": (lambda d: d["moves"].insert(0, d["moves"].pop(1)), "Move 1"),
    "the last move dropped": (lambda d: d["moves"].pop(), "do not reach the end"),
    "no moves": (lambda d: d["moves"].clear(), "do not reach the end"),
    "a move added": (lambda d: d["moves"].append(d["moves"][-1]), "game is over"),
    "final scores": (lambda d: d["scores"].reverse(), "wrong scores"),
    "winners": (lambda d: d["outcome"].update(winners=[0, 1]), "wrong outcome"),
    "reason": (lambda d: d["outcome"].update(reason="resigned"), "wrong outcome"),
    "format": (lambda d: d.update(format=3), "newer release"),
}


@pytest.mark.parametrize(("forge", "cause"), FORGERIES.values(), ids=FORGERIES)
def test_a_forgery_is_caught_and_named_even_with_a_fresh_checksum(data, forge, cause):
    forge(data)
    with pytest.raises(BadRecord, match=cause):
        verify(resealed(data))


def leaves(value):
    """Each container and key that holds a plain value."""
    for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
        if inner and isinstance(inner, dict | list):
            yield from leaves(inner)
        else:
            yield value, key


def test_changing_any_one_value_is_caught(data):
    spots = list(leaves(data))
    for holder, key in spots[:45] + spots[-15:]:
        value = holder[key]
        holder[key] = value + {int: 1, str: "x", list: [0]}[type(value)] if value is not None else 0
        with pytest.raises(BadRecord):
            verify(data)
        holder[key] = value
    assert verify(data).outcome


def test_a_pass_cannot_be_passed_off_as_a_timeout(data):
    next(m for m in data["moves"] if m["action"]["type"] == "pass")["action"]["type"] = "timeout"
    with pytest.raises(BadRecord, match="checksum"):
        verify(data)


def test_a_missing_field_is_named(data):
    for name in data:
        with pytest.raises(BadRecord, match=f"no {name}"):
            Record.from_json({key: value for key, value in data.items() if key != name})


def test_another_word_list_under_the_same_id_is_refused(data):
    with pytest.raises(BadRecord, match="not played with"):
        Record.from_json(data).verify(Lexicon("family-1", ["CAT"]))


def test_an_unfinished_game_has_no_record_so_its_seed_stays_secret():
    game = BRIDGE.new_game(words("CAT"), "secret", starter=0)
    with pytest.raises(BadRecord, match="do not reach the end"):
        Record.of(game, [(0, PASS)])
