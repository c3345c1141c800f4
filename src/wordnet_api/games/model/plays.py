"""Tiles on cells, and the words and points that they make."""

from typing import Annotated

from pydantic import Field

from wordnet_api.platform.core.schemas import Reply, is_none, shaped

Cell = Annotated[str, shaped(r"^[A-Za-z][0-9]{1,3}$", "a column letter and a number, such as C7")]
# Only the game can say which letters it has. Typed with separate accents, one can be this long.
_FACE = r"^[^\s0-9]{1,12}$"
Letter = Annotated[str, shaped(_FACE, "one letter of the game's tile set")]
Tile = Annotated[str, shaped(_FACE, "a letter of the game's tile set, wild, key or pivot")]


class Placement(Reply, strict=True):
    """A tile on a cell. Requests may use any letter case."""

    cell: Cell = Field(examples=["A1"])
    """A column letter and a number."""
    tile: Tile = Field(examples=["C"])
    """A letter of the word list's tile set, such as `A` or `CH`; or `wild`, `key` or `pivot`."""
    letter: Letter | None = Field(None, examples=["E"], exclude_if=is_none)
    """What a `wild` or `key` stands for. Other tiles have none."""
    seat: int | None = Field(None, ge=0, le=3, exclude_if=is_none)
    """On a board, the seat that laid it. In a play it is ignored."""


class Word(Reply):
    """A word that counts towards a play's score."""

    text: str = Field(examples=["CAT"])
    """The word, in upper case."""
    cells: list[str] = Field(examples=[["A1", "B1", "C1"]])
    """The cell of each letter, in reading order."""
    path: list[str] = Field(examples=[["A1", "B1", "C1"]])
    """The same with any pivots in their places: the line to draw through a bent word."""
    score: int = Field(examples=[5])
    """What this word alone is worth."""


class ScoreItem(Reply):
    """One line of a play's score."""

    kind: str = Field(examples=["tiles"])
    """`word`; in Bridge also `tiles`, `bonus` and `bridge`; in classic Hex also `full_rack`."""
    label: str = Field(examples=["3 tiles"])
    """What to show for it."""
    points: int = Field(examples=[30])
    """What it adds."""
