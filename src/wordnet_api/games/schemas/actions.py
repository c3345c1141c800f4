"""What a player can do."""

from typing import Annotated, Literal

from pydantic import Field, RootModel

from wordnet_api.games.schemas.plays import Placements, Tiles
from wordnet_api.platform.core.schemas import LARGEST_NUMBER, Body

Turn = Annotated[
    int,
    Field(
        ge=1,
        le=LARGEST_NUMBER,
        description="The game's `turn` as you saw it. This is what makes a retry safe.",
    ),
]


class PlayAction(Body):
    """Lay tiles."""

    type: Literal["play"]
    """The kind of action."""
    turn: Turn
    tiles: Placements
    """The tiles to lay, in any order."""


class PassAction(Body):
    """Score nothing. In Bridge you also get a new rack, while your bag holds enough."""

    type: Literal["pass"]
    """The kind of action."""
    turn: Turn


class ExchangeAction(Body):
    """Hex: spend the turn swapping tiles with the bag."""

    type: Literal["exchange"]
    """The kind of action."""
    turn: Turn
    tiles: Tiles = Field(examples=[["Q", "wild"]])
    """The tiles to give back."""


class ChallengeAction(Body):
    """Hex, in a `challenge` game: have the last play's words looked up. You still move next."""

    type: Literal["challenge"]
    """The kind of action."""
    turn: Turn


class ResignAction(Body):
    """Give up the game, on your turn or not."""

    type: Literal["resign"]
    """The kind of action."""
    turn: int | None = None
    """Ignored, so that a client may send it with every action."""


class Action(RootModel[PlayAction | PassAction | ExchangeAction | ChallengeAction | ResignAction]):
    """An action. `type` says which."""

    root: PlayAction | PassAction | ExchangeAction | ChallengeAction | ResignAction = Field(
        discriminator="type"
    )
