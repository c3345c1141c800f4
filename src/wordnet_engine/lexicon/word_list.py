"""Read a word list from files as people really save them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal, NamedTuple

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon import packaged
from wordnet_engine.lexicon.importing import decoding
from wordnet_engine.lexicon.importing.cells import unmarked
from wordnet_engine.lexicon.importing.columns import Column
from wordnet_engine.lexicon.importing.english import refuse_foreign
from wordnet_engine.lexicon.importing.entries import Entry, Found, read_sense
from wordnet_engine.lexicon.importing.json_lists import is_json, json_entry, json_items
from wordnet_engine.lexicon.importing.names import names_in
from wordnet_engine.lexicon.importing.text_lists import HEADER, TOTAL, text_entries
from wordnet_engine.lexicon.senses import Sense
from wordnet_engine.lexicon.spelling import NOT_LETTERS, PHRASE, expand, fault, fold

Accents = Literal["fold", "skip", "expand"]

_FILLED_LINE = re.compile(r"\S[^\r\n]*")
_FEW_LINES = 10


class Skipped(NamedTuple):
    """A line or cell that gave no word. Lines, or the items of a JSON file, count from 1."""

    line: int
    text: str
    reason: str
    file: str = ""


@dataclass(frozen=True)
class WordList:
    """The distinct words, sorted and in upper case, and an account of how they were read.

    `columns` has those read from each file. `respelled` pairs a word as written with the word that
    it became, where more than the case changed. `possible_names` were kept, as written.
    `offensive_words` are those that the files hold, whether or not they were dropped.
    """

    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    duplicates: int
    columns: Mapping[str, tuple[Column, ...]] = field(hash=False)
    respelled: tuple[tuple[str, str], ...]
    possible_names: tuple[str, ...]
    offensive_words: frozenset[str]
    definitions: Mapping[str, tuple[Sense, ...]] = field(hash=False)

    @property
    def skipped_by_cause(self) -> dict[str, list[Skipped]]:
        """What was skipped for each reason, the commonest reason first."""
        causes = defaultdict(list)
        for skipped in self.skipped:
            causes[skipped.reason].append(skipped)
        return dict(sorted(causes.items(), key=lambda cause: -len(cause[1])))


@dataclass
class _Reading:
    """One file's words, a list for each column, and what has been left out so far."""

    file: str
    columns: list[Column]
    found: list[list[Found]] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def skip(self, entry: Entry, reason: str) -> None:
        self.skipped.append(Skipped(entry.line, entry.text, reason, self.file))

    def drop(self, column: list[Found], unwanted: list[Found], reason: str) -> None:
        if gone := set(map(id, unwanted)):
            column[:] = [each for each in column if id(each) not in gone]
        for each in unwanted:
            self.skip(each.entry, reason)


def read_word_list(
    data: bytes | Mapping[str, bytes],
    *,
    columns: Sequence[str | int] = (),
    encoding: str | None = None,
    accents: Accents | None = None,
    drop_names: bool | None = None,
    drop_offensive: bool = False,
    limit: int | None = None,
) -> WordList:
    """Read a file, or several by name: one word a line, a table, or JSON.

    Raises `Malformed` if a file has no word, or if its words depend on a choice that was not made:
    `columns` by heading or by number from 1, the `encoding` of files that are not Unicode, or
    `accents` in a list that is not English. Such a word is folded (año is ANO), skipped, or
    expanded (Mädchen is MAEDCHEN).

    Names are dropped from an English list that is mostly in lower case. With `drop_names`, so is
    any word that has a capital, and if it is False none are. Files with more than `limit` lines or
    items in all are refused before they are read.
    """
    if accents not in (None, "fold", "skip", "expand"):
        raise Malformed(f"Expected accents to be fold, skip or expand, got {quoted(accents)}.")
    if encoding is not None:
        decoding.check_encoding(encoding)
    asked = [str(each).strip() for each in ([columns] if isinstance(columns, str) else columns)]
    contents = _contents(data if isinstance(data, Mapping) else {"": data}, encoding, limit)
    readings = [_read(file, content, asked, accents) for file, content in contents.items()]
    _refuse_absent(asked, [column for each in readings for column in each.columns])

    possible_names = _drop_names(readings, drop_names)
    offensive_words, offensive = packaged.all_offensive_words(), set[str]()
    for reading in readings:
        for column in reading.found:
            if accents is None:
                with _blaming(reading.file):
                    refuse_foreign(column)
            unwanted = [each for each in column if each.word in offensive_words]
            offensive.update(each.word for each in unwanted)
            if drop_offensive:
                reading.drop(column, unwanted, "an offensive word")
    found = [each for reading in readings for column in reading.found for each in column]
    skipped = [each for reading in readings for each in sorted(reading.skipped)]
    if not found:
        raise _no_words(skipped)

    words = sorted(dict.fromkeys(each.word for each in found))
    respelled = (
        (entry.word, word)
        for word, written, entry in found
        if entry.word != written or not written.isascii()
    )
    return WordList(
        words=tuple(words),
        skipped=tuple(skipped),
        duplicates=len(found) - len(words),
        columns={each.file: tuple(each.columns) for each in readings},
        respelled=tuple(dict.fromkeys(respelled)),
        possible_names=tuple(dict.fromkeys(possible_names)),
        offensive_words=frozenset(offensive),
        definitions=_definitions(found),
    )


