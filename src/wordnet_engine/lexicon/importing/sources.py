"""Open each file as what it is: text, JSON, or a Hunspell pair."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.importing import decoding
from wordnet_engine.lexicon.importing.columns import Column
from wordnet_engine.lexicon.importing.entries import Entry
from wordnet_engine.lexicon.importing.json_lists import is_json, json_entry, json_items
from wordnet_engine.lexicon.importing.text_lists import TextList
from wordnet_engine.lexicon.letters import RIGHT_TO_LEFT, is_letter_or_mark, is_right_to_left

_FILLED_LINE = re.compile(r"\S[^\r\n]*")
_PAGE = 20_000


class Source(NamedTuple):
    """A file whose entries can be read more than once. `size` is its last line or item."""

    file: str
    kind: str
    size: int
    entries: Callable[[], Iterator[Entry]]
    columns: Sequence[Column] = ()
    may_be_unread: bool = True


class Sources:
    """The files of one list. `punctuation` is what its tiles can spell besides letters."""

    def __init__(
        self,
        files: Mapping[str, bytes],
        *,
        asked: Sequence[str],
        encoding: str | None,
        language: str,
        punctuation: str,
        limit: int | None,
    ) -> None:
        self._language, self._limit, self._lines = language, limit, 0
        pairs = _hunspell_pairs(files)
        self.each: list[Source] = []
        for file, data in files.items():
            with blaming(file):
                if file in pairs:
                    self.each.append(_hunspell(file, data, files[pairs[file]], punctuation))
                elif file not in pairs.values():
                    self.each.append(self._opened(file, decoding.decode(data, encoding), asked))

    def pages(self, progress: Callable[[float], None]) -> Iterator[tuple[Source, list[Entry]]]:
        """All the entries, some thousands at a time."""
        done, count, size = 0, 0, sum(source.size for source in self.each)
        for source in self.each:
            entries = source.entries()
            while page := self._next_page(source, entries):
                self._refuse_beyond_limit(count := count + len(page))
                yield source, page
                progress((done + page[-1].line) / size)
            done += source.size

    def _next_page(self, source: Source, entries: Iterator[Entry]) -> list[Entry]:
        with blaming(source.file):
            page = list(islice(entries, _PAGE))
            if source.may_be_unread:
                decoding.refuse_unread(page, self._language)
            _refuse_right_to_left(page)
            return page

    def _opened(self, file: str, text: str, asked: Sequence[str]) -> Source:
        if is_json(text):
            items = json_items(text)
            self._count(items)
            numbers = range(1, len(items) + 1)
            return Source(file, "JSON", len(items), lambda: map(json_entry, numbers, items))
        self._count(_FILLED_LINE.finditer(text))
        lines = decoding.split_lines(decoding.tidy(text))
        found = TextList(lines, file, asked, is_english=self._language == "en")
        is_unread = bool(decoding.UNREAD.search(text))
        return Source(file, "text", len(lines), found.entries, found.columns, is_unread)

    def _count(self, lines: Iterable[object]) -> None:
        """A file that is too long is refused before it takes the memory to split it."""
        if self._limit is not None:
            self._lines += sum(1 for _ in islice(lines, self._limit + 1 - self._lines))
            self._refuse_beyond_limit(self._lines)

    def _refuse_beyond_limit(self, count: int) -> None:
        if self._limit is not None and count > self._limit:
            raise Malformed(
                f"The word list is too long: the limit is {self._limit:,} lines or words."
            )


@contextmanager
def blaming(file: str) -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise Malformed(f"{file}: {error}" if file else str(error)) from None


def _hunspell_pairs(files: Iterable[str]) -> dict[str, str]:
    """Each .dic file that has its .aff file."""
    rules = {file[:-4]: file for file in files if PurePath(file).suffix.lower() == ".aff"}
    stems = (file for file in files if PurePath(file).suffix.lower() == ".dic")
    return {file: rules[file[:-4]] for file in stems if file[:-4] in rules}


def _hunspell(file: str, dic: bytes, aff: bytes, punctuation: str) -> Source:
    # Slow to load, and most programs read no dictionary.
    from wordnet_engine.lexicon.importing.hunspell import Dictionary

    # Elisions and joined pronouns, as in l'eau, would multiply the words only to be skipped.
    dictionary = Dictionary(
        dic, aff, lambda affix: all(is_letter_or_mark(c) or c in punctuation for c in affix.add)
    )

    def entries() -> Iterator[Entry]:
        for line, stem in dictionary.stems.items():
            for form in dictionary.forms(stem):
                word = form if form.isalpha() else decoding.tidy(form)
                yield Entry(line, word, word)

    return Source(
        file, "a Hunspell dictionary", max(dictionary.stems, default=0), entries, (), False
    )


def _refuse_right_to_left(page: list[Entry]) -> None:
    starts = [entry.word[0] for entry in page[:100] if entry.word]
    if sum(map(is_right_to_left, starts)) * 2 > len(starts):
        raise Malformed(RIGHT_TO_LEFT)
