"""A word list."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from threading import Lock

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon import packaged
from wordnet_engine.lexicon.gaddag import Gaddag

_WORD = re.compile("[A-Za-z]{2,17}")

# A list that shares fewer of its words than this with the family list is not English.
_ENGLISH_SHARE = 0.1


class Lexicon:
    """An immutable set of words of 2 to 17 letters, A to Z, in upper case."""

    def __init__(self, id: str, words: Iterable[str], credits: str = "") -> None:
        self.id = id
        self.credits = credits
        self._words = frozenset(map(_checked, words))
        self._lock = Lock()
        self._gaddag: Gaddag | None = None
        self._everyday: dict[tuple[int, int], Lexicon] = {}

    @staticmethod
    @cache
    def family() -> Lexicon:
        """`family-1`: common American English, from SCOWL."""
        return Lexicon("family-1", packaged.family_sizes(), packaged.scowl_notice())

    def __repr__(self) -> str:
        return f"<Lexicon {self.id}: {len(self)} words>"

    def __contains__(self, word: object) -> bool:
        return word in self._words

    def __len__(self) -> int:
        return len(self._words)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._words))

    @cached_property
    def hash(self) -> str:
        """The SHA-256 of the sorted words, each followed by a line feed."""
        return hashlib.sha256("".join(f"{word}\n" for word in self).encode()).hexdigest()

    def prepare(self) -> None:
        """Build the GADDAG now, instead of in the first search."""
        self._graph()

    def _graph(self) -> Gaddag:
        if self._gaddag is None:
            with self._lock:
                self._gaddag = self._gaddag or Gaddag(list(self))
        return self._gaddag

    def _everyday_words(self, size: int, longest: int) -> Lexicon:
        """The words up to a length that SCOWL ranks as common, up to one of its sizes.

        Nothing ranks the words of another language, so there only the length counts.
        """
        with self._lock:
            if (size, longest) not in self._everyday:
                sizes = packaged.family_sizes()
                words = [word for word in self._words if len(word) <= longest]
                if sum(word in sizes for word in self._words) >= _ENGLISH_SHARE * len(self):
                    words = [word for word in words if sizes.get(word, size + 1) <= size]
                self._everyday[size, longest] = Lexicon(self.id, words)
            return self._everyday[size, longest]


def _checked(word: str) -> str:
    if not _WORD.fullmatch(word):
        raise Malformed(f"Expected a word of 2 to 17 letters, A to Z, got {quoted(word)}.")
    return word if word.isupper() else word.upper()
