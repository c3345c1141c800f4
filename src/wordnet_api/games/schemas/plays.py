"""Tiles, and what the rules say about laying them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import Field

from wordnet_api.games.model.plays import Placement, ScoreItem, Tile, Word
from wordnet_api.platform.core.problems import InvalidRequest
from wordnet_api.platform.core.schemas import Body, Reply, Violation
from wordnet_engine import TileSet

MOST_PLAYS = 1000
DEEPEST_PLAY = 10_000
_SPECIAL_TILES = ("wild", "key", "pivot")

# Far more than a rack holds: it is the rules that should refuse a few tiles too many.
Tiles = Annotated[list[Tile], Field(max_length=32)]


CAT = [{"cell": "A1", "tile": "C"}, {"cell": "B1", "tile": "A"}, {"cell": "C1", "tile": "T"}]
Placements = Annotated[list[Placement], Field(max_length=32, examples=[CAT])]


class Verdict(Reply):
    """What the rules say of a play."""

    legal: bool
    """Whether it may be played. In a `challenge` game, its words are not looked up."""
    score: int = Field(examples=[35])
    """What it would score, or 0 if it is not legal."""
    words: list[Word]
    """The words that count."""
    breakdown: list[ScoreItem]
    """Items that add up to `score`."""
    violations: list[Violation]
    """Every rule that it breaks."""


class Play(Reply):
    """A legal play."""

    tiles: list[Placement] = Field(examples=[CAT])
    """Send these as they are in a `play` action."""
    score: int = Field(examples=[35])
    """What it scores."""
    words: list[Word]
    """The words that count."""


class Plays(Reply):
    """A page of legal plays."""

    total: int | None
    """How many there are in all. Null unless you asked with `count`."""
    plays: list[Play]
    """Best first, in an order that is the same every time."""


class Preview(Body):
    """A play to judge without making it."""

    tiles: Placements
    """The tiles to lay, in any order."""


def check_depth(where: str, limit: int, offset: int) -> None:
    if offset + limit > DEEPEST_PLAY:
        raise InvalidRequest((f"{where}.offset", f"offset + limit is {DEEPEST_PLAY} at most"))


def check_letters(where: str, tiles: Sequence[str | Mapping[str, Any]], tile_set: TileSet) -> None:
    """Refuse, by its field, any tile or placement with a letter that the set lacks."""

    def check(field: str, text: str | None, others: tuple[str, ...] = ()) -> None:
        letters = tile_set.numbers
        if text and not (
            text in letters or text.lower() in others or tile_set.upper(text) in letters
        ):
            raise InvalidRequest((field, f"Expected one of {' '.join([*letters, *others])}"))

    for place, tile in enumerate(tiles):
        if isinstance(tile, str):
            check(f"{where}.{place}", tile, _SPECIAL_TILES)
        else:
            check(f"{where}.{place}.tile", tile["tile"], _SPECIAL_TILES)
            check(f"{where}.{place}.letter", tile.get("letter"))
