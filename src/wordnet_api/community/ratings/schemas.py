from enum import auto

from pydantic import Field

from wordnet_api.people.players.schemas import RankedPlayer
from wordnet_api.platform.core.choices import Choice
from wordnet_api.platform.core.schemas import Reply, Timestamp


class Board(Choice):
    """Accounts and bots share a pool, but not a table."""

    ACCOUNT = auto()
    BOT = auto()


class Rating(Reply):
    """A player's rating in one game."""

    pool: str = Field(examples=["bridge"])
    """`bridge` or `hex`."""
    rating: int = Field(examples=[1579])
    """1500 at first, on about Elo's scale."""
    deviation: int = Field(examples=[242])
    """How unsure the rating is: 250 at first, and less with every game."""
    games: int
    """How many rated games it rests on."""
    provisional: bool
    """True until ten games, against at least three different opponents."""


class RatingPoint(Reply):
    """A rating, just after one game."""

    game_id: str
    """The game."""
    at: Timestamp
    """When it counted. Sorting games by this gives the order that they were rated in."""
    rating: int = Field(examples=[1579])
    """The rating after it."""


class RatingHistory(Reply):
    """A page of a player's ratings over time."""

    history: list[RatingPoint]
    """Oldest first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class Ranking(Reply):
    """One place on a leaderboard."""

    rank: int = Field(examples=[1])
    """From 1. Equal ratings are told apart by their unrounded values."""
    player: RankedPlayer
    """Who."""
    rating: int = Field(examples=[1579])
    """Their rating."""
    games: int
    """How many rated games it rests on."""


class Leaderboard(Reply):
    """A page of a leaderboard."""

    players: list[Ranking]
    """Best first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""
