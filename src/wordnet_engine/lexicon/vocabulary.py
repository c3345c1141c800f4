"""The part of a word list that one of the easier levels knows."""

import zlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordnet_engine.lexicon import packaged
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.lexicon.words import Words
from wordnet_engine.native.interpreted import WORD_END

_ENOUGH_RANKED = 1000
_END = bytes([WORD_END])


class Vocabulary(NamedTuple):
    """In English, the words up to a SCOWL `size` and a length. Elsewhere, the shortest ones."""

    size: int
    longest: int
    percent: int
    """Of a list that has no frequencies."""
    fewest: int
    """It knows this many even if that is a larger share, or a small list could not be played."""

    def select(self, words: Words, alphabet: Alphabet) -> bytes:
        """Its words, as `Alphabet.encode` writes them."""
        if alphabet.is_english and _is_ranked(words):
            return alphabet.encode("".join([f"{word}\n" for word in self._common(words)]))
        return b"".join(self._shortest(words, alphabet))

    def _common(self, words: Words) -> list[str]:
        return [
            word
            for word, size in packaged.family_sizes().items()
            if size <= self.size and len(word) <= self.longest and word in words
        ]

    def _shortest(self, words: Words, alphabet: Alphabet) -> Iterator[bytes]:
        pages = [alphabet.encode(page) for page in words.pages()]
        lengths: Counter[int] = Counter()
        for page in pages:
            lengths.update(map(len, page.split(_END)[:-1]))
        wanted = max(self.fewest, len(words) * self.percent // 100)
        length = 0
        while length < max(lengths, default=0) and lengths[length] < wanted:
            wanted -= lengths[length]
            length += 1
        # Of the last length it knows only some. A hash picks them from all over the alphabet.
        limit = (wanted << 32) // max(1, lengths[length])
        for page in pages:
            for word in page.split(_END)[:-1]:
                if len(word) < length or (len(word) == length and zlib.crc32(word) < limit):
                    yield word + _END


EASY = Vocabulary(size=20, longest=5, percent=2, fewest=500)
MEDIUM = Vocabulary(size=35, longest=17, percent=10, fewest=2500)


def _is_ranked(words: Words) -> bool:
    """Whether English frequencies fit: not a spelling list, or French in the English tiles."""
    return len(EASY._common(words)) >= min(_ENOUGH_RANKED, len(words) / 10)
