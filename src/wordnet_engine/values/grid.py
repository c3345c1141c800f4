"""The shape of a board: its cells, the directions that words take, and who neighbours whom."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

OFF_BOARD = -1

Bonuses = tuple[tuple[str, int], ...]
"""The name of each bonus cell, with its points."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Cell:
    """One cell. `q` and `r` count steps; `x` and `y` are its centre, in cell widths."""

    name: str
    q: int
    r: int
    x: float
    y: float
    kind: str = "plain"
    label: str = ""
    bonus: int = 0
    letter_multiplier: int = 1
    word_multiplier: int = 1


@dataclass(frozen=True, slots=True)
class Direction:
    name: str
    q: int
    r: int


class Grid:
    """Cells are numbered by column and then downward, which is reading order in every game."""

    def __init__(
        self,
        shape: str,
        cells: Sequence[Cell],
        directions: Sequence[Direction],
        outline: Sequence[tuple[float, float]],
    ) -> None:
        self.shape = shape
        self.cells = self._plain_cells = tuple(cells)
        self.bonuses: Bonuses = ()
        self.bonus_points = bytes(len(cells))
        """By cell."""
        self.directions = tuple(directions)
        self.outline = tuple(outline)
        self.names = tuple(cell.name for cell in cells)
        self.index = {name: number for number, name in enumerate(self.names)}
        self.after = tuple(self._shifted(step.q, step.r) for step in directions)
        self.before = tuple(self._shifted(-step.q, -step.r) for step in directions)
        self.neighbours = tuple(
            tuple(cell for cell in around if cell != OFF_BOARD)
            for around in zip(*self.before, *self.after, strict=True)
        )

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, Grid) and (self.shape, self.bonuses) == (other.shape, other.bonuses)
        )

    def __hash__(self) -> int:
        return hash((self.shape, self.bonus_points))

    def with_bonuses(self, bonuses: Bonuses) -> Self:
        """The same shape, with these bonus cells and no others."""
        cells, grid = list(self._plain_cells), object.__new__(type(self))
        vars(grid).update(vars(self))
        grid.bonuses = tuple(sorted(bonuses, key=lambda bonus: self.index[bonus[0]]))
        for name, points in bonuses:
            number = self.index[name]
            cells[number] = replace(cells[number], kind="bonus", label=f"+{points}", bonus=points)
        grid.cells = tuple(cells)
        grid.bonus_points = bytes([cell.bonus for cell in cells])
        return grid

    def _shifted(self, q: int, r: int) -> tuple[int, ...]:
        places = {(cell.q, cell.r): number for number, cell in enumerate(self.cells)}
        return tuple(places.get((cell.q + q, cell.r + r), OFF_BOARD) for cell in self.cells)

    def named(self, cells: Iterable[int]) -> tuple[str, ...]:
        return tuple([self.names[cell] for cell in cells])

    def line(self, first: int, last: int, step: int) -> list[int] | None:
        """The cells from one to the other inclusive, if they lie along that step."""
        cells = [first]
        while OFF_BOARD < cells[-1] < last:
            cells.append(self.after[step][cells[-1]])
        return cells if cells[-1] == last else None

    def as_json(self) -> dict[str, Any]:
        return {
            "shape": self.shape,
            "width": round(max(c.x for c in self.cells) + max(x for x, _ in self.outline), 4),
            "height": round(max(c.y for c in self.cells) + max(y for _, y in self.outline), 4),
            "outline": [{"x": x, "y": y} for x, y in self.outline],
            "directions": [asdict(direction) for direction in self.directions],
            "cells": [
                asdict(cell)
                | {
                    "next": [self._name(ahead[number]) for ahead in self.after],
                    "previous": [self._name(behind[number]) for behind in self.before],
                }
                for number, cell in enumerate(self.cells)
            ],
        }

    def _name(self, cell: int) -> str | None:
        return None if cell == OFF_BOARD else self.names[cell]
