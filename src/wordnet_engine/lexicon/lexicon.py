"""A word list."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from threading import Lock

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon import packaged, senses, spelling
from wordnet_engine.lexicon.gaddag import Gaddag

_WORD = re.compile("[A-Za-z]{2,17}")

_ENOUGH_WORDS = 1000

_built_in: dict[str, Lexicon] = {}


class Lexicon:
    """An immutable set of words of 2 to 17 letters, A to Z, in upper case."""

    IMPORT_LIMIT = 2_000_000
    """The most lines that a server takes in a new list, as the `limit` of `read_word_list`."""

    def __init__(self, id: str, words: Iterable[str], credits: str = "") -> None:
        self.id = id
        self.credits = credits
        self._words = frozenset(map(_checked, words))
        self._lock = Lock()
        self._gaddag: Gaddag | None = None
        self._everyday: dict[tuple[int, int], Lexicon] = {}
        self._polite: Lexicon | None = None
        self._is_built_in = False

    @staticmethod
    def family() -> Lexicon:
        """The default list: common American English, from SCOWL."""
        return Lexicon.built_in(packaged.DEFAULT_LEXICON)

    @staticmethod
    def built_in(id: str) -> Lexicon:
        """A list that ships with the engine, loaded on first use. Raises `Malformed` if none is."""
        if id not in _built_in:
            facts = packaged.facts()
            if id not in facts:
                raise Malformed(f"Expected a built-in list ({', '.join(facts)}), got {quoted(id)}.")
            lexicon = Lexicon(id, packaged.words(id), facts[id].credits)
            lexicon._is_built_in = True
            # Two threads may both have loaded it, and must end up sharing one graph.
            _built_in.setdefault(id, lexicon)
        return _built_in[id]

    @staticmethod
    def built_in_facts() -> dict[str, packaged.Facts]:
        """The `id`, `size`, `hash` and `credits` of each built-in list, by id. Loads no words."""
        return packaged.facts()

    @staticmethod
    def is_offensive(word: str) -> bool:
        """Whether a word, in upper case, is in `offensive-1`. Only a whole word matches."""
        return word in packaged.offensive_words()

    @staticmethod
    def fold(text: str) -> str:
        """A word as it is spelled in tiles, in upper case and without accents: café is CAFE."""
        return spelling.fold(text)

    @staticmethod
    def define(word: str) -> tuple[senses.Sense, ...]:
        """Up to two senses of an English word, however it is written. The first call loads them."""
        word = spelling.fold(word)
        return senses.look_up(packaged.definitions(), word.lower()) if _WORD.fullmatch(word) else ()

    @staticmethod
    def definition_credits() -> str:
        """The permission notice of Princeton's WordNet, to be shown with what `define` gives."""
        return packaged.wordnet_notice()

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

    def _inoffensive(self) -> Lexicon:
        """The same list without offensive words. A built-in list was made without them."""
        if self._is_built_in:
            return self
        with self._lock:
            if self._polite is None:
                found = self._words & packaged.all_offensive_words()
                self._polite = Lexicon(self.id, self._words - found) if found else self
            return self._polite

    def _everyday_words(self, size: int, longest: int) -> Lexicon:
        """The words up to a length that SCOWL ranks as common, up to one of its sizes.

        Where that leaves too few to play with, as in a spelling list or another language, the
        ranking is dropped, and then the length.
        """
        with self._lock:
            if (size, longest) not in self._everyday:
                sizes = packaged.family_sizes()
                short = [word for word in self._words if len(word) <= longest]
                common = [word for word in short if sizes.get(word, size + 1) <= size]
                enough = min(_ENOUGH_WORDS, len(self) / 10)
                words = next(each for each in (common, short, self._words) if len(each) >= enough)
                self._everyday[size, longest] = Lexicon(self.id, words)
                self._everyday[size, longest]._is_built_in = self._is_built_in
            return self._everyday[size, longest]


def _checked(word: str) -> str:
    if not _WORD.fullmatch(word):
        raise Malformed(f"Expected a word of 2 to 17 letters, A to Z, got {quoted(word)}.")
    return word if word.isupper() else word.upper()
