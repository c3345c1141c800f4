"""Which words the easier levels know."""

from itertools import product

import pytest

from tests.engine.alphabets import language
from wordnet_engine import Lexicon
from wordnet_engine.lexicon.vocabulary import EASY, MEDIUM
from wordnet_engine.native.interpreted import WORD_END

# 8 letters make 64 words of two tiles, 512 of three, 4,096 of four and 32,768 of five.
LETTERS = ["A", "E", "T", "S", "N", "Ñ", "LL", "SCH"]
EVERY_WORD = ["".join(word) for size in range(2, 6) for word in product(LETTERS, repeat=size)]


def known(lexicon, vocabulary):
    alphabet = lexicon._alphabet
    words = vocabulary.select(lexicon._words, alphabet).split(bytes([WORD_END]))[:-1]
    return {tuple(alphabet.tiles[symbol] for symbol in word) for word in words}


def test_without_frequencies_they_know_a_share_of_the_words_shortest_first():
    lexicon = language(" ".join(LETTERS), EVERY_WORD, "es")
    easy, medium = known(lexicon, EASY), known(lexicon, MEDIUM)
    assert easy < medium
    assert len(easy) == pytest.approx(0.02 * len(lexicon), rel=0.05)
    assert len(medium) == pytest.approx(0.10 * len(lexicon), rel=0.05)
    assert easy > set(product(LETTERS, repeat=3))
    assert max(map(len, medium)) == 4
    assert {word[0] for word in easy if len(word) == 4} == set(LETTERS)


def test_they_know_all_of_a_small_list():
    lexicon = language(" ".join(LETTERS), EVERY_WORD[::100], "es")
    assert len(known(lexicon, EASY)) == len(lexicon)


def test_english_frequencies_apply_only_to_english():
    for tag, count in (("en-US", 2), ("nl", 3)):
        assert len(known(language("A C Q T", "AT CAT QAT", tag), MEDIUM)) == count


def test_nor_do_they_apply_to_french_in_the_english_tiles():
    """Earlier releases imported such lists. TABLE is English too, and MAISON is not."""
    french = [word for word in Lexicon.built_in("french-1") if len(word) < 11]
    lexicon = Lexicon("imported", french)
    easy, medium = known(lexicon, EASY), known(lexicon, MEDIUM)
    assert easy < medium
    assert {tuple("TABLE"), tuple("MAISON")} <= medium


@pytest.mark.parametrize("list_id", ["family-2", "family-80"])
def test_they_keep_to_everyday_words_in_a_larger_english_list(list_id):
    lexicon = Lexicon.built_in(list_id)
    everyday = known(Lexicon.built_in("family-1"), MEDIUM)
    assert known(lexicon, MEDIUM) == {word for word in everyday if "".join(word) in lexicon}
