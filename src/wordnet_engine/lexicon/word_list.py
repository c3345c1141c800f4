"""Read a word list from a file as people really save it.

A line gives one word, or is skipped with a reason. Where a line could be read two ways, it is
skipped rather than guessed at: ICE must not enter a list because ICE CREAM was in the file.
"""

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from wordnet_engine.errors import Malformed

SHORTEST, LONGEST = 2, 17

# UTF-32's little-endian mark begins with UTF-16's, so it has to be tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"PK\x03\x04": "a ZIP archive, a spreadsheet or a word-processor document",
    b"\xd0\xcf\x11\xe0": "an old Excel or Word document",
    b"\x1f\x8b": "compressed with gzip",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich-text document",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
_JSON = re.compile(r'\ufeff?\s*[\[{][\s\[{]*"')
_LINE_END = re.compile(r"\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]")
# Byte-order marks (of files joined together), zero-width marks, soft hyphens, DOS's end of file.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"))
_LIGATURES = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D"})

_COMMENT = re.compile(r'"?(#|//|;\s)|sep=.$')
_LIST_MARK = re.compile(r"^(\d+[.)]|[-*•]) +")
_DELIMITERS = "\t,;|"
# What plainly sets a definition or a note off from the word before it.
_DEFINITION = re.compile(r"\s*[:=(\[{<–—]|\s+(-|#|//)|\s{2,}|\s+\d[\d.,]*$")
# With only a space to go by: `dog a pet` and `dog n. pet` are defined, and `ice cream` is not.
_OPENS_DEFINITION = re.compile(r"\S+ (an? \w|(the|to) \S+ \w|(n|v|vb|adj|adv)\.)", re.IGNORECASE)
_PROSE = re.compile(r"\S+ (.* )?(an?|the|to|of|or|and|in|for|with|that) ", re.IGNORECASE)
_WORD_HEADINGS = {"WORD", "WORDS", "TERM", "TERMS", "HEADWORD", "LEMMA", "ENTRY", "SPELLING"}
_OTHER_HEADINGS = {"DEFINITION", "DEFINITIONS", "MEANING", "DESCRIPTION", "NOTES", "FREQUENCY"}
_PLAYABLE = re.compile("[A-Z]+")


class Skipped(NamedTuple):
    """A line that gave no word. Lines count from 1."""

    line: int
    text: str
    reason: str


@dataclass(frozen=True)
class WordList:
    """A file's distinct words, sorted and in upper case, and what was left out."""

    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    duplicates: int


class _Row(NamedTuple):
    line: int
    text: str
    cells: list[str]


def read_word_list(data: bytes) -> WordList:
    """Read one word a line, or one column of a table. Raises `Malformed` if there is none."""
    rows = list(_rows(_decode(data)))
    if not rows:
        raise Malformed("The word list is empty: it has only blank lines and comments.")
    start, column = _header(rows)
    skipped = [Skipped(row.line, row.text, "a title or header") for row in rows[:start]]
    rows = rows[start:]
    if column is None:
        _refuse_several_words_a_line(rows)
        column = _word_column(rows)

    entries = [_entry(row, column) for row in rows]
    is_glossary = sum(bool(_PROSE.match(entry)) for entry in entries) * 2 > len(entries)
    is_plain = sum(len(row.cells) == 1 for row in rows) * 2 > len(rows)
    words: list[str] = []
    for row, entry in zip(rows, entries, strict=True):
        word = _fold(_before_definition(entry, is_glossary))
        if is_plain and _holds_only_words(row, at_least=2) and "\t" not in row.text:
            skipped.append(Skipped(row.line, row.text, "more than one word"))
        elif reason := _fault(word):
            skipped.append(Skipped(row.line, row.text, reason))
        else:
            words.append(word)
    if not words:
        line, text, reason = skipped[start if rows else -1]
        raise Malformed(
            f"The word list has no usable word. Line {line}, {text[:40]!r}, is {reason}. "
            "Put one word on each line."
        )
    distinct = sorted(set(words))
    return WordList(tuple(distinct), tuple(skipped), len(words) - len(distinct))


def _decode(data: bytes) -> str:
    for signature, kind in _NOT_TEXT.items():
        if data.startswith(signature):
            raise Malformed(f"The word list is {kind}. Save it as plain text or CSV.")
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if encoding is None and data.count(0) > len(data) // 4:
        encoding = "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        text = data.decode(encoding) if encoding else _decode_bytewise(data)
    except UnicodeDecodeError as error:
        raise Malformed(
            f"The word list is not text, or is cut short: it is not valid {error.encoding}. "
            "Save it as UTF-8."
        ) from None
    if _CONTROLS.search(text):
        raise Malformed("The word list is not text: it holds control bytes. Save it as UTF-8.")
    if _JSON.match(text):
        raise Malformed("The word list is JSON. Save it as plain text, one word on each line.")
    return unicodedata.normalize("NFC", text.translate(_INVISIBLE))


def _decode_bytewise(data: bytes) -> str:
    """UTF-8, falling back on Windows-1252 line by line, since joined files mix the two."""
    lines = []
    for line in data.splitlines(keepends=True):
        try:
            lines.append(line.decode("utf-8"))
        except UnicodeDecodeError:
            lines.append(line.decode("cp1252", errors="replace"))
    return "".join(lines)


