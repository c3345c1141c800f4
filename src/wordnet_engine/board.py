"""The tiles that lie on a grid."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Self

from wordnet_engine.grid import OFF_BOARD, Grid
from wordnet_engine.placements import Placement, write_placements
from wordnet_engine.tiles import KEY, PIVOT, VALUES, WILD

NOTHING = "."
VOID = "#"

_MARKS = {WILD: "w", KEY: "k", PIVOT: "p"}
_SPECIALS = {mark: tile for tile, mark in _MARKS.items()}


@dataclass(frozen=True, slots=True, repr=False)
class Board:
    """Three strings with a character for each cell, which are cheap to copy, store and search."""

    grid: Grid
    letters: str
    """The letter that a cell shows, VOID for a pivot, or NOTHING."""
    specials: str
    """The initial of a special tile, or NOTHING."""
    seats: str
    """The digit of the seat that laid the tile, or NOTHING."""

    @classmethod
    def empty(cls, grid: Grid) -> Self:
        nothing = NOTHING * len(grid.cells)
        return cls(grid, nothing, nothing, nothing)

    def __iter__(self) -> Iterator[Placement]:
        for name, letter, special, seat in self._tiles():
            owner = None if seat == NOTHING else int(seat)
            if special == NOTHING:
                yield Placement(name, letter, None, owner)
            else:
                yield Placement(name, _SPECIALS[special], None if letter == VOID else letter, owner)

    def __len__(self) -> int:
        return len(self.letters) - self.letters.count(NOTHING)

    def __repr__(self) -> str:
        return f"<Board {write_placements(self)}>"

    def _tiles(self) -> list[tuple[str, str, str, str]]:
        cells = zip(self.grid.names, self.letters, self.specials, self.seats, strict=True)
        return [cell for cell in cells if cell[1] != NOTHING]

    def as_json(self) -> list[dict[str, Any]]:
        # Every reply carries a board, so plain tiles skip the Placement in between.
        tiles = self._tiles()
        if any(special != NOTHING or seat == NOTHING for _, _, special, seat in tiles):
            return [placement.as_json() for placement in self]
        return [{"cell": name, "tile": tile, "seat": int(seat)} for name, tile, _, seat in tiles]

    def is_free(self, cell: int) -> bool:
        return self.letters[cell] == NOTHING

    def has_letter(self, cell: int) -> bool:
        return cell != OFF_BOARD and self.letters[cell] >= "A"

    def value(self, cell: int) -> int:
        return VALUES[self.letters[cell]] if self.specials[cell] == NOTHING else 0

    def spell(self, cells: Iterable[int]) -> str:
        return "".join([self.letters[cell] for cell in cells])

    def run(self, cell: int, step: int) -> list[int]:
        """The whole unbroken line of letters through a cell that holds one."""
        before, after = self.grid.before[step], self.grid.after[step]
        while self.has_letter(before[cell]):
            cell = before[cell]
        cells = [cell]
        while self.has_letter(cell := after[cell]):
            cells.append(cell)
        return cells

    def with_tiles(self, placements: Iterable[Placement], seat: int | None = None) -> Self:
        """The board with tiles added, without asking the rules."""
        changes = []
        for cell, tile, letter, own_seat in placements:
            owner = own_seat if seat is None else seat
            shown = VOID if tile == PIVOT else letter or tile
            mark = _MARKS.get(tile, NOTHING)
            changes.append((cell, shown, mark, NOTHING if owner is None else str(owner)))
        return self._changed(changes)

    def without_tiles(self, placements: Iterable[Placement]) -> Self:
        return self._changed((tile.cell, NOTHING, NOTHING, NOTHING) for tile in placements)

    def _changed(self, changes: Iterable[tuple[str, str, str, str]]) -> Self:
        letters, specials, seats = (
            bytearray(text, "ascii") for text in (self.letters, self.specials, self.seats)
        )
        for name, letter, special, seat in changes:
            cell = self.grid.index[name]
            letters[cell], specials[cell], seats[cell] = ord(letter), ord(special), ord(seat)
        return type(self)(self.grid, letters.decode(), specials.decode(), seats.decode())
