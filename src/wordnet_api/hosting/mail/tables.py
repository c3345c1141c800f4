from enum import auto

from sqlmodel import Field, SQLModel

from wordnet_api.hosting.outbox.tables import QueuedRow
from wordnet_api.platform.core.choices import Choice
from wordnet_api.platform.database.tables import EnumText, Moment


class Topic(Choice):
    CONFIRM = auto()
    RESET = auto()
    CHANGED = auto()
    REMINDER = auto()


class MailRow(QueuedRow, table=True):
    """A mail that is yet to be sent. Its text and its token are made only then."""

    __tablename__ = "mail"

    topic: Topic = Field(sa_type=EnumText(Topic))
    # None for a reset that was asked for by the address alone, until it is first tried.
    player_id: str | None = Field(default=None, index=True)
    address: str
    staff_id: str | None = None  # who ordered a reset


class LinkRow(SQLModel, table=True):
    """A token that has gone out in a mail on that topic, or to an admin."""

    __tablename__ = "links"

    token_hash: str = Field(primary_key=True)
    topic: Topic = Field(sa_type=EnumText(Topic))
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    staff_id: str | None = None
    expires_at: int = Field(sa_type=Moment, index=True)


class QuotaRow(SQLModel, table=True):
    """What one recipient has been sent in the last day. Senders lock it, to count each other."""

    __tablename__ = "mail_quotas"

    recipient_hash: str = Field(primary_key=True)
    sent: str  # JSON: when each mail was last tried, by its id
    kept_until: int = Field(sa_type=Moment, index=True)
