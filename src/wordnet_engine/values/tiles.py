"""Tiles as people write them, and racks of them."""

from collections.abc import Iterable
from unicodedata import normalize

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon.alphabet import ENGLISH, SPECIAL_TILES, Alphabet
from wordnet_engine.lexicon.letters import is_letter_or_mark

Tiles = tuple[str, ...]

_LONGEST_LETTER = 3


def read_tile(text: object, alphabet: Alphabet | None) -> str:
    """A tile's own name, from that name in any letter case."""
    if type(text) is str and text in (alphabet or ENGLISH).names:
        return text
    if isinstance(text, str) and text.isascii() and text.lower() in SPECIAL_TILES:
        return text.lower()
    if letter := as_letter(text, alphabet):
        return letter
    letters = alphabet or "a letter"
    raise Malformed(f"Expected a tile ({letters}, wild, key or pivot), got {quoted(text)}.")


def as_letter(text: object, alphabet: Alphabet | None) -> str | None:
    """The letter that a text names, if it names one.

    Without an alphabet, whatever could be a letter passes. Only ASCII is then put in upper case,
    since other capitals depend on the language.
    """
    if not isinstance(text, str):
        return None
    if alphabet:
        letter = alphabet.tile_set.upper(text)
        return letter if letter in alphabet.counts else None
    letter = text.upper() if text.isascii() else normalize("NFC", text)
    if not 1 <= len(letter) <= _LONGEST_LETTER or letter == "KEY":
        return None
    ends = letter[0] + letter[-1]
    return letter if all(map(is_letter_or_mark, ends + letter[1:-1].strip("·'’"))) else None


def read_tiles(tiles: str | Iterable[str], alphabet: Alphabet | None) -> Tiles:
    """Tiles from a list of names, or from names with spaces between them."""
    names = tuple(tiles.split() if isinstance(tiles, str) else tiles)
    try:
        # Nearly every rack is already written with the tiles' own names.
        if (alphabet or ENGLISH).names.issuperset(names):
            return names
    except TypeError:
        pass
    return tuple([read_tile(name, alphabet) for name in names])


def lacking(rack: Iterable[str], wanted: Iterable[str]) -> Tiles:
    """Those of the wanted tiles that the rack cannot supply."""
    return without(wanted, rack)


def without(tiles: Iterable[str], taken: Iterable[str]) -> Tiles:
    """The tiles that stay, in their order."""
    kept = list(tiles)
    for tile in taken:
        if tile in kept:
            kept.remove(tile)
    return tuple(kept)


def face_value(tiles: Iterable[str], alphabet: Alphabet) -> int:
    return sum(map(alphabet.values.__getitem__, tiles))
