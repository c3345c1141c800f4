"""Find a table's header, and say what its headings mean."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from wordnet_engine.lexicon.importing.cells import is_word
from wordnet_engine.lexicon.importing.english import look_like_names
from wordnet_engine.lexicon.importing.tables import Row, spread
from wordnet_engine.lexicon.spelling import fold

# What the languages with built-in tiles call a word and its definition, folded as headings are.
_WORD_ABROAD = fold(
    "palabra palabras mot mots Wort Wörter woord woorden parola palavra palavras paraula paraules "
    "słowo słowa ord слово слова"
)
_DEFINITION_ABROAD = fold(
    "definición significado signification Bedeutung definitie betekenis definizione significato "
    "definição definició significat definicja znaczenie betydelse betydning definisjon значення"
)
# These leave no doubt, where a column headed Term may hold Autumn and Spring.
SURE_HEADINGS = {"WORD", "WORDS", "HEADWORD", "LEMMA", *_WORD_ABROAD.split()}
WORD_HEADINGS = SURE_HEADINGS | {"TERM", "TERMS", "ENTRY", "SPELLING", "SPELLINGS", "VOCABULARY"}
DEFINITION_HEADINGS = {"DEFINITION", "DEFINITIONS", "MEANING", "MEANINGS", "DESCRIPTION", "GLOSS"}
DEFINITION_HEADINGS.update(_DEFINITION_ABROAD.split())
PART_HEADINGS = {"POS", "PART OF SPEECH", "PART_OF_SPEECH", "PARTOFSPEECH"}

_PEOPLE = {"NAME", "SURNAME", "USERNAME", "PUPIL", "STUDENT", "CHILD", "PLAYER", "TEACHER", "BY"}
_OTHER_HEADINGS = DEFINITION_HEADINGS | {"NOTES", "FREQUENCY"}
_TOKEN = re.compile(r"[^\W\d_]{2,}")
_ARTICLE = re.compile("(An?|To) ")
_DEEPEST = 10
_WIDEST = 50


class Header(NamedTuple):
    """How many rows come before the words, and the columns' headings, if they have any."""

    rows: int = 0
    headings: Sequence[str] = ()

    def of(self, column: int) -> str:
        return self.headings[column] if column < len(self.headings) else ""


def same(heading: str, other: str) -> bool:
    return fold(heading).split() == fold(other).split()


def heads_words(heading: str) -> bool:
    """`Your word` and `Word 2` do, and `Word class` does not."""
    return _ends_in(heading, WORD_HEADINGS) and not heads_definitions(heading)


def heads_definitions(heading: str) -> bool:
    return not (DEFINITION_HEADINGS | {"MEAN", "MEANS"}).isdisjoint(_TOKEN.findall(fold(heading)))


def heads_people(heading: str) -> bool:
    return _ends_in(heading, _PEOPLE)


def find_header(rows: list[Row], asked: Collection[str] = ()) -> Header:
    """A row with a heading that was `asked` for is the header, whatever it looks like."""
    is_table = len(rows[-1].cells) > 1
    for index, row in enumerate(rows[:_DEEPEST]):
        if any(same(cell, heading) for cell in row.cells for heading in asked):
            return Header(index + 1, row.cells)
        if len(row.cells) == 1 and not is_table and is_word(row.cells[0]):
            break
    for index, row in enumerate(rows[:_DEEPEST]):
        names = [fold(name) for name in row.cells]
        below = rows[index + 1].cells if index + 1 < len(rows) else []
        if len(names) > 1:
            if _is_titled(row, below):
                continue
            if _has_known_headings(row) or _is_unlike(row, spread(rows[index + 1 :])):
                return Header(index + 1, row.cells)
            if any(map(is_word, row.cells)):
                break
        elif " " in names[0] and set(names[0].split()) <= WORD_HEADINGS | _OTHER_HEADINGS:
            # Headings that only spaces set apart do not line up with cells.
            return Header(index + 1)
        elif _heads_plain_list(row.cells[0]) and len(below) == 1 and fold(below[0]) < names[0]:
            # In a plain list, WORD is a heading only where it is out of alphabetical order.
            return Header(index + 1, row.cells)
        elif not is_table and is_word(names[0]):
            break
    return Header()


def _heads_plain_list(cell: str) -> bool:
    """A short list in another language may well open with its word for word, in lower case."""
    return fold(cell) in WORD_HEADINGS and (
        cell.istitle() or fold(cell) not in _WORD_ABROAD.split()
    )


def _ends_in(heading: str, endings: set[str]) -> bool:
    return not endings.isdisjoint(_TOKEN.findall(fold(heading))[-1:])


def _is_titled(row: Row, below: list[str]) -> bool:
    """Whether the row is only a title, or headings of groups, over the true header."""
    known = WORD_HEADINGS | _OTHER_HEADINGS | _PEOPLE | {"COUNT"}
    above, under = (sum(fold(cell) in known for cell in cells) for cells in (row.cells, below))
    return under > max(above, 1)


def _has_known_headings(row: Row) -> bool:
    names = [fold(name) for name in row.cells]
    if _is_number(names[-1]):
        return False
    if names[-1] in _OTHER_HEADINGS:
        return True
    is_short = all(name.count(" ") < 2 or name in PART_HEADINGS for name in names)
    if is_short and not WORD_HEADINGS.isdisjoint(names):
        return True
    # `word,what it means` is a header, and `name,what one is called` is an entry.
    kinds = (heads_words, heads_definitions, heads_people)
    is_brief = all(name.count(" ") < 3 for name in names)
    return is_brief and sum(any(map(kind, names)) for kind in kinds) > 1


def _is_unlike(row: Row, below: Sequence[Row]) -> bool:
    """Whether some cell is of another kind than those under it, as a heading is."""
    if any(map(_is_number, row.cells)):
        return False
    is_capitalised = not any(cell[:1].islower() or _ARTICLE.match(cell) for cell in row.cells)
    for column, heading in enumerate(row.cells[:_WIDEST]):
        cells = [cell for each in below if (cell := each.cell(column))]
        if not cells or not any(map(str.isalpha, heading)):
            continue
        if sum(map(_is_number, cells)) > len(cells) * 0.9:
            return True
        if heads_people(heading) and look_like_names([cell.title() for cell in cells]):
            return True
        if not is_capitalised:
            continue
        if len(cells) > 1 and all(map(is_word, row.cells)) and all(" " in cell for cell in cells):
            return True
        is_lower = sum(cell[0].islower() for cell in cells) * 2 > len(cells)
        if is_lower and not _has_names_below(row, below):
            return True
    return False


def _has_names_below(row: Row, below: Sequence[Row]) -> bool:
    """Anna, over other names, is no heading, so nor is the Apple beside her."""
    if any(heads_people(cell) or heads_words(cell) for cell in row.cells):
        return False
    columns = range(min(len(row.cells), _WIDEST))
    return any(all(each.cell(n).istitle() for each in below) for n in columns)


def _is_number(cell: str) -> bool:
    return any(map(str.isdigit, cell)) and not any(map(str.isalpha, cell))
