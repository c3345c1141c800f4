from typing import Annotated

from pydantic import AfterValidator, Field

from wordnet_api.people.players.player import USERNAME, PlayerKind, Role
from wordnet_api.platform.core.emails import LONGEST_EMAIL, checked_email
from wordnet_api.platform.core.schemas import Body, Name, Reply, Timestamp, shaped

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 256

Username = Annotated[
    str, shaped(USERNAME, "3 to 32 of A-Z, a-z, 0-9, _ . and -, starting with a letter or digit")
]
Password = Annotated[str, Field(min_length=SHORTEST_PASSWORD, max_length=LONGEST_PASSWORD)]
TypedPassword = Annotated[str, Field(max_length=LONGEST_PASSWORD)]
EmailOrEmpty = Annotated[
    str, Field(max_length=LONGEST_EMAIL), AfterValidator(lambda text: text and checked_email(text))
]


class Player(Reply):
    """Someone who plays over HTTP: a person or a bot."""

    id: str
    """Never changes, even when a guest registers."""
    name: str
    """What other players see. It need not be unique, and is to be shown as plain text."""
    kind: PlayerKind
    """A `bot` is an account that declared itself one."""
    username: str | None
    """What an account signs in with, and is found by. Null for a guest, and for an account from a
    sign-in provider that has chosen none."""
    role: Role | None = None
    """Your place on this server's staff, if you have one. It works only in a session."""
    name_locked: bool = False
    """Whether staff have set your name, which you then cannot change."""
    has_password: bool = False
    """False for a guest, and for an account from a sign-in provider."""
    email: str | None = None
    """Your confirmed address. A named token is not shown it."""
    pending_email: str | None = None
    """An address that waits to be confirmed. A named token is not shown it."""
    reminders: bool = False
    """Whether you are mailed when it is your turn in a game with turns of an hour or more."""


class Session(Reply):
    """A player and the secret that acts as them."""

    player: Player
    """Who you are now."""
    token: str
    """Send it as `Authorization: Bearer <token>`. It lasts a year from its last use."""


class NewGuest(Body):
    """A guest's details."""

    name: Name | None = Field(None, examples=["blue_fox"])
    """What other players see. The server makes one up if you give none."""


class NewAccount(Body):
    """An account's details."""

    username: Username = Field(examples=["blue_fox"])
    """3 to 32 letters, digits, `_`, `.` and `-`, unique whatever its case."""
    password: Password = Field(examples=["seven tiles in a row"])
    """Any characters."""
    bot: bool = False
    """Whether a program plays this account. Its opponents see that."""


class SignIn(Body):
    """An account's username and password, or a token from this server's sign-in provider."""

    username: str | None = Field(None, max_length=256, examples=["blue_fox"])
    """In any letter case."""
    password: TypedPassword | None = Field(None, examples=["seven tiles in a row"])
    """The account's password."""
    id_token: str | None = Field(None, max_length=16384, examples=[None])
    """In place of both: the provider's JWT. Its first use makes an account with no password."""


class PlayerChanges(Body):
    """What to change. Fields that are left out stay as they are."""

    name: Name | None = Field(None, examples=["Blue Fox"])
    """A new name for other players to see. The username stays."""
    username: Username | None = Field(None, examples=[None])
    """Only for an account from a sign-in provider, which can choose one once."""
    password: Password | None = Field(None, examples=["eight tiles in a row"])
    """A new password. Every other session ends, and named tokens carry on."""
    email: EmailOrEmpty | None = Field(None, examples=["fox@example.org"])
    """An address for password resets and reminders. A link is mailed to it, and it counts once
    that is followed. The empty string removes your address."""
    reminders: bool | None = None
    """Whether to mail you when it is your turn in a slow game, once a day at most."""
    current_password: TypedPassword | None = Field(None, examples=["seven tiles in a row"])
    """Needed with `password` or `email`."""
    id_token: str | None = Field(None, max_length=16384, examples=[None])
    """In its place, for an account with no password: the provider's JWT, issued in the last ten
    minutes."""


class NewToken(Body):
    """A token's details."""

    name: Name = Field(examples=["laptop bot"])
    """A label, to tell your tokens apart."""


class Token(Reply):
    """A named token, without its secret."""

    id: str
    """What to revoke it by."""
    name: str
    """Your label for it."""
    created_at: Timestamp
    """When it was made."""
    last_used_at: Timestamp | None
    """When it was last used, to within an hour. Null if never."""


class IssuedToken(Token):
    """A new named token, with its secret."""

    token: str
    """Send it as `Authorization: Bearer <token>`. It is shown only this once."""


class TokenList(Reply):
    """Your named tokens."""

    tokens: list[Token]
    """Oldest first."""


class RankedPlayer(Reply):
    """Who holds a place on a leaderboard."""

    id: str
    """Their id, for `/players/{id}`."""
    name: str = Field(examples=["Blue Fox"])
    """Their name, as plain text."""
    username: str | None = Field(examples=["blue_fox"])
    """Null for a player who signs in through a provider and has chosen none."""
