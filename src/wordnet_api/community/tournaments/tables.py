from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from wordnet_api.community.tournaments.choices import CalledOff, Entry, Format, Part, Resignation
from wordnet_api.community.tournaments.scoring import Score
from wordnet_api.games.model.choices import Against, Status
from wordnet_api.games.model.options import Options
from wordnet_api.platform.database.tables import EnumText, Moment, index_where_set

_FROM_ZERO = {"server_default": "0"}


class TournamentRow(SQLModel, table=True):
    """Whoever changes any row of a tournament locks this one first."""

    __tablename__ = "tournaments"
    __table_args__ = (
        index_where_set("request_key", unique=True),
        index_where_set("code", unique=True),
        index_where_set("due_at"),
        Index(None, "entry", "id"),
        Index(None, "entry", "status", "id"),
    )

    id: str = Field(primary_key=True)  # sorts by time of creation
    name: str
    organiser_id: str = Field(foreign_key="players.id", index=True)
    format: Format = Field(sa_type=EnumText(Format))
    entry: Entry = Field(sa_type=EnumText(Entry))
    against: Against = Field(sa_type=EnumText(Against))
    rounds: int | None  # known from the start on
    games_per_pairing: int
    break_seconds: int
    rules: str
    lexicon: str
    options: str  # of each game, but for who starts
    invite: str | None
    code: str | None = None  # while it waits for entrants
    watch_key: str
    request_key: str | None = None
    request_hash: str | None = None
    status: Status = Field(default=Status.WAITING, sa_type=EnumText(Status))
    cancel_reason: CalledOff | None = Field(default=None, sa_type=EnumText(CalledOff))
    round: int = 0
    created_at: int = Field(sa_type=Moment)
    starts_at: int | None = Field(sa_type=Moment)
    expires_at: int = Field(sa_type=Moment)
    next_round_at: int | None = Field(default=None, sa_type=Moment)  # during a break
    due_at: int | None = Field(sa_type=Moment)  # when the director should next look

    @property
    def game_options(self) -> Options:
        return Options.model_validate_json(self.options)


class MemberRow(SQLModel, table=True):
    """An entrant and their standing, or the organiser."""

    __tablename__ = "tournament_members"
    __table_args__ = (
        Index(None, "player_id", "tournament_id", unique=True),
        Index(None, "player_id", "is_over"),
    )

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id", ondelete="CASCADE")
    # In order of entry. Pairings use it, so an account can take a guest's place in this row alone.
    number: int = Field(primary_key=True)
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE")
    part: Part = Field(sa_type=EnumText(Part))
    is_over: bool = False  # the tournament is, copied so that a player's others are one index range
    half_points: int = 0
    spread: int = 0
    played: int = 0
    rounds_missed: int = 0  # in a row
    wins: int = Field(default=0, sa_column_kwargs=_FROM_ZERO)
    draws: int = Field(default=0, sa_column_kwargs=_FROM_ZERO)
    byes: int = Field(default=0, sa_column_kwargs=_FROM_ZERO)
    walkovers: int = Field(default=0, sa_column_kwargs=_FROM_ZERO)
    forfeits: int = Field(default=0, sa_column_kwargs=_FROM_ZERO)

    @property
    def score(self) -> Score:
        return Score(self.half_points, self.spread)

    def credit(self, score: Score, times: int = 1) -> None:
        self.half_points += times * score.half_points
        self.spread += times * score.spread


class PairingRow(SQLModel, table=True):
    __tablename__ = "pairings"

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id", ondelete="CASCADE")
    round: int = Field(primary_key=True)
    board: int = Field(primary_key=True)  # from 1, the leaders first
    first: int  # the member in seat 0, who starts the first game
    second: int | None  # none in a bye
    games_left: int  # that are not over
    games_dealt: int = 0
    running_game: str | None = None
    seats_came: int = 0  # a bit for each seat that has turned up for any of its games


class TournamentGameRow(SQLModel, table=True):
    """What the pairings show of a game, so that listing them loads only the running ones."""

    __tablename__ = "tournament_games"
    __table_args__ = (Index(None, "tournament_id", "round", "board"),)

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id", ondelete="CASCADE")
    game_id: str = Field(primary_key=True)
    round: int
    board: int
    number: int  # within its pairing
    watch_key: str
    status: Status = Field(default=Status.ACTIVE, sa_type=EnumText(Status))
    first_score: int = 0
    second_score: int = 0
    outcome: str | None = None  # in JSON
    resignation: Resignation | None = Field(default=None, sa_type=EnumText(Resignation))
