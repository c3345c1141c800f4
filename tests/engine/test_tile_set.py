"""Tile sets: their limits, how they spell, and those that ship."""

# ruff: noqa: RUF001

import doctest
import hashlib
import json
import pickle
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordnet_engine import Letter, Malformed, TileSet
from wordnet_engine.lexicon.tile_set import BUILT_IN_LANGUAGES

CYRILLIC = [chr(code) for code in range(0x410, 0x430)]
SIXTY = [*CYRILLIC, *"ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖ"]


def as_json(names="A B", language="es", **fields):
    names = names.split() if isinstance(names, str) else names
    letters = [{"letter": name, "count": 0, "value": 1} for name in names]
    letters[0]["count"] = 60
    return {"id": "club", "language": language, "letters": letters, **fields}


def tiles(*arguments, **fields):
    return TileSet.from_json(as_json(*arguments, **fields))


def with_letter(**fields):
    data = as_json()
    data["letters"][1].update(fields)
    return data


@pytest.mark.parametrize(
    ("tag", "text", "spelt"),
    [
        ("en", "Café", "C A F E"),
        ("en", "œuvre", "O E U V R E"),
        ("es", "año", "A Ñ O"),
        ("es", "an\u0303o", "A Ñ O"),
        ("es", "chirrión", "CH I RR I O N"),
        ("es", "allí", "A LL I"),
        ("fr", "Cœur", "C O E U R"),
        ("de", "Größe", "G R Ö S S E"),
        ("de", "GRÖẞE", "G R Ö S S E"),
        ("nl", "ĳs", "I J S"),
        ("pt", "maçã", "M A Ç A"),
        ("pl", "żółć", "Ż Ó Ł Ć"),
        ("ca", "cel·la", "C E L·L A"),
        ("ca", "ceŀla", "C E L·L A"),
        ("ca", "cella", "C E L L A"),
        ("ca", "any", "A NY"),
        *(("uk", f"м{mark}яч", "М ʼ Я Ч") for mark in "'’ʼ"),
    ],
)
def test_a_built_in_set_spells_its_language(tag, text, spelt):
    assert TileSet.built_in(tag).spell(text) == tuple(spelt.split())


@pytest.mark.parametrize(
    ("names", "language", "text", "spelt"),
    [
        ("I İ K", "tr", "kıi", "K I İ"),
        ("I İ K", "tr-CY", "Iİi", "I İ İ"),
        ("I İ K", "fi", "kii", "K I I"),
        ("Σ Ο", "el", "σος", "Σ Ο Σ"),
        ("ß S A", "de", "aßss", "A ẞ S S"),
        ("E\u0301 O\u0323\u0300 B", "yo", "éọ\u0300b", "É Ọ\u0300 B"),
        ("क ि म", "hi", "किम", "क ि म"),
        ("C'H C H A", "br", "c’hach", "C'H A C H"),
        ("D Z S DZ DZS", "hu", "dzsdzd", "DZS DZ D"),
    ],
)
def test_capitals_and_marks_follow_the_language(names, language, text, spelt):
    assert tiles(names, language).spell(text) == tuple(spelt.split())


@pytest.mark.parametrize("text", ["façade", "a b", "a-b", "ñ\u0301", "l·l", "a1", "a\x01", "дa"])
def test_what_a_set_cannot_spell_is_not_changed_into_another_word(text):
    spanish = TileSet.built_in("es")
    assert spanish.spell(text) is None
    assert spanish.encode(spanish.respell(text)) is None


def test_the_longest_letter_is_taken_even_where_a_shorter_would_go_on():
    assert tiles("A AB BC").split("ABC") is None


def test_the_longest_spelling_is_taken_and_only_once():
    found = tiles("A B S Z", spellings={"á": "a", "áá": "b", "ß": "sz", "-": ""})
    assert found.spell("ááá-ß") == ("B", "A", "S", "Z")


@settings(deadline=None)
@given(st.text("ALNY·ÇZ \0", max_size=8))
def test_encoding_agrees_with_splitting(word):
    catalan = TileSet.built_in("ca")
    numbers = catalan.encode(word)
    decoded = None if numbers is None else tuple(catalan.letters[n].letter for n in numbers)
    assert decoded == catalan.split(word)


def test_a_set_is_a_value():
    one = tiles("A CH", spellings={"Á": "A"})
    assert one.spell("chá") == ("CH", "A")
    copies = [
        pickle.loads(pickle.dumps(one)),
        TileSet.from_json(json.loads(json.dumps(one.as_json()))),
    ]
    assert {one, *copies} == {one} != {tiles("A CH")}
    with pytest.raises(AttributeError):
        one.id = "other"
    with pytest.raises(TypeError):
        one.spellings["É"] = "A"


