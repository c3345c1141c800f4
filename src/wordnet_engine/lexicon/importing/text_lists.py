"""Find the entries of a text file: a word on each line, or in some columns of a table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.importing.cells import (
    before_definition,
    definition_in,
    is_word,
    opens_in_capitals,
    reads_as_prose,
    split_cell,
)
from wordnet_engine.lexicon.importing.columns import Column, Columns
from wordnet_engine.lexicon.importing.english import look_like_names
from wordnet_engine.lexicon.importing.entries import Entry
from wordnet_engine.lexicon.importing.headers import find_header
from wordnet_engine.lexicon.importing.tables import Row, Table, spread, total_lines

HEADER, TOTAL = "a title or header", "a total"

_AFFIX_FLAGS = re.compile(r"[^\s/]+/([^\s/]+)(\s|$)")
_AFFIX_RULE = re.compile(r"[PS]FX \S+ [YN] \d")


class _Place(NamedTuple):
    """Where a column's words and their details are."""

    column: int
    meaning: int | None
    part: int | None
    is_glossary: bool
    may_cut_at_space: bool


class TextList:
    """A file's layout, judged from a sample. Its `columns` are those `asked` for, if it has any."""

    def __init__(
        self, lines: list[str], file: str, asked: Sequence[str], *, is_english: bool
    ) -> None:
        self._is_english = is_english
        self._table = Table(lines)
        self._places: list[_Place] = []
        self._totals: set[int] = set()
        self._is_named_apart = self._is_one_a_line = self._is_sure = False
        self.columns: list[Column] = []
        sample = self._table.sample()
        if not sample:
            return
        _refuse_hunspell(sample, file)
        self._header = find_header(sample, [each for each in asked if not each.isdecimal()])
        self._header_ends = sample[self._header.rows - 1].line if self._header.rows else 0
        body = (row for row in self._table.rows() if not self._reason(row))
        self._totals = total_lines([row for row in sample if not self._reason(row)], body)
        if rows := [row for row in sample if not self._reason(row)]:
            self._choose_columns(rows, asked)

    def entries(self) -> Iterator[Entry]:
        is_alone = len(self._places) == 1
        is_plain = is_alone and self._places[0].column == 0 and not self._is_named_apart
        for row in self._table.rows():
            line, text, cells, _ = row
            if is_plain and text == cells[0] and text.isalpha() and line > self._header_ends:
                yield Entry(line, text, text)  # Nearly every line of a large list.
            elif reason := self._reason(row):
                yield Entry(row.line, row.text, fault=reason)
            elif (tidied := self._tidied(row)) is None:
                yield Entry(row.line, row.text, fault="more than one word")
            elif is_alone:
                yield self._entry(tidied, self._places[0], is_alone)
            else:
                # Side by side, one list may end before another.
                filled = (place for place in self._places if tidied.cell(place.column))
                yield from (self._entry(tidied, place, is_alone) for place in filled)

    def _reason(self, row: Row) -> str | None:
        """Why a row holds no word. Sheets that were joined repeat their header."""
        if row.line <= self._header_ends or (
            len(row.cells) > 1 and row.cells == self._header.headings
        ):
            return HEADER
        return TOTAL if row.line in self._totals else None

    def _choose_columns(self, sample: list[Row], asked: Sequence[str]) -> None:
        is_headed = len(self._header.headings) > 1
        self._is_named_apart = not is_headed and _has_names_first(sample)
        rows = list(filter(None, map(self._tidied, sample)))
        lone = sum(len(row.cells) == 1 and not row.text.endswith(row.delimiter) for row in rows)
        columns = Columns(self._header, rows)
        chosen = columns.asked_for(asked)
        if not is_headed and lone * 2 > len(rows) and chosen in ([], [0]):
            self._is_one_a_line, self._is_sure = True, bool(chosen)
            rows = list(filter(None, map(self._tidied, sample)))
            columns = Columns(self._header, rows)
        if not chosen:
            if (column := columns.of_words()) is None:
                missing = f"It has no column {asked[0][:60]!r}. " if asked else ""
                columns.refuse(f"{missing}It is not certain which column holds the words:")
            chosen = [column]
        for column in chosen:
            cells = [row.cell(column) for row in rows if len(chosen) == 1 or row.cell(column)]
            heads = [split_cell(cell)[0] for cell in cells]
            is_glossary = self._is_english and sum(map(reads_as_prose, heads)) * 2 > len(heads)
            # Only English is read for sense. Dutch `MBO Raad` is a phrase, unless all are like it.
            may_cut = self._is_english or sum(map(opens_in_capitals, heads)) * 2 > len(heads)
            details = columns.of_details(column, chosen)
            self._places.append(_Place(column, *details, is_glossary, may_cut))
        widths = Counter(len(row.cells) for row in spread(rows))
        self._width = len(self._header.headings) or max(widths, key=widths.__getitem__)
        self.columns = [columns.named(column) for column in chosen]

    def _tidied(self, row: Row) -> Row | None:
        """In a plain list, a row is unindented, and the odd line such as `emu, fox` is None."""
        if self._is_named_apart:
            row = row._replace(cells=_apart(row))
        if len(row.cells) == 1 or not self._is_one_a_line or self._is_sure:
            return row
        if not any(row.cells[:-1]):
            return row._replace(cells=row.cells[-1:])
        return None if row.delimiter != "\t" and all(map(is_word, row.cells)) else row

    def _entry(self, row: Row, place: _Place, is_alone: bool) -> Entry:
        column, meaning, part, is_glossary, may_cut_at_space = place
        cell = row.cell(column)
        text = row.text if is_alone else cell
        head, rest = split_cell(cell)
        word = before_definition(head, is_glossary) if may_cut_at_space else head
        # A comma in a definition that nobody quoted has split it, so its cells are joined again.
        if after_word := definition_in(head[len(word) :] + rest):
            cells = [after_word, *(row.cells[column + 1 :] if is_alone else ())]
        elif meaning is None:
            cells = []
        elif meaning > column and meaning >= self._width - 1:
            cells = row.cells[meaning:]
        else:
            cells = row.cells[meaning : meaning + 1]
        definitions = (f"{row.delimiter} ".join(cells),) if cells else ()
        return Entry(row.line, text, word, definitions, row.cell(part), None, column)


