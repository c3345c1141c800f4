from pydantic import Field

from wordnet_api.hosting.admin.choices import Deed
from wordnet_api.people.players.player import Role
from wordnet_api.platform.core.schemas import Body, Line, Reply, Timestamp


class Grounds(Body):
    """Why you are doing it."""

    reason: Line | None = Field(None, examples=["They asked, at the club."])
    """For the log. The player is not shown it."""


class LogEntry(Reply):
    """One thing that staff did. It holds ids, and no name."""

    id: int = Field(examples=[1])
    """Later entries have higher ones."""
    at: Timestamp
    """When."""
    actor_id: str | None
    """Who did it. Null for a command that was run on the server."""
    action: Deed
    """What they did. Later releases may add more."""
    reason: str | None
    """Why, as plain text, if they said. For `close_report` it is the note."""
    player_id: str | None
    """The player whom it was done to, or whom the report was about."""
    game_id: str | None
    """`cancel_game`: the game."""
    report_id: str | None
    """`close_report`: the report."""
    lexicon_id: str | None
    """`add_lexicon` and `remove_lexicon`: the word list."""
    role: Role | None
    """`grant`: the role."""
    until: Timestamp | None
    """`suspend`: when it ends, if it does."""


class LogPage(Reply):
    """A page of the log."""

    entries: list[LogEntry]
    """Newest first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""
