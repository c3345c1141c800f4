"""A tile set: an alphabet with counts and values, and how written words are spelt in it."""

from __future__ import annotations

import codecs
import json
import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from string import ascii_uppercase
from types import MappingProxyType
from typing import Any

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon import casing, data_files, deriving, spelling
from wordnet_engine.lexicon.letters import Letter, capital, checked_letters

__all__ = ["Letter", "TileSet"]

BUILT_IN_LANGUAGES = ("ca", "da", "de", "en", "es", "fr", "it", "nl", "no", "pl", "pt", "sv", "uk")
_SAME_TILES = {"nb": "no", "nn": "no"}
_SCRIPT = re.compile(r"-([A-Z][a-z]{3})\b")
_LONGEST_SPELLING = 8
_MOST_SPELLINGS = 500
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,63}")

_ENGLISH_COUNTS = (9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1)
_ENGLISH_VALUES = (1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10)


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
        object.__setattr__(self, "letters", checked_letters(self.letters, self.language))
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
    def built_in(tag: str) -> TileSet | None:
        """The tiles that ship for a language, such as `de`, `nb` or `pt-BR`, if any do."""
        tag = casing.language_tag(tag)
        language = _SAME_TILES.get(casing.primary(tag), casing.primary(tag))
        script = _SCRIPT.search(tag)
        is_other_script = script and script[1] != ("Cyrl" if language == "uk" else "Latn")
        if language not in BUILT_IN_LANGUAGES or is_other_script:
            return None
        return TileSet.english() if language == "en" else replace(_shipped(language), language=tag)

    @staticmethod
    def derive(id: str, language: str, words: Iterable[str]) -> TileSet:
        """98 tiles that suit some words, whatever their order and case.

        Raises `Malformed` if they read from right to left, or need far more than 58 letters.
        """
        return TileSet(id, language, *deriving.derive(words, casing.language_tag(language)))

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

    @property
    def is_english(self) -> bool:
        """Whether its language is, whatever its letters."""
        return casing.primary(self.language) == "en"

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
            key, spelt = capital(written, self.language), self.upper(tiles)
            if self.split(spelt) is None:
                raise Malformed(
                    f"{written!r} is spelt {tiles!r}, which is not in the set's letters."
                )
            if key in self.numbers and key != spelt:
                raise Malformed(f"{key!r} is a letter of the set, so it cannot be spelt {tiles!r}.")
            if checked.setdefault(key, spelt) != spelt:
                raise Malformed(f"{key!r} has two spellings, {checked[key]!r} and {spelt!r}.")
        return dict(sorted(checked.items()))


@cache
def _shipped(language: str) -> TileSet:
    return TileSet.from_json(json.loads(data_files.read_text("tiles", f"{language}.json")))


def _longest_of(texts: Iterable[str]) -> re.Pattern[str]:
    by_length = sorted(texts, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, by_length)))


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
