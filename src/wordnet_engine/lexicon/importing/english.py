"""Whether a list is English, which decides what its capitals and accents mean."""

from collections.abc import Sequence, Set
from functools import cache
from typing import NoReturn

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon import packaged
from wordnet_engine.lexicon.importing.harvest import Harvest
from wordnet_engine.lexicon.spelling import fold

_MOST_FOREIGN = 0.02
# In a list of fewer words, café and naïve alone would be over that share.
_SHORT_LIST = 100


@cache
def known_words() -> frozenset[str]:
    """Ordinary English words, with no names among them."""
    return frozenset(packaged.words("family-2"))


def is_english(words: Set[str]) -> bool:
    """Most words of a short list are known ones. A dictionary has many more, and many of those."""
    shared = len(known_words() & words)
    return shared * 2 >= len(words) or shared * 4 >= len(known_words())


def look_like_names(texts: Sequence[str]) -> bool:
    """Whether nearly all are capitalised, and a good many are not English words."""
    capitalised = [text for text in texts if text.istitle()]
    unknown = [text for text in capitalised if fold(text) not in known_words()]
    return len(capitalised) * 2 > len(texts) and len(unknown) * 3 > len(capitalised)


def refuse_foreign(column: Harvest) -> None:
    """English writes café as CAFE, but in Spanish, año and ano are different words."""
    accented = [each for each in column.notable if not each.written.isascii()]
    size = len(column) + len(column.foreign)
    if size < _SHORT_LIST and is_english(set(column.words())):
        accented = [each for each in accented if each.word not in known_words()]
    if len(accented) + len(column.foreign) > size * _MOST_FOREIGN:
        if not accented:
            _refuse(f"line {column.foreign[0].line} has {column.foreign[0].text[:40]!r}")
        word, written, line, _ = accented[0]
        _refuse(f"on line {line}, {written!r} would become {word}")


def _refuse(example: str) -> NoReturn:
    raise Malformed(
        f"Over {_MOST_FOREIGN:.0%} of the words have a letter outside A to Z: {example}. Name the "
        "list's language with --language, such as es or de. If it is English, give --language en."
    )
