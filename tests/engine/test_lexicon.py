"""What a word list can tell about its words."""

import hashlib
import random

import pytest

from wordnet_engine import Lexicon


def test_only_a_whole_word_is_offensive():
    assert Lexicon.is_offensive("CRAP")
    assert not Lexicon.is_offensive("SCRAP")


def test_offensive_words_are_taken_out_once():
    lexicon = Lexicon("club", ["crap", "scrap", "cat", "papoose"])
    assert list(lexicon._inoffensive()) == ["CAT", "SCRAP"]
    assert lexicon._inoffensive() is lexicon._inoffensive()
    assert "CRAP" in lexicon


def test_a_list_with_no_offensive_word_is_not_copied():
    for lexicon in (Lexicon("club", ["cat"]), Lexicon.family(), Lexicon.built_in("family-2")):
        assert lexicon._inoffensive() is lexicon


@pytest.mark.parametrize("form", ["sorted", "shuffled", "one text"])
def test_words_are_kept_sorted_and_once_however_they_come(form):
    words = list(Lexicon.family())[:20_000]
    given = sorted(words + words[::3])
    if form != "sorted":
        random.Random(0).shuffle(given)
    lexicon = Lexicon("some", " \n".join(given).lower() if form == "one text" else given)
    assert (list(lexicon), len(lexicon)) == (words, len(words))
    assert all(word in lexicon for word in words)
    assert lexicon.hash == hashlib.sha256("\n".join([*words, ""]).encode()).hexdigest()


@pytest.mark.parametrize("other", ["", "A", "CA", "CATS", "ZOO", "cat", "CAT\nDOG", 7, None])
def test_a_list_holds_nothing_but_its_words(other):
    assert other not in Lexicon("pets", "CAT DOG")
    assert other not in Lexicon("none", "")
