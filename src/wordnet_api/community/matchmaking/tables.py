from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from wordnet_api.games.model.choices import Against
from wordnet_api.people.players.player import PlayerKind
from wordnet_api.platform.database.tables import EnumText


class SeekRow(SQLModel, table=True):
    """A two-seat game that waits in the lobby, however it was made."""

    __tablename__ = "seeks"
    __table_args__ = (Index(None, "terms", "rating", "game_id"),)

    game_id: str = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    terms: str  # a hash of all that two players must agree on
    player_id: str = Field(index=True)
    kind: PlayerKind = Field(sa_type=EnumText(PlayerKind))
    against: Against = Field(sa_type=EnumText(Against))
    rating: int


class QueueRow(SQLModel, table=True):
    """Only there to be locked, so that callers who arrive together take turns and meet."""

    __tablename__ = "match_queues"

    id: str = Field(primary_key=True)


class MatchRequestRow(SQLModel, table=True):
    """The game that a request with an Idempotency-Key was given."""

    __tablename__ = "match_requests"

    request_key: str = Field(primary_key=True)
    request_hash: str
    game_id: str
