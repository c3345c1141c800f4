from enum import auto
from typing import Annotated

from pydantic import AfterValidator, Field

from wordnet_api.platform.core.choices import Choice
from wordnet_api.platform.core.schemas import Body, Reply, Timestamp, plain_lines


class Complaint(Choice):
    NAME = auto()
    STALLING = auto()
    CHEATING = auto()
    OTHER = auto()


class ReportStatus(Choice):
    OPEN = auto()
    CLOSED = auto()


class NewReport(Body):
    """Who has done what."""

    player_id: str = Field(max_length=256, examples=["5d41402abc4b2a76"])
    """The player whom it is about."""
    game_id: str | None = Field(None, max_length=256, examples=[None])
    """The game in which it happened: one of theirs that you can read."""
    reason: Complaint = Field(examples=["stalling"])
    """What kind of thing it was."""
    text: Annotated[str, Field(max_length=2000), AfterValidator(plain_lines)] | None = Field(
        None, examples=["They let every turn run out once I was ahead."]
    )
    """What the staff should know."""


class Report(Reply):
    """A report, as the player who made it sees it."""

    id: str
    """Its id."""
    player_id: str
    """The player whom it is about."""
    game_id: str | None
    """The game, if one was named."""
    reason: Complaint
    """What kind of thing it was."""
    text: str | None
    """The reporter's words, as plain text."""
    created_at: Timestamp
    """When it was made."""
