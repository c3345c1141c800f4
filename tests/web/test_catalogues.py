"""The elements' texts: the same entries in each language, and a sentence for every violation."""

import json
import re

import pytest

from tests.web.node import run
from wordnet_engine import RULES, Lexicon

LANGUAGES = ["en", "es", "fr"]
BRIDGE, HEX = "bridge-1.1", "hex-1.0"
WORD = """
import { fault } from "./src/elements/text/errors.js";
import { translator } from "./src/elements/text/translator.js";
const { LANGUAGE, VIOLATIONS } = process.env;
const { [LANGUAGE]: entries } = await import(`./src/elements/text/${LANGUAGE}.js`);
const t = translator(LANGUAGE, entries);
console.log(JSON.stringify([entries, JSON.parse(VIOLATIONS).map((each) => fault(t, each))]));
"""
CAT = "I9=C I10=A I11=T"
# The rule set, the board, the play and the rack.
REFUSED = [
    (BRIDGE, "", "", None),
    (BRIDGE, "", "N1=A", None),
    (BRIDGE, "A1=A", "A1=T", None),
    (BRIDGE, "", "A1=A A1=T", None),
    (BRIDGE, "", "A1=A B1=T", "A"),
    (BRIDGE, "", "A1=A B1=A", "A"),
    (BRIDGE, "", " ".join(f"A{row}=A" for row in range(1, 10)), None),
    (BRIDGE, "", "A1=A B2=T", None),
    (BRIDGE, "", "A1=A D1=T", None),
    (BRIDGE, "", "A1=A", None),
    (BRIDGE, "", "B2=A C2=T", None),
    (BRIDGE, "A1=A B1=T", "F5=A G5=T", None),
    (BRIDGE, "A1=A B1=T/1", "F5=A G5=T", None),
    (BRIDGE, "", "A1=Q B1=T", None),
    (HEX, "", "I9=pivot", None),
    (HEX, "", "I9=A K3=T", None),
    (HEX, "", "I9=A I10=pivot J10=T A1=C", None),
    (HEX, "", "I8=pivot I9=A I10=T", None),
    (HEX, "", "I9=A I10=T I11=pivot", None),
    (HEX, "", "I9=A I10=pivot I11=T", None),
    (HEX, "", "I9=A I10=pivot C3=pivot C4=T", None),
    (HEX, "", "I9=key:A I10=T", None),
    (HEX, "", "I2=A I3=T", None),
    (HEX, CAT, "C1=A C2=T", None),
    (HEX, "I2=A I3=T", "C1=A C2=T", None),
    (HEX, "I9=A I10=pivot J10=T", "H10=A J9=T", None),
    (HEX, "I9=A I10=pivot J10=T", "H9=A J10=T", None),
    (HEX, "I9=A I10=pivot J10=T", "I8=A I11=T", None),
    (HEX, CAT, "J9=Q K9=I", None),
    (HEX, CAT, "J9=Q J10=I", None),
    (HEX, f"{CAT} K9=Z", "J9=Q J10=I", None),
]


def violations():
    words = Lexicon("few", "at cat qi za")
    for name, laid, play, rack in REFUSED:
        rules = RULES[name]
        tiles = re.findall(r"(\w+)=(\w+)/?(\d)?", laid)
        board = rules.board(
            {"cell": cell, "tile": tile, "seat": int(seat or 0)} for cell, tile, seat in tiles
        )
        yield from rules.judge(board, play, words, rack=rack and rack.split()).violations
    spanish, rules = Lexicon.built_in("spanish-1"), RULES[BRIDGE]
    empty = rules.board([], spanish.tiles)
    yield from rules.judge(empty, "A1=O B1=C C1=H D1=O", spanish).violations


@pytest.fixture(scope="module")
def refused():
    return [violation.as_json() for violation in violations()]


@pytest.fixture(scope="module")
def worded(node, refused):
    """For each language, its catalogue and its sentence for each violation."""
    bare = json.dumps([each | {"message": ""} for each in refused])
    command = ("node", "--input-type=module", "--eval", WORD)
    return {tag: json.loads(run(*command, LANGUAGE=tag, VIOLATIONS=bare)) for tag in LANGUAGES}


def shape(text):
    return set(re.findall(r"{\w+}", text)), text.count("\n"), text.count(" = ")


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_catalogue_has_the_entries_and_placeholders_of_the_english_one(worded, language):
    english, other = worded["en"][0], worded[language][0]
    assert {key: shape(other[key]) for key in other} == {k: shape(english[k]) for k in english}
    assert sum(other[key] == english[key] for key in english) < len(english) / 20


def test_the_fields_of_a_violation_are_enough_to_word_it_as_the_server_does(worded, refused):
    entries, sentences = worded["en"]
    keys = {".".join(filter(None, ("fault", v["code"], v.get("reason")))) for v in refused}
    # Only a running game refuses an offensive word.
    assert keys | {"fault.offensive_word"} == {key for key in entries if key.startswith("fault.")}
    for violation, sentence in zip(refused, sentences, strict=True):
        # A page lists with a comma before "and", and leaves out advice for programmers.
        message = violation["message"].removesuffix(" Send only the tiles that you are adding.")
        assert sentence.replace(", and ", " and ") == message.replace(", and ", " and ")


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_other_languages_name_the_same_cells_and_words(worded, language):
    for english, other in zip(worded["en"][1], worded[language][1], strict=True):
        named = [re.findall(r"\b[A-Z][A-Z\d]+\b|\b\d+\b", text) for text in (english, other)]
        assert other and other != english and named[0] == named[1]


@pytest.mark.parametrize("name", sorted(RULES))
def test_the_english_rules_are_the_servers(worded, name):
    entries, rules = worded["en"][0], RULES[name].as_json()
    numbers = rules["numbers"]
    keys = [f"rules.{rules['game']}", *["rules.classic"] * bool(numbers.get("full_rack_points"))]
    starts = {"blue": rules["starts"][0]["cell"], "red": rules["starts"][-1]["cell"]}
    text = "\n".join(entries[key] for key in keys).format(**numbers, **starts)
    assert text.splitlines() == list(rules["how_to_play"])
