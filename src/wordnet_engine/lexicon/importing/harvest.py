"""The words that one column of a file gave."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from wordnet_engine.lexicon.importing.entries import Found, Skipped


@dataclass
class Harvest:
    """Most of a large list is `plain`: in lower case, and with nothing to report or decide.

    Only the `notable` words keep their line and spelling, which takes twice the memory.
    `foreign` has the words that were skipped for a letter that the tiles lack.
    """

    plain: list[str] = field(default_factory=list)
    notable: list[Found] = field(default_factory=list)
    foreign: list[Skipped] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.plain) + len(self.notable)

    def words(self) -> Iterator[str]:
        return chain(self.plain, (each.word for each in self.notable))

    def lower_case_words(self) -> Iterator[str]:
        lower = (each.word for each in self.notable if not has_capital(each.written))
        return chain(self.plain, lower)

    def capitalised(self) -> list[Found]:
        return [each for each in self.notable if has_capital(each.written)]


def has_capital(text: str) -> bool:
    """False in a script that has no capitals."""
    return text != text.lower()
