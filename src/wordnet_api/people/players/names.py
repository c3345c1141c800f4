"""Which names may be shown to other players."""

import re
import secrets
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import Literal

from wordnet_api.platform.core.problems import Fault, InvalidRequest
from wordnet_engine import Lexicon

# Unicode calls these letters or symbols, but they draw nothing.
_BLANKS = frozenset("\u115f\u1160\u2800\u3164\uffa0\ufffc\U00013441\U00013442\U0001d159")
_WORD = re.compile(r"[^\W\d_]+")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")


def made_up_name(kind: Literal["Guest", "Player"]) -> str:
    return f"{kind} {secrets.randbelow(9000) + 1000}"


def is_made_up(name: str) -> bool:
    return re.fullmatch(r"(Guest|Player) \d{4}", name) is not None


def check_name(field: str, name: str) -> None:
    """Raise InvalidRequest for a name that is invisible or profane."""
    if not any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in name):
        raise InvalidRequest(Fault(field, "must hold at least one visible character", "blank"))
    if any(Lexicon.is_offensive(word.upper()) for word in _words_in(name)):
        raise InvalidRequest(Fault(field, "must not hold an offensive word", "offensive"))


def _words_in(name: str) -> Iterator[str]:
    """Each run of letters that could be read as a word, but never a part of one."""
    # NFKC makes wide and styled letters plain. Accents stay, since they make other words.
    shown = unicodedata.normalize("NFKC", "".join(" " if c in _BLANKS else c for c in name))
    unbroken = "".join(c for c in shown if unicodedata.category(c) != "Cf")
    for text in (shown, unbroken, _HUMP.sub(" ", unbroken)):
        words = _WORD.findall(text)
        yield from words
        for spelt_out, letters in groupby(words, lambda word: len(word) == 1):
            if spelt_out:
                yield "".join(letters)
