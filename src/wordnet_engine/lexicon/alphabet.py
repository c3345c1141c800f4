"""A tile set's letters as the engine handles them: by number, with text only at the edge."""

from __future__ import annotations

import codecs
import re
from collections import Counter
from functools import lru_cache
from string import ascii_uppercase
from typing import Any

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon import casing
from wordnet_engine.lexicon.tile_set import Letter, TileSet
from wordnet_engine.native import interpreted as native

WILD, KEY, PIVOT = "wild", "key", "pivot"
SPECIAL_TILES = (WILD, KEY, PIVOT)
BLANKS = (WILD, KEY)
"""The tiles that stand for a letter."""

_SPECIAL_SYMBOLS = {WILD: native.WILD, KEY: native.KEY, PIVOT: native.PIVOT}
_UNUSED = "\ufffe"
_PRIVATE_USE = 0xE000


class Alphabet:
    """Tables for all of a tile set that a game depends on, which leaves out its id and spellings.

    A letter has a *symbol* in compiled code, and a one-character *code* on a board. The English
    codes are A to Z themselves.
    """

    def __init__(self, tile_set: TileSet) -> None:
        self.tile_set = tile_set
        self.text = _as_text(tile_set)
        self.is_english = casing.primary(tile_set.language) == "en"
        letters = tile_set.letters
        self.counts = {each.letter: each.count for each in letters}
        self.stocked = frozenset(each.letter for each in letters if each.count)
        self.is_a_to_z = list(self.counts) == list(ascii_uppercase)
        self.bag = tuple(Counter(self.counts).elements())
        self.vowels = frozenset(each.letter for each in letters if each.vowel and each.count)
        self.values = {each.letter: each.value for each in letters} | dict.fromkeys(
            SPECIAL_TILES, 0
        )
        numbered = {name: native.FIRST_LETTER + n for name, n in tile_set.numbers.items()}
        self.symbols = numbered | _SPECIAL_SYMBOLS
        self.names = frozenset(self.symbols)
        self.tiles = {symbol: tile for tile, symbol in self.symbols.items()}
        self.symbol_values = bytes(
            self.values.get(self.tiles.get(symbol, ""), 0) for symbol in range(native.SYMBOL_COUNT)
        )
        self.codes = {name: chr(symbol + native.CODE_OFFSET) for name, symbol in numbered.items()}
        self.letters = {code: name for name, code in self.codes.items()}

        # For `encode`, a character stands in for each letter that has several.
        long = sorted((name for name in numbered if len(name) > 1), key=len, reverse=True)
        self.has_long_letters = bool(long)
        self._stand_ins = {name: chr(_PRIVATE_USE + n) for n, name in enumerate(long)}
        self._long_letter = re.compile("|".join(map(re.escape, long)))
        characters = {symbol: self._stand_ins.get(name, name) for name, symbol in numbered.items()}
        characters |= {0: "\0", native.WORD_END: "\n"}
        self._charmap = codecs.charmap_build(
            "".join(characters.get(n, _UNUSED) for n in range(256))
        )

    @staticmethod
    @lru_cache(maxsize=256)
    def of(tile_set: TileSet) -> Alphabet:
        return Alphabet.from_text(_as_text(tile_set))

    @staticmethod
    @lru_cache(maxsize=256)
    def from_text(text: str) -> Alphabet:
        """The alphabet that has this `text`. Snapshots store it, so its form never changes."""
        language, *letters = text.split()
        fields = (letter.split(":") for letter in letters)
        read = [Letter(name, int(n), int(value), vowel == "1") for name, n, value, vowel in fields]
        return Alphabet(TileSet("letters", language, tuple(read)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Alphabet) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return Alphabet.from_text, (self.text,)

    def __str__(self) -> str:
        return "A to Z" if self.is_a_to_z else " ".join(self.counts)

    def encode(self, lines: str) -> bytes:
        """Lines of spelt words as symbols, with WORD_END for each line feed."""
        text = lines
        if self.has_long_letters:
            if any(stand_in in lines for stand_in in self._stand_ins.values()):
                raise Malformed("A private-use character is not a letter.")
            text = self._long_letter.sub(lambda found: self._stand_ins[found[0]], lines)
        try:
            return codecs.charmap_encode(text, "strict", self._charmap)[0]
        except UnicodeEncodeError as error:
            raise Malformed(f"{quoted(text[error.start])} is not a letter here.") from None


def _as_text(tile_set: TileSet) -> str:
    letters = (
        f"{name}:{count}:{value}:{vowel:d}" for name, count, value, vowel in tile_set.letters
    )
    return " ".join([tile_set.language, *letters])


ENGLISH = Alphabet.of(TileSet.english())
"""The letters of whatever names no tile set, such as a game stored by an earlier release."""
