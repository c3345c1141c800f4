"""Decide which columns of a table hold its words, or stop where that is not certain."""

from collections.abc import Sequence
from typing import NamedTuple, NoReturn

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.importing.cells import before_definition, is_word, split_cell
from wordnet_engine.lexicon.importing.english import look_like_names
from wordnet_engine.lexicon.importing.entries import is_label
from wordnet_engine.lexicon.importing.headers import (
    PART_HEADINGS,
    SURE_HEADINGS,
    Header,
    heads_definitions,
    heads_people,
    heads_words,
    same,
)
from wordnet_engine.lexicon.importing.tables import Row, spread
from wordnet_engine.lexicon.spelling import fold

_WIDEST = 1000
_MOST_LISTED = 12


class Column(NamedTuple):
    """A column that was read. The first is number 1, and `heading` is empty if it has none."""

    number: int
    heading: str

    def __str__(self) -> str:
        return f"column {self.number}" + (f", {self.heading[:60]!r}" if self.heading else "")

    def answers_to(self, asked: str) -> bool:
        if asked.isdecimal():
            return asked.lstrip("0") == str(self.number)
        return bool(self.heading) and same(self.heading, asked)


class Columns:
    """What each column seems to hold, by its heading and a sample of its cells. From 0."""

    def __init__(self, header: Header, rows: list[Row]) -> None:
        self._header = header
        # A short column must be sampled too.
        sample = [*spread(rows), *spread([row for row in rows if len(row.cells) > 1])]
        sample = list({row.line: row for row in sample}.values())
        width = max(len(header.headings), *(len(row.cells) for row in sample))
        self._cells = [
            [row.cell(n) for row in sample if row.cell(n) and not _runs_on(row, n)]
            for n in range(min(width, _WIDEST))
        ]
        self._all = range(len(self._cells))

    def named(self, column: int) -> Column:
        return Column(column + 1, self._header.of(column))

    def asked_for(self, asked: Sequence[str]) -> list[int]:
        return [n for n in self._all if any(map(self.named(n).answers_to, asked))]

    def of_words(self) -> int | None:
        """The one column of words, if nothing else could be meant."""
        heading = self._header.of
        if len(self._all) == 1:
            return 0
        candidates = [n for n in self._all if self._holds_words(n) and not self._describes(n)]
        headed = [n for n in self._all if heads_words(heading(n))]
        headed = [n for n in headed if n in candidates] or headed
        if len(headed) == 1:
            if fold(heading(headed[0])) in SURE_HEADINGS:
                return headed[0]
            people = [n for n in candidates if heads_people(heading(n)) and self._holds_names(n)]
            return headed[0] if [n for n in candidates if n not in people] == headed else None
        if len(candidates) == 1 and not self._holds_names(candidates[0]):
            return candidates[0]
        return None

    def of_details(self, column: int, chosen: list[int]) -> tuple[int | None, int | None]:
        """The columns of a word's definition and part of speech. Side by side, each has its own."""
        end = next((n for n in chosen if n > column), len(self._all))
        near = range(column + 1, end) if len(chosen) > 1 else [n for n in self._all if n != column]
        part = next((n for n in near if self._holds_labels(n)), None)
        if self._header.headings:
            return next((n for n in near if heads_definitions(self._header.of(n))), None), part
        prose = {
            n: sum(len(cell) for cell in self._cells[n] if _is_prose(cell))
            for n in near
            if n != part and not self._holds_words(n)
        }
        return max((n for n in prose if prose[n]), key=prose.__getitem__, default=None), part

    def refuse(self, cause: str) -> NoReturn:
        filled = [n for n in self._all if self._cells[n]]
        if len(filled) > _MOST_LISTED:
            filled = sorted(filled, key=lambda n: not self._holds_words(n))[:_MOST_LISTED]
        lines = [
            f"  {self.named(n)}: {', '.join(repr(cell[:30]) for cell in self._cells[n][:3])}"
            for n in sorted(filled)
        ]
        advice = (
            "Choose with --column, by heading or number, and repeat it to take several. Or put "
            "one word on each line, or head the columns 'word' and 'definition'."
        )
        raise Malformed("\n".join([cause, *lines, advice]))

    def _holds_words(self, column: int) -> bool:
        return _mostly([is_word(word) for word in self._words(column)])

    def _words(self, column: int) -> list[str]:
        heads = [split_cell(cell)[0] for cell in self._cells[column]]
        # Further along a row, a sentence is a definition, and not a word that has one.
        return heads if column else [before_definition(head, is_glossary=False) for head in heads]

    def _holds_names(self, column: int) -> bool:
        words = self._words(column)
        if heads_people(self._header.of(column)):
            return _mostly([not word.islower() for word in words])
        return look_like_names(words)

    def _holds_labels(self, column: int) -> bool:
        if fold(self._header.of(column)) in PART_HEADINGS:
            return True
        return column > 0 and _mostly([is_label(cell) for cell in self._cells[column]])

    def _describes(self, column: int) -> bool:
        return heads_definitions(self._header.of(column)) or self._holds_labels(column)


def _runs_on(row: Row, column: int) -> bool:
    """Whether the cell is the rest of a sentence, which had a comma that nobody quoted."""
    if not column or row.delimiter == "\t":
        return False
    before = row.cells[column - 1]
    is_sentence = (" " in before or ":" in before) and _is_prose(before)
    return is_sentence and f"{before}{row.delimiter} " in row.text


def _is_prose(cell: str) -> bool:
    """Not somebody's name or address, a date or a code."""
    if cell.istitle() or cell[0].isdigit() or "@" in cell:
        return False
    return " " in cell or cell[1:].islower()


def _mostly(facts: list[bool]) -> bool:
    return sum(facts) * 2 > len(facts)
