"""Split lines into cells, and find a table's totals."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import isclose
from typing import NamedTuple, TypeVar

T = TypeVar("T")

_COMMENT = re.compile(r'"?(#|//|;\s)|sep=.$')
_DELIMITER = re.compile("[\t,;|]")
# Columns that spaces line up.
_GAP = re.compile(r"(?<=\S)  +(?=\w)")
_COUNT_FIRST = re.compile(r"^\s*(\d[\d.,]*%? +)+(?=[^\W\d])")
_TOTAL = re.compile(r"[\W\d]*((grand |sub)?totals?|sum|average|mean|count)\b", re.IGNORECASE)
_NUMBER = re.compile(r"\d{1,15}(?:\.\d+)?")
_GROUPING = re.compile(r"(?<=\d)[,.' \u202f](?=\d{3}\b)")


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


def split_rows(lines: list[str]) -> Iterator[Row]:
    """The lines that say something, split into cells. A quoted cell may span lines."""
    written = lines
    if sum(bool(_COUNT_FIRST.match(line)) for line in lines) * 2 > sum(map(bool, lines)):
        lines = [_COUNT_FIRST.sub("", line) for line in lines]
    filled = spread([line for line in lines if line and not _COMMENT.match(line)])
    if sum(bool(_GAP.search(_DELIMITER.split(line)[0])) for line in filled) * 2 > len(filled):
        lines = [_GAP.sub("\t", line) for line in lines]
    counts = Counter(found[0] for line in lines if (found := _DELIMITER.search(line)))
    mark = counts.most_common(1)[0][0] if counts else "\t"
    delimiter = re.escape(mark)
    cell = re.compile(
        rf' *"((?:[^"]|"")*+)" *(?:{delimiter}|\Z)|([^{delimiter}]*)(?:{delimiter}|\Z)'
    )
    opens_quote = re.compile(rf'(^|{delimiter}) *"(?:[^"]|"")*+$')
    closes_quote = re.compile(rf'(?:[^"]|"")*+" *({delimiter}|$)')
    end = 0
    while end < len(lines):
        start, end = end, end + 1
        if lines[start].isalpha():  # Most lines of a large list.
            yield Row(end, written[start].strip(), [lines[start]], mark)
            continue
        if _COMMENT.match(lines[start].strip()):
            continue
        if opens_quote.search(lines[start]):
            # A stray quote must not swallow the file, so the cell has to close properly, and soon.
            following = range(end, min(end + 20, len(lines)))
            last = next((n for n in following if '"' in lines[n].replace('""', "")), None)
            if last is not None and closes_quote.match(lines[last]):
                end = last + 1
        line = " ".join(lines[start:end]).strip(" ")
        cells = [(quoted.replace('""', '"') or bare).strip() for quoted, bare in cell.findall(line)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(start + 1, " ".join(written[start:end]).strip(), cells, mark)


def total_lines(rows: list[Row]) -> set[int]:
    """The lines at either end of a table that sum it up.

    TOTAL is also a word. Its line sums up only if it has a number, and either that is the sum of
    the others or the line is written unlike them.
    """
    ends = [row for row in rows[:1] + rows[-3:] if _TOTAL.match(row.text) and _numbers(row)]
    others = [row for row in rows if row not in ends] if ends else []
    if not others:
        return set()
    numbers = [_numbers(row) for row in others]
    are_numbered = sum(map(bool, numbers)) * 2 > len(others)
    are_capitalised = sum(not row.text.islower() for row in others) * 2 > len(others)
    last_sum = sum(each[-1] for each in numbers if each)

    def sums_up(row: Row) -> bool:
        if len(others) > 1 and isclose(_numbers(row)[-1], last_sum, rel_tol=0.01):
            return True
        if not are_numbered:
            return _numbers(row)[-1] == len(others) or not any(map(str.isalpha, _after_label(row)))
        return not are_capitalised and not row.text.islower()

    return {row.line for row in ends if sums_up(row)}


def _after_label(row: Row) -> str:
    return _TOTAL.sub("", row.text, count=1)


def _numbers(row: Row) -> list[float]:
    plain = (_GROUPING.sub("", cell).replace(",", ".") for cell in row.cells)
    found = [float(number) for cell in plain for number in _NUMBER.findall(cell)]
    # A count before the word is not in any cell.
    return found or [float(number) for number in _NUMBER.findall(_GROUPING.sub("", row.text))]
