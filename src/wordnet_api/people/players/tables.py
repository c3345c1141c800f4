from sqlalchemy import Index, false
from sqlmodel import Field, SQLModel

from wordnet_api.people.players.player import PlayerKind, Role, Standing
from wordnet_api.platform.database.tables import EnumText, Moment, index_where_set


class PlayerRow(SQLModel, table=True):
    """A deleted player keeps a row with nothing personal in it, for their opponents' records."""

    __tablename__ = "players"
    __table_args__ = (
        Index(None, "kind", "id"),
        # With a whole unique index, PostgreSQL would have a change of username block every new
        # row that refers to the player, and that deadlocks with a tournament's dealing.
        index_where_set("username_key", unique=True),
        index_where_set("email_key", unique=True),
        index_where_set("suspended_until"),
    )

    id: str = Field(primary_key=True)
    kind: PlayerKind = Field(sa_type=EnumText(PlayerKind))
    standing: Standing = Field(
        default=Standing.ACTIVE,
        sa_type=EnumText(Standing),
        sa_column_kwargs={"server_default": Standing.ACTIVE},
    )
    name: str
    username: str | None = None
    username_key: str | None = None  # in lower case
    password_hash: str | None = None
    created_at: int = Field(sa_type=Moment)
    # When the sweeper should see whether this guest ever played.
    review_at: int | None = Field(default=None, sa_type=Moment, index=True)
    role: Role | None = Field(default=None, sa_type=EnumText(Role))
    name_locked: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    suspension_reason: str | None = None
    suspended_until: int | None = Field(default=None, sa_type=Moment)
    email: str | None = None  # confirmed
    email_key: str | None = None  # in lower case
    pending_email: str | None = None
    reminders: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    reminded_at: int | None = Field(default=None, sa_type=Moment)


class CredentialRow(SQLModel, table=True):
    """A session, which expires, or a named token, which does not."""

    __tablename__ = "credentials"

    token_hash: str = Field(primary_key=True)
    id: str
    player_id: str = Field(foreign_key="players.id", ondelete="CASCADE", index=True)
    name: str | None = None
    # A session from before its guest registered, which has only a named token's powers.
    limited: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    created_at: int = Field(sa_type=Moment)
    used_at: int | None = Field(default=None, sa_type=Moment)
    expires_at: int | None = Field(default=None, sa_type=Moment, index=True)


class IdentityRow(SQLModel, table=True):
    """Who a player is to a sign-in provider."""

    __tablename__ = "identities"

    issuer: str = Field(primary_key=True)
    subject: str = Field(primary_key=True)
    player_id: str = Field(foreign_key="players.id", index=True)
    has_second_factor: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class KnownAddressRow(SQLModel, table=True):
    """An address from which an account has signed in, or used a session."""

    __tablename__ = "known_addresses"

    player_id: str = Field(primary_key=True, foreign_key="players.id", ondelete="CASCADE")
    address_hash: str = Field(primary_key=True)
    used_at: int = Field(sa_type=Moment)
