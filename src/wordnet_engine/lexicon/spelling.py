"""Turn a word as people write it into the letters on the tiles."""

import re
import unicodedata

SHORTEST, LONGEST = 2, 17
PHRASE = "a phrase (set a definition off with a tab or a colon)"
NOT_LETTERS = "not made of the letters A to Z alone"

_LETTERS = re.compile("[A-Z]+")
_LIGATURES = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "ẞ": "SS"})
_TWO_LETTERS = str.maketrans(
    {"Ä": "AE", "Ö": "OE", "Ü": "UE", "ẞ": "SS", "Å": "AA", "Æ": "AE", "Ø": "OE", "Œ": "OE"}
)


def fold(text: str) -> str:
    """In upper case, without accents: café is CAFE."""
    if text.isascii():
        return text.upper()
    letters = unicodedata.normalize("NFD", text.upper().translate(_LIGATURES))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def english_spellings() -> dict[str, str]:
    """How the accented letters of Europe's Latin alphabets fold into A to Z."""
    capitals = (each for each in (*map(chr, range(0xC0, 0x180)), *"ȘȚẞ") if each.isupper())
    return {each: fold(each) for each in capitals if _LETTERS.fullmatch(fold(each))}


def expand(text: str) -> str:
    """In upper case, with two letters where German and Danish use two: Mädchen is MAEDCHEN."""
    return unicodedata.normalize("NFC", text.upper()).translate(_TWO_LETTERS)


def fault(word: str) -> str | None:
    """Why folded text cannot be played, if it cannot."""
    if not word:
        return "without a word"
    if " " in word:
        return PHRASE
    if not _LETTERS.fullmatch(word):
        return "a possessive" if word.endswith(("'S", "’S")) else NOT_LETTERS
    if len(word) < SHORTEST:
        return f"shorter than {SHORTEST} letters"
    if len(word) > LONGEST:
        return f"longer than {LONGEST} letters"
    return None
