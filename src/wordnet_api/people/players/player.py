"""Someone who plays over HTTP, as the other features know them."""

import secrets
from typing import Any, NamedTuple

from wordnet_api.platform.core.choices import Choice

PLAYER_ID = r"^[0-9a-f]{16}$"
USERNAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{2,31}$"


def new_player_id() -> str:
    return secrets.token_hex(8)


def access_topic(player_id: str) -> str:
    """Announced when one of a player's tokens may have stopped working."""
    return f"access{player_id}"


class PlayerKind(Choice):
    GUEST = "guest"
    ACCOUNT = "account"
    BOT = "bot"


class Standing(Choice):
    ACTIVE = "active"
    SUSPENDED = "suspended"
    DELETED = "deleted"


class Role(Choice):
    MODERATOR = "moderator"
    ADMIN = "admin"


class Player(NamedTuple):
    id: str
    name: str
    kind: PlayerKind
    username: str | None = None
    standing: Standing = Standing.ACTIVE

    @classmethod
    def of(cls, player_id: str, row: Any) -> "Player":
        """From a PlayerRow, or any row that has its columns."""
        return cls(player_id, row.name, PlayerKind(row.kind), row.username, Standing(row.standing))

    @property
    def may_play(self) -> bool:
        return self.standing is Standing.ACTIVE
