"""Tile sets that are derived from words."""

# ruff: noqa: RUF001

from itertools import pairwise, product

import pytest

from wordnet_engine import Malformed, TileSet
from wordnet_engine.lexicon import packaged

ENGLISH = packaged.words("family-2")[::8]
TO_CYRILLIC = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБЦДЕФГХИЖКЛМНОПЩРСТУВШЧЫЗ")


def derive(words, language="xx"):
    return TileSet.derive("club", language, words)


def letters(words, language="xx"):
    return {each.letter: each for each in derive(words, language).letters}


def vowels(words, language="xx"):
    return "".join(each.letter for each in derive(words.split(), language).letters if each.vowel)


def test_the_same_words_always_give_these_tiles():
    found = derive(ENGLISH)
    assert " ".join(f"{name}{count}={value}" for name, count, value, _ in found.letters) == (
        "A7=1 B2=3 C3=2 D5=1 E12=1 F2=4 G3=2 H2=3 I6=1 J1=8 K2=4 L5=1 M3=3 "
        "N5=1 O6=1 P3=2 Q1=10 R7=1 S9=1 T5=1 U3=2 V1=5 W1=4 X1=9 Y2=4 Z1=8"
    )
    assert derive([*map(str.lower, reversed(ENGLISH)), *ENGLISH[:500]]) == found


def test_a_commoner_letter_has_no_fewer_tiles_and_no_higher_value():
    short = "".join(word for word in ENGLISH if len(word) <= 7)
    ranked = sorted(derive(ENGLISH).letters, key=lambda each: short.count(each.letter))
    assert all(a.count <= b.count and a.value >= b.value for a, b in pairwise(ranked))
    assert (ranked[0].value, ranked[-1].value, sum(each.count for each in ranked)) == (10, 1, 98)


def test_long_words_do_not_sway_the_counts():
    assert derive([*ENGLISH, *(f"{word}ZZZZZZZZ" for word in ENGLISH)]) == derive(ENGLISH)


def test_another_script_gets_the_same_tiles():
    renamed = letters([word.translate(TO_CYRILLIC) for word in ENGLISH])
    for name, each in letters(ENGLISH).items():
        assert renamed[name.translate(TO_CYRILLIC)][1:3] == each[1:3]


@pytest.mark.parametrize("words", [["ab"], ["internationalize", "responsibility"]])
def test_a_tiny_list_still_has_98_tiles_and_all_its_letters(words):
    found = derive(words)
    assert sum(each.count for each in found.letters) == 98
    assert {each.letter for each in found.letters if each.count} == set("".join(words).upper())


def test_stray_letters_get_no_tile():
    strays = ["café", *(f"{word}ø" for word in ENGLISH[:4]), *(f"{w}ж" for w in ENGLISH[:99])]
    found = letters([*ENGLISH, *strays, "שלום", "x-ray", "r2d2"])
    assert set(found) == {*"ABCDEFGHIJKLMNOPQRSTUVWXYZ", "Ø"}
    assert found["Ø"][1:3] == (0, 10)


def test_vowels_are_marked_where_the_script_has_them():
    assert vowels("kylmä syksy yö talo", "fi") == "AÄOÖY"
    assert vowels("ayı iyi yol", "tr") == "AIİO"
    assert vowels("мой ёж дым", "ru") == "ЁОЫ"
    assert vowels("ねこ いぬ", "ja") == ""


def test_greek_loses_its_accents_and_a_final_sigma_is_a_sigma():
    found = derive(["λόγος", "λόγοι", "γαΐλα"], "el")
    assert "".join(each.letter for each in found.letters) == "ΑΓΙΛΟΣ"
    assert found.spell("γαΐλος") == tuple("ΓΑΙΛΟΣ")


def test_an_accent_stays_on_its_letter_unless_it_only_marks_stress():
    assert set(letters(["ọ\u0300bọ", "bé"], "yo")) == {"B", "É", "Ọ", "Ọ\u0300"}
    assert derive(["за\u0301мок", "мой"], "ru").spell("за\u0301мой") == tuple("ЗАМОЙ")


def test_the_rarest_of_too_many_letters_are_left_out():
    common = [chr(0x1200 + n) for n in range(58)]
    rare = [chr(0x1260 + n) + common[0] for n in range(10)]
    assert set(letters([*map("".join, product(common, repeat=2)), *rare], "am")) == set(common)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (
            [chr(0x4E00 + n) * 2 for n in range(200)],
            "200 different letters.*142 of the 200.*--tiles",
        ),
        (["שלום", "ספר", "ok"], "right to left"),
        (["aa", "aaa"], "at least 2 different"),
        (["12", "a b"], "at least 2 different"),
        ([], "at least 2 different"),
    ],
)
def test_words_that_make_no_set_are_refused(words, cause):
    with pytest.raises(Malformed, match=cause):
        derive(words)
