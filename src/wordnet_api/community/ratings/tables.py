from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from wordnet_api.people.skill import Skill
from wordnet_api.platform.database.tables import Moment, index_where_set

GAMES_TO_SETTLE = 10
OPPONENTS_TO_SETTLE = 3


class RatingRow(SQLModel, table=True):
    __tablename__ = "ratings"
    __table_args__ = (
        index_where_set("board", "pool", "mu", "player_id"),
        index_where_set("board_until"),
    )

    player_id: str = Field(primary_key=True, foreign_key="players.id")
    pool: str = Field(primary_key=True)
    mu: float
    sigma: float
    games: int = 0
    opponents: str = ""  # the ids of the first few, which is all that `provisional` needs
    rated_at: int = Field(default=0, sa_type=Moment)
    # The leaderboard that the player is on, named for their kind, and when they would drop off it.
    board: str | None = None
    board_until: int | None = Field(default=None, sa_type=Moment)

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def provisional(self) -> bool:
        return self.games < GAMES_TO_SETTLE or len(self.opponents.split()) < OPPONENTS_TO_SETTLE


class RatingChangeRow(SQLModel, table=True):
    """A player's rating after one game."""

    __tablename__ = "rating_history"
    __table_args__ = (Index(None, "player_id", "game_id"),)

    player_id: str = Field(primary_key=True, foreign_key="players.id")
    pool: str = Field(primary_key=True)
    number: int = Field(primary_key=True)  # from 1, in the order of the commits
    game_id: str
    at: int = Field(sa_type=Moment)
    rating: int
