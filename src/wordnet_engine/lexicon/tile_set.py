"""A tile set: an alphabet with counts and values, and how written words are spelt in it."""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from string import ascii_uppercase
from types import MappingProxyType
from typing import Any, NamedTuple

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon import casing, spelling

FEWEST_LETTERS, MOST_LETTERS = 2, 58
FEWEST_TILES, MOST_TILES = 60, 150
MOST_VALUE = 100
_LONGEST_LETTER = 3
_LONGEST_SPELLING = 8
_MOST_SPELLINGS = 500
_JOINERS = "·'"
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")

_ENGLISH_COUNTS = (9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1)
_ENGLISH_VALUES = (1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10)


class Letter(NamedTuple):
    """One kind of tile. With a count of 0, only a wild can play it."""

    letter: str
    # A named tuple's `count` method is of no use here.
    count: int  # type: ignore[assignment]
    value: int
    vowel: bool = False


@dataclass(frozen=True, repr=False)
class TileSet:
    """Immutable. A letter's number is its place in `letters`.

    Letters and spellings are put in upper case. Raises `Malformed` if a limit is broken.
    """

    id: str
    language: str
    letters: tuple[Letter, ...]
    spellings: Mapping[str, str] = field(default_factory=dict, hash=False)

    def __post_init__(self) -> None:
        if not isinstance(self.id, str) or not _ID.fullmatch(self.id):
            raise Malformed(
                f"Expected a tile set's id of up to 64 letters, digits and hyphens, "
                f"got {quoted(self.id)}."
            )
        object.__setattr__(self, "language", casing.language_tag(self.language))
        object.__setattr__(self, "letters", _checked_letters(self.letters, self.language))
        object.__setattr__(self, "spellings", MappingProxyType(self._checked_spellings()))

    def __repr__(self) -> str:
        return f"<TileSet {self.id}: {len(self.letters)} letters>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self == TileSet.english():
            return TileSet.english, ()
        return TileSet, (self.id, self.language, self.letters, dict(self.spellings))

    @staticmethod
    @cache
    def english() -> TileSet:
        """A to Z, as in the rules of both games. Accents are folded: café is CAFE."""
        facts = zip(ascii_uppercase, _ENGLISH_COUNTS, _ENGLISH_VALUES, strict=True)
        letters = tuple(Letter(name, count, value, name in "AEIOU") for name, count, value in facts)
        return TileSet("english", "en", letters, spelling.english_spellings())

    @staticmethod
    def from_json(data: object) -> TileSet:
        """The reverse of `as_json`. `vowel` and `spellings` may be left out."""
        fields = _fields(data, "A tile set", ("id", "language", "letters"), "spellings")
        if not isinstance(fields["letters"], list):
            raise Malformed(f"Expected a list of letters, got {quoted(fields['letters'])}.")
        letters = tuple(
            Letter(**_fields(each, f"Letter {number}", ("letter", "count", "value"), "vowel"))
            for number, each in enumerate(fields["letters"], 1)
        )
        return TileSet(fields["id"], fields["language"], letters, fields.get("spellings", {}))

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "language": self.language,
            "letters": [letter._asdict() for letter in self.letters],
            "spellings": dict(self.spellings),
        }

    def upper(self, text: str) -> str:
        """In NFC, and in the capitals of the set's language."""
        if "ẞ" in self._characters:
            text = text.replace("ß", "ẞ")
        if "'" in self._characters:
            text = text.replace("’", "'")
        return casing.upper(text, self.language)

    def respell(self, text: str) -> str:
        """In upper case, with the spellings applied. The result may still not split."""
        text = self.upper(text.replace("ß", "ẞ") if "ẞ" in self.spellings else text)
        if not self.spellings:
            return text
        return self._spelling_pattern.sub(lambda found: self.spellings[found[0]], text)

    def split(self, word: str) -> tuple[str, ...] | None:
        """The tiles of text that is already spelt, taking the longest letter from the left."""
        tiles = self._letter_pattern.findall(word)
        return tuple(tiles) if "".join(tiles) == word else None

    def spell(self, text: str) -> tuple[str, ...] | None:
        """The tiles of a word as someone wrote it, or None if the set cannot spell it."""
        return self.split(self.respell(text))

    def encode(self, word: str) -> bytes | None:
        """As `split`, but giving each letter's number."""
        if self._long_letter_pattern and self._long_letter_pattern.search(word):
            tiles = self.split(word)
            return None if tiles is None else bytes(map(self.numbers.__getitem__, tiles))
        try:
            return codecs.charmap_encode(word, "strict", self._numbers_by_code)[0]
        except UnicodeEncodeError:
            return None

    @cached_property
    def numbers(self) -> Mapping[str, int]:
        """Each letter's number."""
        return MappingProxyType({each.letter: number for number, each in enumerate(self.letters)})

    @cached_property
    def _numbers_by_code(self) -> dict[int, int]:
        return {ord(name): number for name, number in self.numbers.items() if len(name) == 1}

    @cached_property
    def _characters(self) -> frozenset[str]:
        return frozenset("".join(self.numbers))

    @cached_property
    def _letter_pattern(self) -> re.Pattern[str]:
        return _longest_of(self.numbers)

    @cached_property
    def _long_letter_pattern(self) -> re.Pattern[str] | None:
        long = [name for name in self.numbers if len(name) > 1]
        return _longest_of(long) if long else None

    @cached_property
    def _spelling_pattern(self) -> re.Pattern[str]:
        return _longest_of(self.spellings)

    def _checked_spellings(self) -> dict[str, str]:
        if not isinstance(self.spellings, Mapping) or len(self.spellings) > _MOST_SPELLINGS:
            raise Malformed(
                f'Expected spellings to be an object such as {{"É": "E"}}, with up to '
                f"{_MOST_SPELLINGS} entries."
            )
        checked: dict[str, str] = {}
        for written, tiles in self.spellings.items():
            if not (_is_spelling(written) and written and _is_spelling(tiles)):
                raise Malformed(
                    f"Expected a spelling of up to {_LONGEST_SPELLING} characters on each side, "
                    f"without spaces, got {quoted(written)}: {quoted(tiles)}."
                )
            key, spelt = _capital(written, self.language), self.upper(tiles)
            if self.split(spelt) is None:
                raise Malformed(
                    f"{written!r} is spelt {tiles!r}, which is not in the set's letters."
                )
            if key in self.numbers and key != spelt:
                raise Malformed(f"{key!r} is a letter of the set, so it cannot be spelt {tiles!r}.")
            if checked.setdefault(key, spelt) != spelt:
                raise Malformed(f"{key!r} has two spellings, {checked[key]!r} and {spelt!r}.")
        return checked


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def is_letter_or_mark(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM"


def _longest_of(texts: Iterable[str]) -> re.Pattern[str]:
    by_length = sorted(texts, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, by_length)))


