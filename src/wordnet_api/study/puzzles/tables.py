from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from wordnet_api.people.skill import Skill
from wordnet_api.platform.database.tables import EnumText, index_where_set
from wordnet_api.study.puzzles.choices import PuzzleStatus


class PuzzleRow(SQLModel, table=True):
    """It is on a shelf for anyone to be given, or in a daily round, or from one seat of a game."""

    __tablename__ = "puzzles"
    __table_args__ = (
        index_where_set("shelf", "mu"),
        index_where_set("round", "place", unique=True),
        index_where_set("game_id", "seat", "place", unique=True),
        index_where_set("imported_lexicon"),
    )

    id: str = Field(primary_key=True)
    lexicon: str
    # The same again, unless it is built in. Puzzles that nobody has had go with their list.
    imported_lexicon: str | None = Field(foreign_key="lexicons.id", ondelete="CASCADE")
    body: str  # the engine's JSON, answer included
    themes: str  # each between two spaces
    mu: float
    sigma: float
    shelf: str | None = None  # the rule set and the word list
    round: str | None = None
    game_id: str | None = Field(default=None, foreign_key="games.id", ondelete="CASCADE")
    seat: int
    place: int  # in its round or game

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)

    @property
    def is_rated(self) -> bool:
        return self.shelf is not None

    @property
    def tries(self) -> int:
        return 1 if self.round else 3


class ProgressRow(SQLModel, table=True):
    """How far a player has got with a puzzle."""

    __tablename__ = "puzzle_progress"
    __table_args__ = (
        Index(None, "puzzle_id"),
        index_where_set("open_for", "player_id", unique=True),
        index_where_set("round", "player_id"),
    )

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    puzzle_id: str = Field(primary_key=True, foreign_key="puzzles.id", ondelete="CASCADE")
    status: PuzzleStatus = Field(default=PuzzleStatus.OPEN, sa_type=EnumText(PuzzleStatus))
    attempts: str = "[]"  # the legal plays, in JSON
    hinted: bool = False
    rating_change: int | None = None
    open_for: str | None = None  # the options that it was asked for with, for as long as it is open
    round: str | None = None  # the puzzle's
    points: int | None = None  # once a round's puzzle is closed
    as_guest: bool = False

    @property
    def is_open(self) -> bool:
        return self.status is PuzzleStatus.OPEN


class SolverRow(SQLModel, table=True):
    """A player's rating for one game's puzzles."""

    __tablename__ = "puzzle_ratings"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    game: str = Field(primary_key=True)
    mu: float
    sigma: float
    played: int = 0
    won: int = 0

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)
