from sqlmodel import Field, SQLModel

from wordnet_api.platform.database.tables import Moment


class FeedRow(SQLModel, table=True):
    """Writers lock this row until they commit, so a player's entries commit in order of `seq`."""

    __tablename__ = "feeds"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    last_seq: int


class FeedEntryRow(SQLModel, table=True):
    __tablename__ = "feed_entries"

    player_id: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    body: str  # streamed just as it is stored
    kept_until: int = Field(sa_type=Moment, index=True)
