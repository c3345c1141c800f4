"""The built-in definitions."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from wordnet_engine import Lexicon
from wordnet_engine.lexicon import packaged
from wordnet_engine.lexicon.senses import look_up

SCRIPT = Path(__file__).parents[2] / "scripts" / "definitions" / "build.py"
DATA = Path(packaged.__file__).parent / "data"


def meaning(word):
    return " / ".join(sense.text for sense in Lexicon.define(word))


@pytest.fixture(scope="module")
def entries():
    rows = (line.split("\t") for line in packaged.definitions().decode().splitlines())
    return {word.upper(): senses for word, *senses in rows}


@pytest.mark.parametrize(
    ("word", "lemma", "part", "phrase"),
    [
        ("MICE", "mouse", "noun", "rodents"),
        ("Café", "cafe", "noun", "restaurant"),
        ("hoped", "hope", "verb", "wish"),
        ("hopped", "hop", "verb", "jump"),
        ("goes", "go", "verb", "move"),
        ("vlogging", "vlog", "verb", "blog"),
        ("at", "at", "preposition", "place"),
        ("his", "his", "determiner", "him"),
        ("because", "because", "conjunction", "reason"),
        ("cod", "cod", "noun", "fish"),
        ("kneed", "knee", "verb", "hit with the knee"),
        ("noes", "no", "noun", "against"),
        ("feds", "fed", "noun", "federal"),
        ("crown", "crown", "noun", "king or queen"),
        ("woofs", "woof", "noun", "dog"),
        ("qis", "qi", "noun", "life force"),
    ],
)
def test_the_first_sense_is_the_everyday_one(word, lemma, part, phrase):
    first = Lexicon.define(word)[0]
    assert (first.lemma, first.part_of_speech) == (lemma, part) and phrase in first.text


@pytest.mark.parametrize("text", ["", "a", "tq", "zzzzzz", "ca t", "cat\t", "кот", "\ud800"])
def test_what_is_not_a_word_has_no_senses(text):
    assert Lexicon.define(text) == ()


def test_the_search_finds_every_line_and_no_other():
    dictionary = b"ab\t|noun|1\nabs\tab|noun|2\t|verb|3\nzo\t|noun|4\n"
    asked = ["aa", "ab", "abr", "abs", "abss", "zo", "zz"]
    found = ["".join(sense.text for sense in look_up(dictionary, word)) for word in asked]
    assert found == ["", "1", "", "23", "", "4", ""]


def test_nine_in_ten_words_are_defined_in_under_a_megabyte(entries):
    family = Lexicon.family()
    assert sum(word in family for word in entries) >= 0.9 * len(family)
    assert (DATA / "definitions.txt.xz").stat().st_size < 1_000_000
    assert list(entries) == sorted(entries)
    assert {len(senses) for senses in entries.values()} == {1, 2}
    assert {sense.count("|") for senses in entries.values() for sense in senses} == {2}


def test_hardly_a_short_word_lacks_a_definition(entries):
    short = [word for word in Lexicon.family() if len(word) <= 4]
    assert sum(word in entries for word in short) >= 0.99 * len(short)


def test_two_letter_words_have_our_own_glosses_and_the_commonest_words_have_some(entries):
    written = re.findall(r"^(\w\w) ", (SCRIPT.parent / "glosses.txt").read_text("utf-8"), re.M)
    short = {word for word in Lexicon.built_in("family-80")._words if len(word) == 2}
    assert {word.upper() for word in written} >= short
    commonest = {word for word, size in packaged.family_sizes().items() if size == 10}
    assert {word for word in commonest - entries.keys() if not Lexicon.is_offensive(word)} == set()


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        ("taco tacos", "Mexican|descent"),
        ("fairy fairies queen pansy fruit", "homosexual"),
        ("frog frogs", "French"),
        ("spade cracker paddy guinea", "person"),
        ("dog broad chick shrew vixen skirt tart", "woman"),
        ("moron imbecile idiot nuts", "mental|subnormal"),
        ("screw bang shaft tool prick beaver fanny", "sex|penis"),
    ],
)
def test_offensive_senses_are_left_out(words, unwanted):
    for word in words.split():
        assert meaning(word) and not re.search(unwanted, meaning(word)), word


def test_no_definition_uses_an_offensive_word(entries):
    texts = " ".join(sense.split("|")[2] for senses in entries.values() for sense in senses)
    used = set(re.findall("[A-Z]+", texts.upper()))
    harmless = set(Lexicon.built_in("family-2"))
    assert (used & packaged.all_offensive_words()) - harmless == set()


def test_the_script_reproduces_the_committed_files(tmp_path):
    if not Path("/usr/share/wordnet/data.noun").exists():
        pytest.skip("needs Debian's wordnet-base package")
    subprocess.run([sys.executable, SCRIPT, "--output", tmp_path, "--plain"], check=True)
    assert (tmp_path / "definitions.txt").read_bytes() == packaged.definitions()
    assert (tmp_path / "wordnet-notice.txt").read_text("utf-8") == Lexicon.definition_credits()
