"""Split lines into cells, and find a table's totals."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from math import isclose
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_COMMENT = re.compile(r'"?(#|//|;\s)|sep=.$')
_DELIMITER = re.compile("[\t,;|]")
# Columns that spaces line up.
_GAP = re.compile(r"(?<=\S)  +(?=\w)")
_COUNT_FIRST = re.compile(r"^\s*(\d[\d.,]*%? +)+(?=[^\W\d])")
_TOTAL = re.compile(
    r"[\W\d]*((grand |sub)?totals?|sum|average|mean|count"
    r"|gesamt|summ?[ae]|totaal|totale|totalt|razem|итого|всього)\b",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d{1,15}(?:\.\d+)?")
_GROUPING = re.compile(r"(?<=\d)[,.' \u202f](?=\d{3}\b)")
_SAMPLED_WHOLE = 20_000
_WINDOWS, _WINDOW, _HEAD = 400, 40, 2000


class Row(NamedTuple):
    line: int
    text: str
    cells: list[str]
    delimiter: str

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def spread(items: Sequence[T], most: int = 200) -> Sequence[T]:
    """Some from all through a file, since the start of a sorted one is seldom typical."""
    return items[:: len(items) // most + 1]


class Table:
    """A text's lines as rows of cells. Each is made as it is read: there may be millions."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        some = spread(lines, _SAMPLED_WHOLE)
        counted = sum(bool(_COUNT_FIRST.match(line)) for line in some)
        self._has_counts_first = counted * 2 > sum(map(bool, some))
        self._has_gaps = False
        filled = spread(
            [line for line in map(self._plain, some) if line and not _COMMENT.match(line)]
        )
        gapped = sum(bool(_GAP.search(_DELIMITER.split(line)[0])) for line in filled)
        self._has_gaps = gapped * 2 > len(filled)
        odd = spread([line for line in lines if not line.isalpha()], _SAMPLED_WHOLE)
        counts = Counter(
            found[0] for line in odd if (found := _DELIMITER.search(self._plain(line)))
        )
        self._mark = counts.most_common(1)[0][0] if counts else "\t"
        delimiter = re.escape(self._mark)
        self._cell = re.compile(
            rf' *"((?:[^"]|"")*+)" *(?:{delimiter}|\Z)|([^{delimiter}]*)(?:{delimiter}|\Z)'
        )
        self._opens_quote = re.compile(rf'(^|{delimiter}) *"(?:[^"]|"")*+$')
        self._closes_quote = re.compile(rf'(?:[^"]|"")*+" *({delimiter}|$)')

    def sample(self) -> list[Row]:
        """All the rows of a small file. Of a large one, the first, the last, and some between."""
        size = len(self._lines)
        if size <= _SAMPLED_WHOLE:
            return list(self.rows())
        rows = list(islice(self.rows(), _HEAD))
        last = next((n for n in reversed(range(size)) if self._lines[n].strip(" \t,;|")), 0)
        for start in (*range(0, last, size // _WINDOWS), last - _WINDOW + 1):
            if rows:
                rows += self.rows(max(start, rows[-1].line), start + _WINDOW)
        return rows

    def rows(self, end: int = 0, stop: int | None = None) -> Iterator[Row]:
        """The lines that say something, split into cells. A quoted cell may span lines."""
        lines, mark = self._lines, self._mark
        stop = len(lines) if stop is None else min(stop, len(lines))
        while end < stop:
            start, end = end, end + 1
            if (line := lines[start]).isalpha():  # Most lines of a large list.
                yield Row(end, line, [line], mark)
                continue
            line = self._plain(line)
            if _COMMENT.match(line.strip()):
                continue
            if '"' in line:
                end = self._end_of_quote(line, end)
                line = " ".join(map(self._plain, lines[start:end])).strip(" ")
                found = self._cell.findall(line)
                cells = [(quoted.replace('""', '"') or bare).strip() for quoted, bare in found]
            else:
                cells = [cell.strip() for cell in line.split(mark)]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(start + 1, " ".join(lines[start:end]).strip(), cells, mark)

    def _plain(self, line: str) -> str:
        if self._has_counts_first:
            line = _COUNT_FIRST.sub("", line)
        return _GAP.sub("\t", line) if self._has_gaps else line

    def _end_of_quote(self, line: str, end: int) -> int:
        """A stray quote must not swallow the file, so its cell has to close properly, and soon."""
        if self._opens_quote.search(line):
            for number, later in enumerate(self._lines[end : end + 20], end + 1):
                if '"' in later.replace('""', ""):
                    return number if self._closes_quote.match(self._plain(later)) else end
        return end


def total_lines(sample: list[Row], rows: Iterable[Row]) -> set[int]:
    """The lines at either end of a table that sum it up.

    TOTAL is also a word. Its line sums up only if it has a number, and either that is the sum of
    the others or the line is written unlike them.
    """
    ends = [row for row in sample[:1] + sample[-3:] if _TOTAL.match(row.text) and _numbers(row)]
    others, numbered, capitalised, last_sum = 0, 0, 0, 0.0
    for row in rows if ends else ():
        if row not in ends:
            numbers = _numbers(row)
            others += 1
            numbered += bool(numbers)
            capitalised += not row.text.islower()
            last_sum += sum(numbers[-1:])

    def sums_up(row: Row) -> bool:
        if others > 1 and isclose(_numbers(row)[-1], last_sum, rel_tol=0.01):
            return True
        if numbered * 2 <= others:
            return _numbers(row)[-1] == others or not any(map(str.isalpha, _after_label(row)))
        return capitalised * 2 <= others and not row.text.islower()

    return {row.line for row in ends if others and sums_up(row)}


def _after_label(row: Row) -> str:
    return _TOTAL.sub("", row.text, count=1)


def _numbers(row: Row) -> list[float]:
    plain = (_GROUPING.sub("", cell).replace(",", ".") for cell in row.cells)
    found = [float(number) for cell in plain for number in _NUMBER.findall(cell)]
    # A count before the word is not in any cell.
    return found or [float(number) for number in _NUMBER.findall(_GROUPING.sub("", row.text))]
