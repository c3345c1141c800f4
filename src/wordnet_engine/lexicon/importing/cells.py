"""Tell a word from the definition or note that shares its cell.

Where a cell could be read two ways, it is skipped rather than guessed at: ICE must not enter a
list because ICE CREAM was in the file.
"""

import re
from itertools import takewhile

from wordnet_engine.lexicon.importing.decoding import UNREAD
from wordnet_engine.lexicon.letters import is_letter_or_mark

_LIST_MARK = re.compile(r"^(\d+[.)]|[-*•]) +")
# What plainly sets a definition or a note off from the word before it.
_DEFINITION = re.compile(r"\s*[:=(\[{<–—]|\s+(-|#|//)|\s{2,}|\s+\d[\d.,]*$")
# With only a space to go by: `dog a pet` and `dog n. pet` are defined, and `ice cream` is not.
_OPENS_DEFINITION = re.compile(r"\S+ (an? \w|(the|to) \S+ \w|(n|v|vb|adj|adv)\.)", re.IGNORECASE)
_PROSE = re.compile(r"\S+ (.* )?(an?|the|to|of|or|and|in|for|with|that) ", re.IGNORECASE)
_NOTE = re.compile(r"\s+(#|//).*")
_SEPARATOR = re.compile(r"^\s*[:=–—-]*")
# Catalan's l·l, and the apostrophe that Ukrainian writes inside a word.
_JOINED = re.compile("(?<=[lL])·(?=[lL])|(?<=[\u0400-\u04ff])['’](?=[\u0400-\u04ff])")
# Lists put these after a word to say that it is new, rare or foreign.
_MARKS = "%*+#$!^&~†‡"


def split_cell(cell: str) -> tuple[str, str]:
    """A word or phrase, without list marks, and what is plainly set off after it."""
    if cell.isalpha():
        return cell, ""
    cell = _LIST_MARK.sub("", cell)
    cut = found.start() if (found := _DEFINITION.search(cell)) else len(cell)
    return cell[:cut].strip('"“” '), cell[cut:]


def reads_as_prose(head: str) -> bool:
    return " " in head and bool(_PROSE.match(head))


def opens_in_capitals(head: str) -> bool:
    """As in `EMU flightless bird`."""
    return head.partition(" ")[0].isupper() and not head.isupper()


def before_definition(head: str, is_glossary: bool) -> str:
    """Cut off a definition that only a space sets off, where it cannot pass for a phrase."""
    if " " not in head:
        return head
    parts = head.split(" ")
    capitals = list(takewhile(str.isupper, parts))
    if capitals and len(capitals) < len(parts):
        return " ".join(capitals).removesuffix(" A")
    is_sentence = len(parts) > 4 and _PROSE.match(head)
    if is_sentence or _OPENS_DEFINITION.match(head) or (is_glossary and len(parts) > 2):
        return parts[0]
    return head


def definition_in(after_word: str) -> str:
    return after_word and _SEPARATOR.sub("", _NOTE.sub("", after_word))


def unmarked(word: str) -> str:
    """Without its marks. A repeated one is part of the text: sh** is not SH."""
    if (bare := word.rstrip(_MARKS)) == word:
        return word
    marks = word[len(bare) :]
    return word if len(set(marks)) < len(marks) else bare


def is_word(text: str) -> bool:
    """Whether it is one word, in any alphabet. An unread byte may well be a letter."""
    letters = _JOINED.sub("", UNREAD.sub("e", unmarked(text)))
    return len(text) > 1 and bool(letters) and all(map(is_letter_or_mark, letters))