def _rows(text: str) -> Iterator[_Row]:
    """The lines that say something, split into cells. A quoted cell may span lines."""
    lines = [line.replace("\xa0", " ") for line in _LINE_END.split(text)]
    counts = Counter(found[0] for line in lines if (found := re.search(f"[{_DELIMITERS}]", line)))
    delimiter = re.escape(counts.most_common(1)[0][0] if counts else "\t")
    cell = re.compile(
        rf' *"((?:[^"]|"")*+)" *(?:{delimiter}|\Z)|([^{delimiter}]*)(?:{delimiter}|\Z)'
    )
    opens_quote = re.compile(rf'(^|{delimiter}) *"(?:[^"]|"")*+$')
    closes_quote = re.compile(rf'(?:[^"]|"")*+" *({delimiter}|$)')
    end = 0
    while end < len(lines):
        start, end = end, end + 1
        if _COMMENT.match(lines[start].strip()):
            continue
        if opens_quote.search(lines[start]):
            # A stray quote must not swallow the file, so the cell has to close properly, and soon.
            following = range(end, min(end + 20, len(lines)))
            last = next((n for n in following if '"' in lines[n].replace('""', "")), None)
            if last is not None and closes_quote.match(lines[last]):
                end = last + 1
        line = " ".join(lines[start:end]).strip(" ")
        cells = [(quoted or bare).strip() for quoted, bare in cell.findall(line)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield _Row(start + 1, line.strip(), cells)


def _header(rows: list[_Row]) -> tuple[int, int | None]:
    """How many rows come before the words, and their column if a header names it."""
    for index, row in enumerate(rows[:6]):
        names = [_fold(name) for name in row.cells]
        if len(names) == 1 and set(names[0].split()) <= _WORD_HEADINGS | _OTHER_HEADINGS:
            names = names[0].split()
        column = next((n for n, name in enumerate(names) if name in _WORD_HEADINGS), None)
        below = rows[index + 1].cells if index + 1 < len(rows) else []
        if len(names) > 1:
            is_named = column is not None and all(name.count(" ") < 2 for name in names)
            numbers_below = _is_number(rows[-1].cells[-1]) and _is_number("".join(below[-1:]))
            tops_numbers = numbers_below and not _is_number(names[-1])
            if is_named and not _is_number(names[-1]):
                return index + 1, column
            if tops_numbers or names[-1] in _OTHER_HEADINGS:
                return index + 1, column
            if _PLAYABLE.fullmatch(names[0]) and not {*map(_fold, below)} & _OTHER_HEADINGS:
                break
        elif column is not None and below and len(below) == 1 and _fold(below[0]) < names[0]:
            # In a plain list, WORD is a heading only where it is out of alphabetical order.
            return index + 1, column
        elif len(rows[-1].cells) == 1 and _PLAYABLE.fullmatch(names[0]):
            break
    return 0, None


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))


def _word_column(rows: list[_Row]) -> int:
    """The first column that is mostly single words, and not numbering or definitions."""
    sample = rows[:: len(rows) // 200 + 1]
    for column in range(min(20, max(len(row.cells) for row in sample))):
        if sum(_starts_a_word(row, column) for row in sample) * 2 > len(sample):
            return column
    return 0


def _starts_a_word(row: _Row, column: int) -> bool:
    word = _before_definition(_entry(row, column), is_glossary=False)
    return _fault(_fold(word)) is None


def _holds_only_words(row: _Row, *, at_least: int) -> bool:
    return len(row.cells) >= at_least and all(_PLAYABLE.fullmatch(_fold(c)) for c in row.cells)


def _refuse_several_words_a_line(rows: list[_Row]) -> None:
    """Taking the first of `cat, dog, emu` would lose the others without a word said."""
    crowded = [row for row in rows if _holds_only_words(row, at_least=3)]
    if len(crowded) * 2 > len(rows):
        raise Malformed(
            f"Line {crowded[0].line}, {crowded[0].text[:40]!r}, holds several words. Put one word "
            "on each line, or add a header that calls their column 'word'."
        )


def _entry(row: _Row, column: int) -> str:
    """A row's word or phrase, without list marks or a definition that is plainly set off."""
    if len(row.cells) > column and row.cells[column]:
        cell = row.cells[column]
    else:
        cell = row.cells[-1] if not any(row.cells[:-1]) and column == 0 else ""
    return _DEFINITION.split(_LIST_MARK.sub("", cell), maxsplit=1)[0].strip('"“” ')


def _before_definition(entry: str, is_glossary: bool) -> str:
    """Cut off a definition that only a space sets off, where it cannot pass for a phrase."""
    parts = entry.split(" ")
    capitals = list(takewhile(str.isupper, parts))
    if capitals and len(capitals) < len(parts):
        return " ".join(capitals).removesuffix(" A")
    is_sentence = len(parts) > 4 and _PROSE.match(entry)
    if is_sentence or _OPENS_DEFINITION.match(entry) or (is_glossary and len(parts) > 2):
        return parts[0]
    return entry


def _fold(text: str) -> str:
    if text.isascii():
        return text.upper()
    letters = unicodedata.normalize("NFD", text.upper().translate(_LIGATURES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _fault(word: str) -> str | None:
    if not word:
        return "without a word"
    if " " in word:
        return "a phrase (set a definition off with a tab or a colon)"
    if not _PLAYABLE.fullmatch(word):
        return "not made of the letters A to Z alone"
    if len(word) < SHORTEST:
        return f"shorter than {SHORTEST} letters"
    if len(word) > LONGEST:
        return f"longer than {LONGEST} letters"
    return None
