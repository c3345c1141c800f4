from sqlalchemy import Index, false
from sqlmodel import Field, SQLModel

from wordnet_api.games.model.choices import Against, CancelReason, Status
from wordnet_api.platform.database.tables import EnumText, Moment, index_where, index_where_set

# The conditions of two indexes that no move has to write to.
REMOVABLE = "status = 'finished' AND NOT rated AND tournament_id IS NULL"
RUNNING = "status = 'active'"


class GameRow(SQLModel, table=True):
    """A HostedGame as it is stored, without its seats and events."""

    __tablename__ = "games"
    __table_args__ = (
        index_where_set("request_key", unique=True),
        index_where_set("due_at"),
        index_where_set("lobby_id"),
        index_where(REMOVABLE, "updated_at"),
    )

    id: str = Field(primary_key=True)  # sorts by time of creation
    version: int  # one more at every commit
    rules: str
    lexicon: str
    options: str
    seed: str
    invite: str | None
    watch_key: str
    creator_id: str | None
    tournament_id: str | None
    needs_host_online: bool = Field(sa_column_kwargs={"server_default": false()})
    # These two are in `options` as well, and here for the lobby to filter by.
    rated: bool = Field(sa_column_kwargs={"server_default": false()})
    against: Against = Field(
        sa_type=EnumText(Against), sa_column_kwargs={"server_default": Against.ANYONE}
    )
    rating_waived: bool = Field(sa_column_kwargs={"server_default": false()})
    rematch_of: str | None
    rematch_id: str | None
    request_key: str | None
    request_hash: str | None
    status: Status = Field(sa_type=EnumText(Status))
    cancel_reason: CancelReason | None = Field(sa_type=EnumText(CancelReason))
    snapshot: str
    to_move: int | None
    seats_seen: int  # a bit for each seat that has acted
    # Each seat's contact and timeouts in a row, as pairs in JSON.
    attendance: str = Field(sa_column_kwargs={"server_default": "[]"})
    last_event: int
    last_play: int | None
    deadline: int | None = Field(sa_type=Moment)
    timed_from: int | None = Field(sa_type=Moment)
    time_given_back: bool = Field(sa_column_kwargs={"server_default": false()})
    banks: str | None  # what each seat holds, which one runs and when it is empty, in JSON
    expires_at: int | None = Field(sa_type=Moment)
    due_at: int | None = Field(sa_type=Moment)
    lobby_id: str | None  # the id again, while the game has an open seat: the lobby is this index
    created_at: int = Field(sa_type=Moment)
    updated_at: int = Field(sa_type=Moment)


class SeatRow(SQLModel, table=True):
    """A seat that a person or an HTTP bot holds."""

    __tablename__ = "seats"
    __table_args__ = (
        Index(None, "player_id", "game_id", unique=True),
        Index(None, "player_id", "status", "game_id"),
        index_where(RUNNING, "game_id"),
        {"sqlite_with_rowid": False},
    )

    game_id: str = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    seat: int = Field(primary_key=True)
    player_id: str = Field(foreign_key="players.id")
    ready: bool
    rating: int | None = None
    rating_change: int | None = None
    # The game's, copied so that a player's list is one index range.
    status: Status = Field(sa_type=EnumText(Status))


class EventRow(SQLModel, table=True):
    __tablename__ = "events"

    game_id: str = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    seq: int = Field(primary_key=True)
    body: str  # public, and streamed just as it is stored
    # The first event of an action also holds that action, which is secret until the game is over.
    seat: int | None
    turn: int | None
    action: str | None


class ReviewRow(SQLModel, table=True):
    __tablename__ = "reviews"

    game_id: str = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    body: str
