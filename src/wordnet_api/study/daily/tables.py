from sqlmodel import Field, SQLModel

from wordnet_api.platform.database.tables import index_where_set


class DailySecretRow(SQLModel, table=True):
    """The one secret that every round is made from, so that nobody can work one out in advance."""

    __tablename__ = "daily_secret"

    id: int = Field(default=1, primary_key=True, sa_column_kwargs={"autoincrement": False})
    secret: str


class DailyResultRow(SQLModel, table=True):
    """A round that a player finished on its day."""

    __tablename__ = "daily_results"
    __table_args__ = (index_where_set("board", "score", "player_id"),)

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    round: str = Field(primary_key=True)
    score: int
    board: str | None  # the round again, if an account played all of it
