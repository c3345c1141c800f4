"""The values of leaves, for any tile set."""

from wordnet_engine.lexicon import Lexicon
from wordnet_engine.lexicon.alphabet import ENGLISH
from wordnet_engine.search.leaves import LeaveTable


class LeaveModel:
    def __init__(self, english: str) -> None:
        self._english = LeaveTable(english, ENGLISH)

    def table_for(self, lexicon: Lexicon) -> LeaveTable:
        return self._english if lexicon._alphabet == ENGLISH else LeaveTable("", lexicon._alphabet)