def _refuse_hunspell(rows: list[Row], file: str) -> None:
    """Its lines are stems with codes for their endings, so most of its words are not in it."""
    sample = spread(rows, 2000)
    flags = [found[1] for row in sample if (found := _AFFIX_FLAGS.match(row.text))]
    if rows[0].text.isdigit():
        is_hunspell = len(flags) * 20 > len(sample)
    else:
        is_hunspell = sum(not each.islower() for each in flags) * 3 > len(sample) > 2
    if is_hunspell or any(_AFFIX_RULE.match(row.text) for row in rows[:2000]):
        name = PurePath(file).stem or "NAME"
        raise Malformed(
            f"The file is half of a Hunspell dictionary: {name}.dic holds stems, and {name}.aff "
            "the rules for their endings. Put both in one folder, under those names, and import "
            f"{name}.dic."
        )


def _apart(row: Row) -> list[str]:
    head, rest = split_cell(row.cells[0])
    return [head, definition_in(rest).strip(" ()"), *row.cells[1:]] if rest else row.cells


def _has_names_first(rows: list[Row]) -> bool:
    """`Anna: cat` is two columns, though `cat: pet` is a word with its definition."""
    sample = spread(rows)
    pairs = [cells for row in sample if (cells := _apart(row)) is not row.cells]
    heads = [cells[0] for cells in pairs if is_word(cells[1])]
    return len(heads) * 2 > len(sample) and look_like_names(heads)
