from pydantic import Field

from wordnet_api.games.schemas.games import GameSummary
from wordnet_api.hosting.admin.schemas.log import Grounds, LogEntry
from wordnet_api.hosting.admin.schemas.reports import QueuedReport
from wordnet_api.people.players.player import PlayerKind, Role, Standing
from wordnet_api.people.players.schemas import Username
from wordnet_api.platform.core.clock import SECOND
from wordnet_api.platform.core.schemas import Body, Line, Moment, Name, Reply, Timestamp


class ManagedPlayer(Reply):
    """Any player, guests included, as staff see them."""

    id: str
    """Their id."""
    name: str = Field(examples=["Blue Fox"])
    """Their name, as plain text."""
    username: str | None = Field(examples=["blue_fox"])
    """Null for a guest, and for an account from a sign-in provider that has chosen none."""
    kind: PlayerKind
    """A guest, an account or a bot."""
    role: Role | None
    """Their place on the staff, if they have one."""
    standing: Standing
    """`active` or `suspended`."""
    suspension_reason: str | None
    """What a suspended player is told."""
    suspended_until: Timestamp | None
    """When their suspension ends, if it does."""
    name_locked: bool
    """Whether staff have set their name, and not released it."""
    has_password: bool
    """Whether a reset link can be made for them."""
    email: str | None
    """Their confirmed address. It is always null for a moderator."""
    created_at: Timestamp
    """When they first came."""


class ManagedPlayerList(Reply):
    """A page of players."""

    players: list[ManagedPlayer]
    """In order of id."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""


class PlayerFile(ManagedPlayer):
    """A player, with what they have done and what has been done about it."""

    last_seen_at: Timestamp | None
    """Their last request, to within an hour. Null if they have no session or token left."""
    games: list[GameSummary]
    """Their newest 20, without racks."""
    reports: list[QueuedReport]
    """The newest 100 about them, if those are for you to see."""
    sanctions: list[LogEntry]
    """The newest 100 times that they were renamed, suspended, restored or given their name back."""


class Renaming(Grounds):
    """What a player is to be called."""

    name: Name = Field(examples=["Quiet Fox"])
    """The name that others see."""
    username: Username | None = Field(None, examples=[None])
    """A new username as well. They must then sign in with it, so tell them."""


class Suspension(Body):
    """Why, and for how long."""

    reason: Line = Field(examples=["Stalling in rated games."])
    """The player is shown this."""
    until: Moment | None = Field(None, examples=["2031-01-31T18:00:00Z"])
    """When it ends. Without this, it lasts until they are restored."""

    @property
    def ends_at(self) -> int | None:
        return round(self.until.timestamp() * SECOND) if self.until else None


class NewRole(Grounds):
    """A player's place on the staff."""

    role: Role | None = Field(None, examples=["moderator"])
    """`moderator`, or null to take that away. Only a command makes an `admin`."""


class ResetLink(Reply):
    """A way to set a player's password, once and within a day."""

    mailed: bool
    """Whether it went to their confirmed address. The other fields are then null."""
    link: str | None
    """For you to pass on. Without `WORDNET_PUBLIC_URL`, it lacks the scheme and the host."""
    token: str | None
    """The secret in it, for `POST /password-resets/confirm`."""
    expires_at: Timestamp | None
    """When it stops working."""
