from sqlmodel import Field, SQLModel

from wordnet_api.platform.database.tables import Moment


class PresenceRow(SQLModel, table=True):
    """When a player was last seen. The sweeper removes those who have gone offline."""

    __tablename__ = "presence"

    player_id: str = Field(primary_key=True)
    seen_at: int = Field(sa_type=Moment, index=True)
