"""A tile on a cell, as JSON and as text: `A1=C B1=A` or `I9=wild:G I10=pivot`."""

import re
from collections.abc import Iterable, Mapping
from string import ascii_uppercase
from typing import Any, NamedTuple, TypeAlias

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.lexicon.alphabet import BLANKS, PIVOT, Alphabet
from wordnet_engine.values.tiles import as_letter, read_tile

_CELL = re.compile(r"([A-Za-z])([0-9]{1,3})")
# Nearly every cell that anyone sends is already written like these, and skips the pattern.
_PLACES = frozenset(f"{column}{row}" for column in ascii_uppercase for row in range(1, 20))


class Placement(NamedTuple):
    """`letter` is what a wild or key stands for. `seat` is known once the tile is on a board."""

    cell: str
    tile: str
    letter: str | None = None
    seat: int | None = None

    def __str__(self) -> str:
        return f"{self.cell}={self.tile}" + (f":{self.letter}" if self.letter else "")

    def as_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"cell": self.cell, "tile": self.tile}
        if self.letter is not None:
            data["letter"] = self.letter
        if self.seat is not None:
            data["seat"] = self.seat
        return data


Placements = tuple[Placement, ...]
AnyPlacements: TypeAlias = str | Iterable[Placement | Mapping[str, Any]]


def read_placements(source: AnyPlacements, alphabet: Alphabet | None) -> Placements:
    """Check placements given as text, JSON or objects, and put them in reading order."""
    items = map(_split, source.split()) if isinstance(source, str) else source
    return tuple(sorted([_read(item, alphabet) for item in items], key=_reading_order))


def write_placements(placements: Iterable[Placement]) -> str:
    return " ".join(map(str, placements))


def _reading_order(placement: Placement) -> tuple[str, int, str, str, str]:
    cell, tile, letter, _ = placement
    return cell[0], len(cell), cell, tile, letter or ""


def _split(text: str) -> Placement:
    cell, equals, face = text.partition("=")
    if not equals:
        raise Malformed(f"Expected a placement such as A1=C or I9=wild:G, got {quoted(text)}.")
    tile, colon, letter = face.partition(":")
    return Placement(cell, tile, letter if colon else None)


def _read(item: object, alphabet: Alphabet | None) -> Placement:
    fields: Iterable[object]
    if isinstance(item, Placement):
        fields = item
    elif isinstance(item, dict | Mapping):
        fields = map(item.get, Placement._fields)
    else:
        raise Malformed(f"Expected a placement with a cell and a tile, got {quoted(item)}.")
    raw_cell, raw_tile, letter, seat = fields
    cell, tile = read_cell(raw_cell), read_tile(raw_tile, alphabet)
    if seat is not None and type(seat) is not int:
        raise Malformed(f"The seat of the tile on {cell} must be a whole number.")
    return Placement(cell, tile, _read_letter(cell, tile, letter, alphabet), seat)


def read_cell(text: object) -> str:
    if type(text) is str and text in _PLACES:
        return text
    if isinstance(text, str) and (match := _CELL.fullmatch(text)):
        return f"{match[1].upper()}{int(match[2])}"
    raise Malformed(f"Expected a cell, a column letter and a number like C7, got {quoted(text)}.")


def _read_letter(cell: str, tile: str, text: object, alphabet: Alphabet | None) -> str | None:
    if text is None:
        if tile in BLANKS:
            raise Malformed(f"Say which letter the {tile} on {cell} stands for.")
        return None
    if tile == PIVOT:
        raise Malformed(f"The pivot on {cell} spells nothing, so it takes no letter.")
    letter = as_letter(text, alphabet)
    if letter is None:
        choices = f", {alphabet}," if alphabet else ""
        raise Malformed(f"Expected one letter{choices} for {cell}, got {quoted(text)}.")
    if tile in BLANKS:
        return letter
    if letter != tile:
        raise Malformed(f"The {tile} on {cell} cannot stand for {letter}.")
    return None
