"""Tell names and abbreviations from words that happen to have a capital."""

from collections.abc import Sequence

from wordnet_engine.lexicon.casing import primary
from wordnet_engine.lexicon.importing.english import is_english, known_words
from wordnet_engine.lexicon.importing.entries import Found
from wordnet_engine.lexicon.importing.harvest import Harvest
from wordnet_engine.lexicon.spelling import fold

_ENOUGH_LOWER_CASE = 0.1
# Nouns are a far larger share than this of any German list.
_TOO_FEW_FOR_NOUNS = 0.05
_GERMAN = frozenset("äöüß")
# The languages that give every noun a capital.
_NOUNS_HAVE_CAPITALS = {"de", "gsw", "bar", "nds", "ksh", "lb", "frr", "stq"}


def look_like_names(texts: Sequence[str]) -> bool:
    """Whether nearly all are capitalised, and a good many are not English words."""
    capitalised = [text for text in texts if text.istitle()]
    unknown = [text for text in capitalised if fold(text) not in known_words()]
    return len(capitalised) * 2 > len(texts) and len(unknown) * 3 > len(capitalised)


def names_in(
    column: Harvest, drop_names: bool | None, language: str
) -> tuple[list[Found], list[Found]]:
    """A column's names to drop, and those that may be names but are kept."""
    capitalised = column.capitalised()
    if drop_names is False or not capitalised:
        return [], []
    lower_share = 1 - len(capitalised) / len(column)
    if drop_names:
        return (capitalised, []) if lower_share >= _ENOUGH_LOWER_CASE else ([], capitalised)
    if not lower_share:
        return [], []
    if primary(language) in _NOUNS_HAVE_CAPITALS:
        return _abbreviations_in(capitalised, len(column))
    if primary(language) != "en":
        return (capitalised, []) if lower_share >= 0.5 else ([], capitalised)
    # Dog is a word, however it is typed.
    unknown = [each for each in capitalised if each.word not in known_words()]
    if lower_share < 0.5 or (unknown and _may_be_german(column, lower_share)):
        return [], unknown
    return unknown, []


def _abbreviations_in(capitalised: list[Found], size: int) -> tuple[list[Found], list[Found]]:
    """Nothing tells Berlin from Birne, but a later capital marks ADAC and GmbH."""
    odd = [each for each in capitalised if not each.written[1:].islower()]
    if len(odd) * 2 > size:
        return [], capitalised
    return odd, [each for each in capitalised if each.written[1:].islower()]


def _may_be_german(column: Harvest, lower_share: float) -> bool:
    if is_english(set(column.lower_case_words())):
        return False
    has_umlauts = any(not _GERMAN.isdisjoint(each.written) for each in column.notable)
    return has_umlauts or 1 - lower_share > _TOO_FEW_FOR_NOUNS
