from pydantic import Field

from wordnet_api.people.players.schemas import Password
from wordnet_api.platform.core.schemas import Body, Email


class LinkToken(Body):
    """The secret from a link."""

    token: str = Field(max_length=256, examples=["5f2b" * 12])
    """What follows `token=` in the link."""


class ResetRequest(Body):
    """Whose password is forgotten."""

    email: Email = Field(examples=["fox@example.org"])
    """The account's confirmed address, in any letter case."""


class NewPassword(LinkToken):
    """The secret from a link, and the password to set."""

    password: Password = Field(examples=["eight tiles in a row"])
    """Any characters."""
