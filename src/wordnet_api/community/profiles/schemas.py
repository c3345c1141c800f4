from pydantic import Field

from wordnet_api.community.ratings.schemas import Rating
from wordnet_api.people.players.player import PlayerKind
from wordnet_api.platform.core.schemas import Reply


class Profile(Reply):
    """An account or a bot, as any player may see them."""

    id: str
    """Their id."""
    name: str = Field(examples=["Blue Fox"])
    """Their name, as plain text."""
    username: str | None = Field(examples=["blue_fox"])
    """Null for a player who signs in through a provider and has chosen none."""
    kind: PlayerKind
    """`account` or `bot`. A guest has no profile."""
    online: bool
    """Whether they are following their feed, their inbox or a game of their own, or made a
    request in the last minute."""
    ratings: list[Rating]
    """One for each pool in which they have finished a rated game."""


class ProfileList(Reply):
    """A page of players."""

    players: list[Profile]
    """In order of id."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""
