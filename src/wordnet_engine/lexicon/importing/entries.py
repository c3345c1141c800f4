"""What a file says about one word, whatever its layout."""

import re
from typing import NamedTuple

from wordnet_engine.lexicon.senses import Sense

_SHORT_FORMS = {
    "noun": "n",
    "verb": "v vb vt vi",
    "adjective": "adj",
    "adverb": "adv",
    "pronoun": "pron",
    "preposition": "prep",
    "conjunction": "conj",
    "interjection": "interj",
}
_PARTS = {label: part for part, short in _SHORT_FORMS.items() for label in (part, *short.split())}
_LABEL = f"({'|'.join(_PARTS)})"
# `(n) a pet` and `n. a pet`; and `a pet [n -S]`, as tournament lists have it.
_LABEL_FIRST = re.compile(rf"[(\[]?{_LABEL}(\.?[)\]]|[.:\t]|$)[\s,;|:=–—-]*", re.IGNORECASE)
_LABEL_LAST = re.compile(rf"[(\[]{_LABEL}\.?( [-A-Z, ]+)?[)\]]$")
_UNPRINTABLE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\ud800-\udfff]+")


class Entry(NamedTuple):
    """A line, and its word as written. `fault` is set where the layout shows that it has none."""

    line: int
    text: str
    word: str = ""
    definitions: tuple[str, ...] = ()
    part_of_speech: str = ""
    fault: str | None = None
    column: int = 0


class Found(NamedTuple):
    """A playable word, and how the file wrote it."""

    word: str
    written: str
    line: int
    text: str


class Skipped(NamedTuple):
    """A line or cell that gave no word. Lines, or the items of a JSON file, count from 1."""

    line: int
    text: str
    reason: str
    file: str = ""


def is_label(text: str) -> bool:
    """Whether this names a part of speech."""
    return text.lower().rstrip(".") in _PARTS


def read_sense(lemma: str, definition: str, label: str) -> Sense | None:
    """None if the text is only a count or a part of speech."""
    text = definition.strip()
    if found := _LABEL_FIRST.match(text):
        label, text = found[1], text[found.end() :]
    elif found := _LABEL_LAST.search(text):
        label, text = found[1], text[: found.start()]
    text = _UNPRINTABLE.sub(" ", text).strip()
    if re.fullmatch(r"\([^()]*\)|\[[^\[\]]*\]", text):
        text = text[1:-1]
    if not any(map(str.isalpha, text)):
        return None
    return Sense(lemma, _PARTS.get(label.lower().rstrip(".")), text)
