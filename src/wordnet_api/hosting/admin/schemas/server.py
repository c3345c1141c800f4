from pydantic import Field

from wordnet_api.platform.core.schemas import Body, Line, Reply, Timestamp


class Overview(Reply):
    """How the server is doing. The counts are over all its nodes."""

    players_online: int
    """Those seen in the last minute, guests included."""
    running_games: int
    """Games that have started and not ended."""
    moves_per_minute: int
    """Plays, passes, exchanges and challenges in the last minute, the computer's included. Those
    on other nodes count within five seconds."""
    open_reports: int
    """Those that are for you to see."""
    undelivered_webhooks: int
    """Feed entries that the webhook's receiver has yet to accept."""
    undelivered_mail: int
    """Mails that the SMTP server has yet to accept."""
    warnings: list[str]
    """What `/readyz` warns of, on the node that answered."""


class NewNotice(Body):
    """A line for everyone."""

    text: Line = Field(examples=["The server restarts at 18:00 UTC."])
    """Plain text, on one line."""


class Notice(Reply):
    """What the server's staff want everyone to know."""

    text: str | None
    """Show it as plain text. Null if there is no notice."""
    set_at: Timestamp | None
    """When it was put up."""
