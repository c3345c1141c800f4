"""What a table may change in a game's rules."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Final, Literal, Self

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.values.grid import Bonuses
from wordnet_engine.values.placements import read_cell

SHUFFLED: Final = "shuffled"

_MOST_SEATS = 4
_MOST_CELLS = 40
_MOST_TILES = 160
"""The largest tile set, with Hex's special tiles."""


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """A field that is None stays as usual. `Rules.with_house_rules` checks that a game has it."""

    handicap: tuple[int, ...] | None = None
    target: int | None = None
    bonus_cells: Bonuses | Literal["shuffled"] | None = None
    bag_tiles: int | None = None

    def __post_init__(self) -> None:
        if self.handicap is not None:
            object.__setattr__(self, "handicap", _read_handicap(self.handicap))
        if self.target is not None:
            _check_number("target", self.target, 100, 2000)
            if self.handicap and self.target <= max(self.handicap):
                raise Malformed(f"The target, {self.target}, must be above every handicap.")
        if self.bonus_cells not in (None, SHUFFLED):
            object.__setattr__(self, "bonus_cells", read_bonuses(self.bonus_cells))
        if self.bag_tiles is not None:
            _check_number("bag_tiles", self.bag_tiles, 40, _MOST_TILES, "the tile set's size")

    def __bool__(self) -> bool:
        return (self.handicap, self.target, self.bonus_cells, self.bag_tiles) != (None,) * 4

    @classmethod
    def from_json(cls, data: object) -> Self:
        """A field that is null is not set."""
        if not isinstance(data, Mapping):
            raise Malformed(f"Expected house rules as an object, got {quoted(data)}.")
        for name in data:
            if name not in _FIELDS:
                choices = ", ".join(_FIELDS)
                raise Malformed(f"Expected a house rule ({choices}), got {quoted(name)}.")
        return cls(**data)

    def as_json(self) -> dict[str, Any]:
        data = {name: value for name in _FIELDS if (value := getattr(self, name)) is not None}
        if self.handicap is not None:
            data["handicap"] = list(self.handicap)
        if isinstance(self.bonus_cells, tuple):
            data["bonus_cells"] = write_bonuses(self.bonus_cells)
        return data


_FIELDS = tuple(field.name for field in fields(HouseRules))


def read_bonuses(items: object) -> Bonuses:
    """Bonus cells given as JSON, or as pairs of a cell and its points."""
    if not isinstance(items, list | tuple):
        raise Malformed(f'Expected "{SHUFFLED}" or a list for bonus_cells, got {quoted(items)}.')
    if len(items) > _MOST_CELLS:
        raise Malformed(f"bonus_cells takes {_MOST_CELLS} cells at most, not {len(items)}.")
    bonuses: dict[str, int] = {}
    for item in items:
        cell, points = _read_bonus(item)
        if cell in bonuses:
            raise Malformed(f"bonus_cells names {cell} twice.")
        bonuses[cell] = points
    return tuple(bonuses.items())


def write_bonuses(bonuses: Bonuses) -> list[dict[str, Any]]:
    return [{"cell": cell, "points": points} for cell, points in bonuses]


def _read_bonus(item: object) -> tuple[str, int]:
    if isinstance(item, Mapping) and item.keys() == {"cell", "points"}:
        item = item["cell"], item["points"]
    if not isinstance(item, tuple) or len(item) != 2:
        raise Malformed("Each of bonus_cells has a cell and its points, and nothing else.")
    try:
        cell = read_cell(item[0])
    except Malformed as error:
        raise Malformed(f"bonus_cells has a malformed cell. {error}") from error
    _check_number(f"the points of {cell} in bonus_cells", item[1], 5, 100)
    return cell, item[1]


def _read_handicap(scores: object) -> tuple[int, ...]:
    if not isinstance(scores, list | tuple) or not 2 <= len(scores) <= _MOST_SEATS:
        raise Malformed("Expected handicap to be a list with a score for each seat.")
    for score in scores:
        _check_number("each handicap", score, 0, 300)
    return tuple(scores)


def _check_number(subject: str, value: object, least: int, most: int, most_name: str = "") -> None:
    if type(value) is not int or not least <= value <= most:
        is_short = isinstance(value, int | float) and abs(value) < 1e9
        raise Malformed(
            f"Expected {subject} to be a whole number from {least} to {most_name or most}, "
            f"got {value if is_short else quoted(value)}."
        )