def test_the_limits_themselves_are_allowed():
    assert len(tiles(SIXTY[:58]).letters) == 58
    assert TileSet.from_json(with_letter(count=90.0)).letters[1] == Letter("B", 90, 1, False)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([], "must be an object"),
        ({"id": "club", "letters": []}, "has no language"),
        (as_json(spelling={}), "unknown field, 'spelling'"),
        (as_json(id="a b"), "id of up to 64"),
        (as_json(language="Spanish"), "language tag"),
        (as_json(letters={"A": 1}), "list of letters"),
        (as_json(letters=["A", "B"]), "Letter 1 must be an object"),
        (as_json("A"), "2 to 58 letters, not 1"),
        (as_json(SIXTY[:59]), "2 to 58 letters, not 59"),
        (as_json("A a"), "'A' is in the tile set more than once"),
        (as_json("É E\u0301"), "more than once"),
        (as_json("A ABCD"), "1 to 3 characters"),
        (with_letter(letter=""), "1 to 3 characters"),
        (with_letter(letter=7), "1 to 3 characters"),
        (as_json("A key"), "cannot be KEY"),
        (as_json("A א"), "right to left"),
        (as_json("A ب"), "right to left"),
        *((as_json(["A", name]), "letters and marks") for name in ("?", "1", "L·", "'", "A B")),
        *((with_letter(count=bad), "count of 'B'") for bad in (-1, 1.5, "2", True, None)),
        *((with_letter(value=bad), "value of 'B'") for bad in (-1, 101)),
        (with_letter(vowel="yes"), "true or false"),
        (with_letter(count=91), "between 60 and 150, not 151"),
        (as_json(letters=[{"letter": n, "count": 29, "value": 1} for n in "AB"]), "not 58"),
        (as_json(spellings=["Á"]), "spellings to be an object"),
        (as_json(spellings={"": "A"}), "Expected a spelling"),
        (as_json(spellings={"Á": 1}), "Expected a spelling"),
        (as_json(spellings={"É": "E"}), "not in the set's letters"),
        (as_json(spellings={"B": "A"}), "'B' is a letter of the set"),
        (as_json(spellings={"á": "A", "Á": "B"}), "two spellings"),
    ],
)
def test_a_broken_set_is_refused_with_its_cause(data, cause):
    with pytest.raises(Malformed, match=cause):
        TileSet.from_json(data)


@pytest.mark.parametrize(
    ("tag", "id", "language"),
    [
        ("de-AT", "german", "de-AT"),
        ("pt_br", "portuguese", "pt-BR"),
        ("nb", "norwegian", "nb"),
        ("NN-no", "norwegian", "nn-NO"),
        ("es-419", "spanish", "es-419"),
        ("uk-cyrl", "ukrainian", "uk-Cyrl"),
        ("en-GB", "english", "en"),
    ],
)
def test_a_set_is_found_by_any_tag_of_its_language(tag, id, language):
    found = TileSet.built_in(tag)
    assert (found.id, found.language) == (id, language)


@pytest.mark.parametrize("tag", ["fi", "uk-Latn", "est"])
def test_other_languages_have_no_set(tag):
    assert TileSet.built_in(tag) is None


def test_the_built_in_sets_never_change():
    """Games on the built-in lists are dealt from them, and replayed with them."""
    sets = [TileSet.built_in(tag) for tag in BUILT_IN_LANGUAGES]
    assert {each.language: sum(letter.count for letter in each.letters) for each in sets} == {
        **dict.fromkeys(["ca", "da", "en", "es", "no", "pl", "sv"], 98),
        **{"de": 100, "fr": 100, "nl": 100, "uk": 102, "pt": 117, "it": 118},
    }
    text = json.dumps([each.as_json() for each in sets])
    assert (
        hashlib.sha256(text.encode()).hexdigest()
        == "8e7eae03d3ec1ad39a640d6f9f9966b6823193770109d75c2f04602b06e017f9"
    )


def test_the_manual_is_right_about_the_sets_and_its_examples():
    page = Path(__file__).parents[2] / "docs" / "languages.md"
    text = page.read_text("utf-8")
    rows = re.findall(r"^\| `(\w\w)`.*?\| \w+ \| (\d+) \|.*?\|(.*?)\|", text, re.MULTILINE)
    assert tuple(sorted(tag for tag, _, _ in rows)) == BUILT_IN_LANGUAGES
    for tag, size, wild_only in rows:
        letters = TileSet.built_in(tag).letters
        assert sum(each.count for each in letters) == int(size)
        assert ", ".join(each.letter for each in letters if not each.count) == wild_only.strip()
    assert (
        TileSet.from_json(json.loads(text.split("```json")[1].split("```")[0])).id == "club-tiles"
    )
    example = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, "page", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, 5)