@contextmanager
def _blaming(file: str) -> Iterator[None]:
    try:
        yield
    except Malformed as error:
        raise Malformed(f"{file}: {error}" if file else str(error)) from None


def _contents(
    files: Mapping[str, bytes], encoding: str | None, limit: int | None
) -> dict[str, str | list[object]]:
    """Each file's text, or its items if it is JSON."""
    contents, count = dict[str, str | list[object]](), 0
    for file, data in files.items():
        with _blaming(file):
            text = decoding.decode(data, encoding)
            content = contents[file] = json_items(text) if is_json(text) else text
        if limit is not None:
            entries: Iterable[object] = _FILLED_LINE.finditer(text) if content is text else content
            count += sum(1 for _ in islice(entries, limit + 1 - count))
            if count > limit:
                raise Malformed(
                    f"The word list is too long: the limit is {limit:,} lines or words."
                )
    return contents


def _read(
    file: str, content: str | list[object], asked: list[str], accents: Accents | None
) -> _Reading:
    with _blaming(file):
        if isinstance(content, str):
            lines = decoding.split_lines(decoding.tidy(content))
            entries, columns = text_entries(lines, file, asked)
        else:
            entries, columns = [json_entry(n, item) for n, item in enumerate(content, 1)], []
        if not isinstance(content, str) or decoding.UNREAD.search(content):
            decoding.refuse_unread(entries)
        reading = _spelled(entries, _Reading(file, columns), accents)
        if not reading.found:
            raise _no_words(reading.skipped)
        if columns and not any(each.answers_to(name) for each in columns for name in asked):
            _refuse_misread(reading)
        return reading


def _spelled(entries: list[Entry], reading: _Reading, accents: Accents | None) -> _Reading:
    found = defaultdict(list)
    for entry in entries:
        written = entry.word if entry.word.isalpha() else unmarked(entry.word)
        word = fold(expand(written) if accents == "expand" else written)
        reason = entry.fault or fault(word)
        if not reason and accents == "skip" and not written.isascii():
            reason = "spelled with an accent"
        if reason:
            reading.skip(entry, reason)
        else:
            found[entry.column].append(Found(word, written, entry))
    reading.found = list(found.values())
    return reading


def _refuse_absent(asked: list[str], columns: list[Column]) -> None:
    for name in asked:
        if not any(column.answers_to(name) for column in columns):
            raise Malformed(
                f"There is no column {name[:60]!r}. Give --column a heading from the file, or a "
                "number from 1. JSON has no columns."
            )


def _refuse_misread(reading: _Reading) -> None:
    """Where most lines are not words, the few that pass for words are seldom the list."""
    odd = [each for each in reading.skipped if each.reason in (PHRASE, NOT_LETTERS)]
    if len(odd) > max(_FEW_LINES, kept := sum(map(len, reading.found))):
        raise Malformed(
            f"Most lines give no word: {len(odd):,}, against {kept:,} that do. Line {odd[0].line}, "
            f"{odd[0].text[:40]!r}, is {odd[0].reason}. Mend such lines, or take only the others "
            f"with --column {reading.columns[0].number}."
        )


def _drop_names(readings: list[_Reading], drop_names: bool | None) -> list[str]:
    """Each column is judged alone, since one may be in capitals. Returns the doubtful ones."""
    columns = [(reading, column) for reading in readings for column in reading.found]
    verdicts = [names_in(column, drop_names) for _, column in columns]
    if not any(names or doubtful for names, doubtful in verdicts):
        return []
    lower = {each.word for _, column in columns for each in column if each.written.islower()}
    for (reading, column), (names, _) in zip(columns, verdicts, strict=True):
        reading.drop(column, [each for each in names if each.word not in lower], "a name")
    return [each.written for _, doubtful in verdicts for each in doubtful if each.word not in lower]


def _no_words(skipped: list[Skipped]) -> Malformed:
    if not skipped:
        return Malformed("The word list is empty: it has only blank lines and comments.")
    line, text, reason, _ = min(skipped, key=lambda each: each.reason in (HEADER, TOTAL))
    return Malformed(
        f"The word list has no usable word. Line {line}, {text[:40]!r}, is {reason}. "
        "Put one word on each line."
    )


def _definitions(found: list[Found]) -> dict[str, tuple[Sense, ...]]:
    senses = defaultdict(list)
    for word, written, entry in found:
        for text in entry.definitions:
            lemma = written.lower() if written.isupper() else written
            if sense := read_sense(lemma, text, entry.part_of_speech):
                senses[word].append(sense)
    return {word: tuple(dict.fromkeys(each)) for word, each in senses.items()}