def _capital(text: str, language: str) -> str:
    """A tile set that names ß means that letter, and not SS."""
    return casing.upper(text.replace("ß", "ẞ"), language)


def _is_spelling(text: object) -> bool:
    if not isinstance(text, str) or len(text) > _LONGEST_SPELLING:
        return False
    return all(not each.isspace() and unicodedata.category(each) not in "Cc Cs" for each in text)


def _fields(data: object, what: str, needed: tuple[str, ...], optional: str) -> dict[str, Any]:
    expected = f"{', '.join(needed)} and {optional}"
    if not isinstance(data, Mapping):
        raise Malformed(f"{what} must be an object with {expected}, but is {quoted(data)}.")
    for name in data:
        if name not in (*needed, optional):
            raise Malformed(f"{what} has an unknown field, {quoted(name)}. It takes {expected}.")
    for name in needed:
        if name not in data:
            raise Malformed(f"{what} has no {name}.")
    return dict(data)


def _checked_letters(letters: tuple[Letter, ...], language: str) -> tuple[Letter, ...]:
    if not FEWEST_LETTERS <= len(letters) <= MOST_LETTERS:
        raise Malformed(
            f"A tile set has {FEWEST_LETTERS} to {MOST_LETTERS} letters, not {len(letters):,}."
        )
    checked = tuple(_checked_letter(Letter(*each), language) for each in letters)
    name, times = Counter(each.letter for each in checked).most_common(1)[0]
    if times > 1:
        raise Malformed(f"The letter {name!r} is in the tile set more than once.")
    if not FEWEST_TILES <= (total := sum(each.count for each in checked)) <= MOST_TILES:
        raise Malformed(
            f"The counts must add up to between {FEWEST_TILES} and {MOST_TILES}, not {total}."
        )
    return checked


def _checked_letter(letter: Letter, language: str) -> Letter:
    name = _checked_name(letter.letter, language)
    for what, number, most in (
        ("count", letter.count, MOST_TILES),
        ("value", letter.value, MOST_VALUE),
    ):
        if type(number) is not int or not 0 <= number <= most:
            raise Malformed(f"The {what} of {name!r} must be a whole number from 0 to {most}.")
    if not isinstance(letter.vowel, bool):
        raise Malformed(f"The vowel field of {name!r} must be true or false.")
    return letter._replace(letter=name)


def _checked_name(text: object, language: str) -> str:
    name = _capital(text, language).replace("’", "'") if isinstance(text, str) else ""
    if not 1 <= len(name) <= _LONGEST_LETTER:
        raise Malformed(f"A letter is 1 to {_LONGEST_LETTER} characters, but got {quoted(text)}.")
    if any(map(is_right_to_left, name)):
        raise Malformed(
            f"The letter {name!r} is written from right to left, and the boards read only from "
            "left to right."
        )
    ends = name[0] + name[-1]
    if not all(map(is_letter_or_mark, ends + name[1:-1].strip(_JOINERS))):
        raise Malformed(
            f"A letter is made of letters and marks, with · or ' only inside, but got {name!r}."
        )
    if name == "KEY":
        raise Malformed("A letter cannot be KEY, which is one of Hex's special tiles.")
    return name
