from pydantic import Field

from wordnet_api.games.model.house_rules import HouseRules
from wordnet_api.games.model.plays import Placement
from wordnet_api.games.schemas.plays import DEEPEST_PLAY, MOST_PLAYS, Placements, Tiles
from wordnet_api.platform.core.schemas import Body
from wordnet_engine import DEFAULT_LEXICON


class Position(Body):
    rules: str = Field(max_length=64, examples=["bridge-1.1"])
    """An id from `/rules`."""
    lexicon: str = Field(DEFAULT_LEXICON, max_length=64)
    """An id from `/lexicons`."""
    board: list[Placement] = Field(max_length=512, examples=[[]])
    """Any board, whether or not a game could reach it. In Bridge each tile needs its `seat`."""
    seat: int = Field(0, ge=0, le=3)
    """Who is to move."""
    house_rules: HouseRules | None = None
    """A game's own, but with `bonus_cells` as the list in its `details`."""


class VerdictRequest(Position):
    """A position, and a play to judge in it."""

    tiles: Placements
    """The tiles to lay, in any order."""


class PlaysRequest(Position):
    """A position, and a rack to find plays for."""

    rack: Tiles = Field(examples=[list("CATRENSO")])
    """Up to a full rack, with no more special tiles than the set holds."""
    limit: int = Field(20, ge=1, le=MOST_PLAYS)
    """The most plays to list."""
    offset: int = Field(0, ge=0, lt=DEEPEST_PLAY)
    """Plays to skip. With `limit`, 10,000 at most."""
    count: bool = False
    """Also count every play, which is slower."""
