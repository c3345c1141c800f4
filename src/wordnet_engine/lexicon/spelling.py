"""How long a word may be, and how English writes foreign letters in A to Z."""

import re
import unicodedata

SHORTEST, LONGEST = 2, 17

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
