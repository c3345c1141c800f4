"""Whether a list is English, which decides what its capitals and accents mean."""

from collections.abc import Set
from functools import cache

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon import packaged
from wordnet_engine.lexicon.importing.entries import Found

_MOST_FOREIGN = 0.02


@cache
def known_words() -> frozenset[str]:
    """Ordinary English words, with no names among them."""
    return frozenset(packaged.words("family-2"))


def is_english(words: Set[str]) -> bool:
    """Most words of a short list are known ones. A dictionary has many more, and many of those."""
    shared = len(known_words() & words)
    return shared * 2 >= len(words) or shared * 4 >= len(known_words())


def refuse_foreign(found: list[Found]) -> None:
    """English writes café as CAFE, but in Spanish, año and ano are different words."""
    accented = [each for each in found if not each.written.isascii()]
    if len(accented) <= len(found) * _MOST_FOREIGN:
        return
    if is_english({each.word for each in found}):
        accented = [each for each in accented if each.word not in known_words()]
    if len(accented) > len(found) * _MOST_FOREIGN:
        word, written, entry = accented[0]
        raise Malformed(
            f"The list has letters that the tiles lack: on line {entry.line}, {written!r} would "
            f"become {word}. Choose --accents fold to accept that, --accents expand to spell ä as "
            "AE, or --accents skip to leave such words out."
        )
