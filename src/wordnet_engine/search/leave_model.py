"""The values of leaves for any tile set, with no training.

English has a table learned from self-play. For another set, each entry is a weighted sum of a few
facts about the list's words, with the weights that best give the English table from English words.
"""

from collections.abc import Sequence
from math import sqrt
from weakref import WeakKeyDictionary

from wordnet_engine.lexicon import Lexicon
from wordnet_engine.lexicon.alphabet import ENGLISH, SPECIAL_TILES
from wordnet_engine.search.leaves import LeaveTable
from wordnet_engine.search.letter_use import LetterUse

Rows = dict[str, list[int]]
"""By tile: its own value, and then its values with each tile before it and with itself."""

# The root of an affinity above the first is a bond, like that of Q and U, which has the second.
_BOND, _STRONGEST_BOND = 1.3, 4.5


def read_rows(table: str) -> Rows:
    lines = (line.split() for line in table.strip().splitlines())
    return {tile: list(map(int, values)) for tile, *values in lines}


class LeaveFeatures:
    """Short words fit a crowded board, and long ones use up a rack."""

    def __init__(self, lexicon: Lexicon) -> None:
        words, alphabet = lexicon._graph(), lexicon._alphabet
        self._short, self._long = LetterUse(words, alphabet, 2, 3), LetterUse(words, alphabet, 5, 8)
        self._values = alphabet.values
        points = sum(count * self._values[tile] for tile, count in alphabet.counts.items())
        self._mean_value = points / sum(alphabet.counts.values())

    def of_letter(self, letter: str) -> tuple[float, ...]:
        short, long = _centred(self._short.demand(letter)), _centred(self._long.demand(letter))
        premium = self._values[letter] - self._mean_value
        return 1, short, long, premium, premium * short

    def of_pair(self, letter: str, other: str) -> tuple[float, ...]:
        short, long = self._short.affinity(letter, other), self._long.affinity(letter, other)
        bond = max(0, min(sqrt(long), _STRONGEST_BOND) - _BOND)
        return 1, _centred(short), _centred(long), bond, letter == other


class LeaveModel:
    """One game's values of leaves, as its `leave_values.py` has them."""

    def __init__(
        self, english: str, letter_weights: Sequence[float], pair_weights: Sequence[float]
    ) -> None:
        self._rows = read_rows(english)
        self._english = LeaveTable(self._rows, ENGLISH)
        self._letter_weights = letter_weights
        self._pair_weights = pair_weights
        self._tables: WeakKeyDictionary[Lexicon, LeaveTable] = WeakKeyDictionary()

    def table_for(self, lexicon: Lexicon) -> LeaveTable:
        if lexicon._alphabet == ENGLISH:
            return self._english
        if lexicon not in self._tables:
            self._tables[lexicon] = LeaveTable(self.estimate(lexicon), lexicon._alphabet)
        return self._tables[lexicon]

    def estimate(self, lexicon: Lexicon) -> Rows:
        features, letters = LeaveFeatures(lexicon), list(lexicon._alphabet.counts)
        rows = {}
        for number, letter in enumerate(letters, 1):
            own = _weighted(features.of_letter(letter), self._letter_weights)
            pairs = (features.of_pair(letter, other) for other in letters[:number])
            rows[letter] = [own, *(_weighted(pair, self._pair_weights) for pair in pairs)]
        # A special tile is worth what it is in English, and no more with one letter than another.
        for tile in SPECIAL_TILES:
            if row := self._rows.get(tile):
                rows[tile] = [row[0], *[0] * len(letters), *row[1 + len(ENGLISH.counts) :]]
        return rows


def _centred(ratio: float) -> float:
    """From -1 to 1, and 0 for a ratio of 1. Unlike a logarithm, it is the same on any machine."""
    return (ratio - 1) / (ratio + 1)


def _weighted(features: Sequence[float], weights: Sequence[float]) -> int:
    return round(sum(each * weight for each, weight in zip(features, weights, strict=True)))
