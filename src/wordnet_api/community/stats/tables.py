from sqlalchemy import BigInteger, Index, false
from sqlmodel import Field, SQLModel

from wordnet_api.community.stats.schemas import Result
from wordnet_api.platform.database.tables import EnumText

EVERYONE = "everyone"


class ResultRow(SQLModel, table=True):
    """How one finished game went for one player."""

    __tablename__ = "results"
    __table_args__ = (Index(None, "player_id", "pool", "best_score"),)

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    game_id: str = Field(primary_key=True)
    pool: str
    result: Result = Field(sa_type=EnumText(Result))
    score: int
    # With house rules, a game counts in no mean or best score.
    unscored: bool = Field(sa_column_kwargs={"server_default": false()})
    levels: str  # of the computers at the table, with spaces between
    best_score: int  # 0 with no play
    best_words: str  # with spaces between


class TotalRow(SQLModel, table=True):
    """The sum of a player's results, so that reading it costs the same after any number."""

    __tablename__ = "totals"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    pool: str = Field(primary_key=True)
    against: str = Field(primary_key=True)  # EVERYONE, or one of the computer's levels
    won: int = 0
    drawn: int = 0
    lost: int = 0
    score: int = Field(default=0, sa_type=BigInteger)
    unscored: int = Field(default=0, sa_column_kwargs={"server_default": "0"})

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost
