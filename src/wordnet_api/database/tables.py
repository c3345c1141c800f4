"""The tables. Moments are milliseconds since 1970 and documents are JSON text, on both databases.

Change one, then run `alembic revision --autogenerate`.
"""

from sqlalchemy import BigInteger, Index, text
from sqlmodel import Field, SQLModel

metadata = SQLModel.metadata
metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}


def _where_set(column: str, unique: bool = False) -> Index:
    """An index without the rows where the column is null, which are nearly all of them."""
    is_set = text(f"{column} IS NOT NULL")
    return Index(None, column, unique=unique, sqlite_where=is_set, postgresql_where=is_set)


class PlayerRow(SQLModel, table=True):
    """A deleted account keeps a row with nothing personal in it, for its opponents' records."""

    __tablename__ = "players"

    id: str = Field(primary_key=True)
    kind: str
    name: str
    username: str | None
    username_key: str | None = Field(unique=True, index=True)  # in lower case
    password_hash: str | None
    created_at: int = Field(sa_type=BigInteger)
    # When the sweeper should see whether this guest ever played.
    review_at: int | None = Field(sa_type=BigInteger, index=True)


class CredentialRow(SQLModel, table=True):
    """A session, which expires, or a named token, which does not."""

    __tablename__ = "credentials"

    token_hash: str = Field(primary_key=True)
    id: str
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    name: str | None
    created_at: int = Field(sa_type=BigInteger)
    used_at: int | None = Field(sa_type=BigInteger)
    expires_at: int | None = Field(sa_type=BigInteger, index=True)


class GameRow(SQLModel, table=True):
    __tablename__ = "games"
    __table_args__ = (
        _where_set("request_key", unique=True),
        _where_set("due_at"),
        _where_set("lobby_id"),
    )

    id: str = Field(primary_key=True)  # sorts by time of creation
    version: int
    rules: str
    lexicon: str
    options: str
    seed: str
    invite: str | None
    watch_key: str
    rematch_of: str | None
    rematch_id: str | None
    request_key: str | None
    request_hash: str | None
    status: str
    snapshot: str
    to_move: int | None
    seats_seen: int
    last_event: int
    last_play: int | None
    deadline: int | None = Field(sa_type=BigInteger)
    timed_from: int | None = Field(sa_type=BigInteger)
    # When the server next has something to do here without being asked.
    due_at: int | None = Field(sa_type=BigInteger)
    # The id again, while the game has an open seat: the lobby is this index.
    lobby_id: str | None
    created_at: int = Field(sa_type=BigInteger)
    updated_at: int = Field(sa_type=BigInteger)


class SeatRow(SQLModel, table=True):
    """A seat that a person or an HTTP bot holds."""

    __tablename__ = "seats"
    __table_args__ = (
        Index(None, "player_id", "game_id", unique=True),
        Index(None, "player_id", "status", "game_id"),
        {"sqlite_with_rowid": False},
    )

    game_id: str = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    seat: int = Field(primary_key=True)
    player_id: str = Field(foreign_key="players.id")
    ready: bool
    status: str  # the game's, copied so that a player's list is one index range


class EventRow(SQLModel, table=True):
    __tablename__ = "events"

    game_id: str = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    seq: int = Field(primary_key=True)
    body: str  # public, and sent just as it is stored
    # The first event of an action also holds that action, which is secret until the game is over.
    seat: int | None
    turn: int | None
    action: str | None


class ReviewRow(SQLModel, table=True):
    __tablename__ = "reviews"

    game_id: str = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE")
    body: str


class LexiconRow(SQLModel, table=True):
    __tablename__ = "lexicons"

    id: str = Field(primary_key=True)
    hash: str
    size: int
    credits: str
    words: str


class AnnouncementRow(SQLModel, table=True):
    """SQLite's stand-in for NOTIFY: what the latest commits touched, for other processes."""

    __tablename__ = "announcements"

    id: int = Field(primary_key=True)
    topics: str


players = metadata.tables["players"]
credentials = metadata.tables["credentials"]
games = metadata.tables["games"]
seats = metadata.tables["seats"]
events = metadata.tables["events"]
reviews = metadata.tables["reviews"]
lexicons = metadata.tables["lexicons"]
