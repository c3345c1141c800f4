"""Find the entries of a text file: a word on each line, or in some columns of a table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.importing.cells import (
    before_definition,
    definition_in,
    is_word,
    reads_as_prose,
    split_cell,
)
from wordnet_engine.lexicon.importing.columns import Column, Columns
from wordnet_engine.lexicon.importing.entries import Entry
from wordnet_engine.lexicon.importing.headers import Header, find_header
from wordnet_engine.lexicon.importing.names import look_like_names
from wordnet_engine.lexicon.importing.tables import Row, split_rows, spread, total_lines

HEADER, TOTAL = "a title or header", "a total"

_AFFIX_FLAGS = re.compile(r"[^\s/]+/([^\s/]+)(\s|$)")
_AFFIX_RULE = re.compile(r"[PS]FX \S+ [YN] \d")


def text_entries(
    lines: list[str], file: str, asked: Sequence[str]
) -> tuple[list[Entry], list[Column]]:
    """The entries, and their columns: those `asked` for, if the file has any of them."""
    rows = list(split_rows(lines))
    if not rows:
        return [], []
    _refuse_hunspell(rows, file)
    header = find_header(rows, [each for each in asked if not each.isdecimal()])
    rows, entries = _body(rows, header)
    if not rows:
        return entries, []
    if len(header.headings) < 2:
        rows = _named_apart(rows)
    lone = sum(len(row.cells) == 1 and not row.text.endswith(row.delimiter) for row in rows)
    is_plain = len(header.headings) < 2 and lone * 2 > len(rows)
    columns = Columns(header, rows)
    chosen = columns.asked_for(asked)
    if is_plain and chosen in ([], [0]):
        rows, crowded = _one_word_a_line(rows, is_sure=bool(chosen))
        entries += crowded
        columns = Columns(header, rows)
    if not chosen:
        if (column := columns.of_words()) is None:
            missing = f"It has no column {asked[0][:60]!r}. " if asked else ""
            columns.refuse(f"{missing}It is not certain which column holds the words:")
        chosen = [column]
    for column in chosen:
        # Side by side, one list may end before another.
        filled = rows if len(chosen) == 1 else [row for row in rows if row.cell(column)]
        entries += _column_entries(filled, header, columns, column, chosen)
    return entries, [columns.named(column) for column in chosen]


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
            "the rules for their endings. Word Net cannot expand the pair. Do that with unmunch, "
            f"from hunspell-tools, and import the result: unmunch {name}.dic {name}.aff > words.txt"
        )


def _body(rows: list[Row], header: Header) -> tuple[list[Row], list[Entry]]:
    """The rows that may hold words, and the others as entries without one."""
    reasons = {row.line: HEADER for row in rows[: header.rows]}
    if len(header.headings) > 1:  # Sheets that were joined repeat it.
        reasons |= {row.line: HEADER for row in rows if row.cells == header.headings}
    reasons |= dict.fromkeys(total_lines([row for row in rows if row.line not in reasons]), TOTAL)
    others = [Entry(r.line, r.text, fault=reasons[r.line]) for r in rows if r.line in reasons]
    return [row for row in rows if row.line not in reasons], others


def _named_apart(rows: list[Row]) -> list[Row]:
    """`Anna: cat` is two columns, though `cat: pet` is a word with its definition."""

    def apart(row: Row) -> list[str]:
        head, rest = split_cell(row.cells[0])
        return [head, definition_in(rest).strip(" ()"), *row.cells[1:]] if rest else row.cells

    sample = spread(rows)
    pairs = [cells for row in sample if (cells := apart(row)) is not row.cells]
    heads = [cells[0] for cells in pairs if is_word(cells[1])]
    if len(heads) * 2 > len(sample) and look_like_names(heads):
        return [row._replace(cells=apart(row)) for row in rows]
    return rows


def _one_word_a_line(rows: list[Row], *, is_sure: bool) -> tuple[list[Row], list[Entry]]:
    """A plain list's rows, unindented, and the odd line such as `emu, fox`, which is skipped."""
    plain, crowded = [], []
    for row in rows:
        if len(row.cells) == 1:
            plain.append(row)
        elif not is_sure and not any(row.cells[:-1]):
            plain.append(row._replace(cells=row.cells[-1:]))
        elif not is_sure and row.delimiter != "\t" and all(map(is_word, row.cells)):
            crowded.append(Entry(row.line, row.text, fault="more than one word"))
        else:
            plain.append(row)
    return plain, crowded


def _column_entries(
    rows: list[Row], header: Header, columns: Columns, column: int, chosen: list[int]
) -> Iterator[Entry]:
    meaning, part = columns.of_details(column, chosen)
    widths = Counter(len(row.cells) for row in spread(rows))
    width = len(header.headings) or max(widths, key=widths.__getitem__, default=0)
    is_alone = len(chosen) == 1
    heads = [split_cell(row.cell(column)) for row in rows]
    is_glossary = sum(reads_as_prose(head) for head, _ in heads) * 2 > len(heads)
    for row, (head, rest) in zip(rows, heads, strict=True):
        word = before_definition(head, is_glossary)
        # A comma in a definition that nobody quoted has split it, so its cells are joined again.
        if after_word := definition_in(head[len(word) :] + rest):
            cells = [after_word, *(row.cells[column + 1 :] if is_alone else ())]
        elif meaning is None:
            cells = []
        elif meaning > column and meaning >= width - 1:
            cells = row.cells[meaning:]
        else:
            cells = row.cells[meaning : meaning + 1]
        definitions = (f"{row.delimiter} ".join(cells),) if cells else ()
        text = row.text if is_alone else row.cell(column)
        yield Entry(row.line, text, word, definitions, row.cell(part), None, column)
