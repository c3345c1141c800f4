"""The tiles that lie on a grid."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, starmap
from typing import Any, Self

from wordnet_engine.lexicon import Lexicon
from wordnet_engine.lexicon.alphabet import KEY, PIVOT, WILD, Alphabet
from wordnet_engine.values.drawing import as_svg, as_text, with_scores
from wordnet_engine.values.grid import OFF_BOARD, Grid
from wordnet_engine.values.placements import Placement, write_placements

NOTHING = "."
VOID = "#"

_MARKS = {WILD: "w", KEY: "k", PIVOT: "p"}
_SEATS = {NOTHING: None} | {str(seat): seat for seat in range(10)}
_SPECIALS = {mark: tile for tile, mark in _MARKS.items()}
# The same characters as ASCII codes, for editing the strings as bytes.
_NOTHING_CODE, _VOID_CODE = ord(NOTHING), ord(VOID)
_MARK_CODES = {tile: ord(mark) for tile, mark in _MARKS.items()}
_SEAT_CODES = {seat: ord(digit) for digit, seat in _SEATS.items()}


@dataclass(frozen=True, slots=True, repr=False)
class Board:
    """Three strings with a character for each cell, which are cheap to copy, store and search."""

    grid: Grid
    alphabet: Alphabet
    letters: str
    """The code of the letter that a cell shows, from "A" on; VOID for a pivot; or NOTHING."""
    specials: str
    """The initial of a special tile, or NOTHING."""
    seats: str
    """The digit of the seat that laid the tile, or NOTHING."""

    @classmethod
    def empty(cls, grid: Grid, alphabet: Alphabet) -> Self:
        nothing = NOTHING * len(grid.cells)
        return cls(grid, alphabet, nothing, nothing, nothing)

    def __iter__(self) -> Iterator[Placement]:
        return starmap(_placement, self._tiles())

    def __len__(self) -> int:
        return len(self.letters) - self.letters.count(NOTHING)

    def __repr__(self) -> str:
        return f"<Board {write_placements(self)}>"

    def __str__(self) -> str:
        return as_text(self.grid, self, self.alphabet)

    def _repr_svg_(self) -> str:
        """A notebook calls this to draw the board."""
        return as_svg(self.grid, self, self.alphabet)

    def picture(self, scores: Sequence[tuple[str, int]]) -> str:
        """An SVG file of the board, under each seat's name and score."""
        return with_scores(self.grid, self._repr_svg_(), scores)

    def _tiles(self) -> Iterator[tuple[str, str, str, str]]:
        shown: Iterable[str] = self.letters
        if not self.alphabet.is_a_to_z:
            shown = map(self.alphabet.letters.get, self.letters, self.letters)
        cells = zip(self.grid.names, shown, self.specials, self.seats, strict=True)
        return compress(cells, self.letters.replace(NOTHING, "\0").encode())

    def as_json(self) -> list[dict[str, Any]]:
        # Every reply carries a board, so for speed a plain tile is written without a Placement.
        return [
            {"cell": name, "tile": letter, "seat": _SEATS[seat]}
            if special == NOTHING and seat != NOTHING
            else _placement(name, letter, special, seat).as_json()
            for name, letter, special, seat in self._tiles()
        ]

    def tiles(self, seat: int | None = None) -> list[str]:
        """The tiles that lie here, or those of one seat, as they were in a rack."""
        return [
            _SPECIALS.get(special, letter)
            for _, letter, special, owner in self._tiles()
            if seat is None or _SEATS[owner] == seat
        ]

    def is_free(self, cell: int) -> bool:
        return self.letters[cell] == NOTHING

    def has_letter(self, cell: int) -> bool:
        return cell != OFF_BOARD and self.letters[cell] >= "A"

    def value(self, cell: int) -> int:
        if self.specials[cell] != NOTHING:
            return 0
        return self.alphabet.values[self.alphabet.letters[self.letters[cell]]]

    def shown(self, cells: Iterable[int]) -> list[str]:
        """The letters in cells that hold one."""
        names, codes = self.alphabet.letters, self.letters
        return [names[codes[cell]] for cell in cells]

    def spell(self, cells: Iterable[int]) -> str:
        return "".join(self.shown(cells))

    def is_word(self, cells: Iterable[int], lexicon: Lexicon) -> bool:
        return lexicon._is_word(self.shown(cells))

    def run(self, cell: int, step: int) -> list[int]:
        """The whole unbroken line of letters through a cell that holds one."""
        before, after = self.grid.before[step], self.grid.after[step]
        letters = self.letters + NOTHING  # OFF_BOARD is -1, so it reads this last character
        while letters[before[cell]] >= "A":
            cell = before[cell]
        cells = [cell]
        while letters[cell := after[cell]] >= "A":
            cells.append(cell)
        return cells

    def _runs_through(self, cells: Iterable[int], step: int) -> dict[int, list[int]]:
        """The run through each cell that has a letter before or after it."""
        before, after = self.grid.before[step], self.grid.after[step]
        letters = self.letters + NOTHING
        return {
            cell: self.run(cell, step)
            for cell in cells
            if letters[before[cell]] >= "A" or letters[after[cell]] >= "A"
        }

    def with_tiles(self, placements: Iterable[Placement], seat: int | None = None) -> Self:
        """The board with tiles added, without asking the rules."""
        letters, specials, seats = self._editable()
        index, codes = self.grid.index, self.alphabet.codes
        for name, tile, letter, own_seat in placements:
            cell = index[name]
            letters[cell] = _VOID_CODE if tile == PIVOT else ord(codes[letter or tile])
            specials[cell] = _MARK_CODES.get(tile, _NOTHING_CODE)
            seats[cell] = _SEAT_CODES[own_seat if seat is None else seat]
        return type(self)(
            self.grid, self.alphabet, letters.decode(), specials.decode(), seats.decode()
        )

    def without_tiles(self, placements: Iterable[Placement]) -> Self:
        letters, specials, seats = self._editable()
        for tile in placements:
            cell = self.grid.index[tile.cell]
            letters[cell] = specials[cell] = seats[cell] = _NOTHING_CODE
        return type(self)(
            self.grid, self.alphabet, letters.decode(), specials.decode(), seats.decode()
        )

    def _editable(self) -> tuple[bytearray, bytearray, bytearray]:
        return (
            bytearray(self.letters.encode()),
            bytearray(self.specials.encode()),
            bytearray(self.seats.encode()),
        )


def _placement(name: str, letter: str, special: str, seat: str) -> Placement:
    if special == NOTHING:
        return Placement(name, letter, None, _SEATS[seat])
    return Placement(name, _SPECIALS[special], None if letter == VOID else letter, _SEATS[seat])
