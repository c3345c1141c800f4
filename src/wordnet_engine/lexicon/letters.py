"""The letters of a tile set, and their limits."""

import unicodedata
from collections import Counter
from typing import NamedTuple

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon import casing

FEWEST_LETTERS, MOST_LETTERS = 2, 58
FEWEST_TILES, MOST_TILES = 60, 150
MOST_VALUE = 100
RIGHT_TO_LEFT = "Words that run from right to left cannot be played: the boards read the other way."
_LONGEST_LETTER = 3
_JOINERS = "·'"


class Letter(NamedTuple):
    """One kind of tile. With a count of 0, only a wild can play it."""

    letter: str
    # A named tuple's `count` method is of no use here.
    count: int  # type: ignore[assignment]
    value: int
    vowel: bool = False


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def is_letter_or_mark(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM"


def capital(text: str, language: str) -> str:
    """A tile set that names ß means that letter, and not SS."""
    return casing.upper(text.replace("ß", "ẞ"), language)


def checked_letters(letters: tuple[Letter, ...], language: str) -> tuple[Letter, ...]:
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
        if type(number) not in (int, float) or number not in range(most + 1):
            raise Malformed(f"The {what} of {name!r} must be a whole number from 0 to {most}.")
    if not isinstance(letter.vowel, bool):
        raise Malformed(f"The vowel field of {name!r} must be true or false.")
    return Letter(name, int(letter.count), int(letter.value), letter.vowel)


def _checked_name(text: object, language: str) -> str:
    name = capital(text, language).replace("’", "'") if isinstance(text, str) else ""
    if not 1 <= len(name) <= _LONGEST_LETTER:
        raise Malformed(f"A letter is 1 to {_LONGEST_LETTER} characters, but got {quoted(text)}.")
    if any(map(is_right_to_left, name)):
        raise Malformed(f"The letter {name!r} is of a right-to-left script. {RIGHT_TO_LEFT}")
    ends = name[0] + name[-1]
    if not all(map(is_letter_or_mark, ends + name[1:-1].strip(_JOINERS))):
        raise Malformed(
            f"A letter is made of letters and marks, with · or ' only inside, but got {name!r}."
        )
    if name == "KEY":
        raise Malformed("A letter cannot be KEY, which is one of Hex's special tiles.")
    return name
