from sqlmodel import Field, SQLModel

from wordnet_api.platform.database.tables import Moment


class FollowRow(SQLModel, table=True):
    __tablename__ = "follows"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    followed_id: str = Field(
        primary_key=True, foreign_key="players.id", ondelete="CASCADE", index=True
    )
    created_at: int = Field(sa_type=Moment)
