"""Tell names and abbreviations from words that happen to have a capital."""

from itertools import chain

from wordnet_engine.lexicon.casing import primary
from wordnet_engine.lexicon.importing.english import is_english, known_words
from wordnet_engine.lexicon.importing.entries import Found
from wordnet_engine.lexicon.importing.harvest import Harvest
from wordnet_engine.lexicon.importing.speller import Reading

_ENOUGH_LOWER_CASE = 0.1
# Nouns are a far larger share than this of any German list.
_TOO_FEW_FOR_NOUNS = 0.05
_GERMAN = frozenset("äöüß")
# The languages that give every noun a capital.
_NOUNS_HAVE_CAPITALS = {"de", "gsw", "bar", "nds", "ksh", "lb", "frr", "stq"}


def settle_names(readings: list[Reading], drop_names: bool | None, language: str) -> list[str]:
    """Each column is judged alone, since one may be in capitals. Returns the doubtful ones."""
    columns = [(reading, column) for reading in readings for column in reading.harvests.values()]
    verdicts = [_names_in(column, drop_names, language) for _, column in columns]
    suspects = {each.word for verdict in verdicts for each in chain(*verdict)}
    if not suspects:
        return []
    for _, column in columns:
        suspects.difference_update(column.lower_case_words())
    for (reading, column), (names, _) in zip(columns, verdicts, strict=True):
        reading.drop(column, [each for each in names if each.word in suspects], "a name")
    return [each.written for _, doubtful in verdicts for each in doubtful if each.word in suspects]


def _names_in(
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
