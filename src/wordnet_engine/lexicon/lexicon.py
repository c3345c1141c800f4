"""A word list."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from threading import RLock

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon import builder, packaged, saved_graphs, senses, spelling
from wordnet_engine.lexicon.alphabet import Alphabet
from wordnet_engine.lexicon.builder import Progress
from wordnet_engine.lexicon.gaddag import Gaddag
from wordnet_engine.lexicon.tile_set import TileSet
from wordnet_engine.lexicon.vocabulary import EASY, MEDIUM, Vocabulary
from wordnet_engine.lexicon.words import Words

_ENGLISH_WORD = re.compile("[A-Z]{2,17}")
# About how much of the time to save a list's graphs goes to that of all its words.
_WHOLE_GRAPH_SHARE = 0.85

_built_in: dict[str, Lexicon] = {}


class Lexicon:
    """An immutable set of words, each of 2 to 17 letters of its tile set, in upper case."""

    IMPORT_LIMIT = 7_000_000
    """The most lines that a server takes in a new list, as the `limit` of `read_word_list`."""

    def __init__(
        self, id: str, words: str | Iterable[str], credits: str = "", tiles: TileSet | None = None
    ) -> None:
        """`words` may be one text, with white space between them. `tiles` defaults to English."""
        self.id = id
        self.credits = credits
        self.tiles = tiles or TileSet.english()
        self._alphabet = Alphabet.of(self.tiles)
        self._words = Words.checked(words, self._alphabet)
        self._lock = RLock()
        self._graphs: dict[Vocabulary | None, Gaddag] = {}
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
            lexicon = Lexicon(id, (), facts[id].credits, packaged.tiles(id))
            lexicon._words = Words.trusted(packaged.words(id))
            lexicon._is_built_in = True
            # Two threads may both have loaded it, and must end up sharing one graph.
            _built_in.setdefault(id, lexicon)
        return _built_in[id]

    @staticmethod
    def built_in_facts() -> dict[str, packaged.Facts]:
        """The `id`, `size`, `hash`, `credits` and `tiles` of each built-in list. Loads no words."""
        return packaged.facts()

    @staticmethod
    def is_offensive(word: str) -> bool:
        """Whether a word, in upper case, is in `offensive-1`. Only a whole word matches."""
        return word in packaged.offensive_words()

    @staticmethod
    def define(word: str) -> tuple[senses.Sense, ...]:
        """Up to two senses of an English word, however it is written. The first call loads them."""
        word = spelling.fold(word)
        if not _ENGLISH_WORD.fullmatch(word):
            return ()
        return senses.look_up(packaged.definitions(), word.lower())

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
        return iter(self._words)

    @cached_property
    def hash(self) -> str:
        """The SHA-256 of the sorted words, each followed by a line feed."""
        digest = hashlib.sha256()
        for page in self._words.pages():
            digest.update(page.encode())
        return digest.hexdigest()

    def prepare(self, progress: Progress | None = None) -> None:
        """Get the graph that searches use now, instead of in the first search.

        If it has to be built, `progress` is called with the share that is done, up to 1.
        """
        self._graph(None, progress)

    def save_graphs(self, progress: Progress | None = None) -> bytes:
        """Build every graph that a search or a level needs, and give them for `load_graphs`."""
        tell = progress or (lambda share: None)
        self.prepare(lambda share: tell(_WHOLE_GRAPH_SHARE * share))
        graphs = [lexicon._graph(known) for lexicon, known in self._searched()]
        saved = saved_graphs.save(graphs, self._subject())
        tell(1.0)
        return saved

    def load_graphs(self, saved: bytes) -> None:
        """Use what `save_graphs` gave, instead of building it again.

        Raises `Malformed` if that is damaged, or was made for other words, tiles or code.
        """
        graphs = saved_graphs.load(saved, self._subject())
        for (lexicon, known), graph in zip(self._searched(), graphs, strict=True):
            lexicon._graphs[known] = graph

    def _is_word(self, letters: list[str]) -> bool:
        """A word has only one spelling in tiles. With a CH tile, C beside H spells nothing."""
        text = "".join(letters)
        if self._alphabet.has_long_letters and self.tiles.split(text) != tuple(letters):
            return False
        return text in self._words

    def _knows(self, known: Vocabulary, word: str) -> bool:
        """Whether the level with that vocabulary would play a word."""
        return self._alphabet.encode(word) in self._inoffensive()._graph(known)

    def _searched(self) -> list[tuple[Lexicon, Vocabulary | None]]:
        polite = self._inoffensive()
        return list(dict.fromkeys([(self, None), (polite, None), (polite, EASY), (polite, MEDIUM)]))

    def _subject(self) -> str:
        """All that the graphs depend on."""
        return repr([self._alphabet.text, [(each.hash, known) for each, known in self._searched()]])

    def _graph(self, known: Vocabulary | None = None, progress: Progress | None = None) -> Gaddag:
        """The GADDAG of the words that a level knows, or of them all."""
        if known not in self._graphs:
            with self._lock:
                if self._is_built_in and not self._graphs:
                    with suppress(Malformed):
                        self.load_graphs(saved_graphs.packaged(self.id))
                if known not in self._graphs:
                    size = len(self.tiles.letters)
                    self._graphs[known] = builder.build(self._encoded(known), size, progress)
        return self._graphs[known]

    def _encoded(self, known: Vocabulary | None) -> bytes:
        if known:
            return known.select(self._words, self._alphabet)
        return b"".join([self._alphabet.encode(page) for page in self._words.pages()])

    def _inoffensive(self) -> Lexicon:
        """The same list without offensive English words. A built-in list was made without any."""
        if self._is_built_in or not self._alphabet.is_english:
            return self
        if self._polite is None:
            with self._lock:
                if self._polite is None:
                    self._polite = self._without(packaged.all_offensive_words())
        return self._polite

    def _without(self, words: frozenset[str]) -> Lexicon:
        if not any(word in self for word in words):
            return self
        return Lexicon(self.id, (word for word in self if word not in words), tiles=self.tiles)
