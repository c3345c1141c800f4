"""Making tokens, and finding out who holds one."""

import hashlib
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from wordnet_api.people.players import addresses, store, suspensions
from wordnet_api.people.players.player import Player, PlayerKind, Standing
from wordnet_api.people.players.tables import CredentialRow
from wordnet_api.people.presence.service import Presence
from wordnet_api.platform.core.clock import DAY, HOUR
from wordnet_api.platform.core.problems import Busy, Unauthenticated
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace
from wordnet_api.platform.database.session import Session

YEAR = 365 * DAY
# A use is written down at most this often, so a session is given that much more than its year.
_TOUCH_EVERY = HOUR
_SESSION_LIFE = YEAR + _TOUCH_EVERY


def hash_of(token: str) -> str:
    """A token is 256 random bits, so a fast hash is as good as a slow one."""
    return hashlib.sha256(token.encode()).hexdigest()


def issue(player_id: str, now: int, name: str | None = None) -> tuple[str, CredentialRow]:
    """A new secret and the row to store for it: a named token, or without a name a session."""
    token = "wn_" + secrets.token_urlsafe(32)
    return token, CredentialRow(
        token_hash=hash_of(token),
        id=secrets.token_hex(8),
        player_id=player_id,
        name=name,
        created_at=now,
        used_at=None if name else now,
        expires_at=None if name else now + _SESSION_LIFE,
    )


@dataclass(frozen=True, slots=True)
class Caller:
    """The player behind a request, and the token that proved it."""

    player: Player
    token: str
    in_session: bool  # with all its powers, unlike a named token
    extended: bool  # whether this request gave the token a new year


class Authenticator:
    def __init__(self, db: Database, presence: Presence) -> None:
        self._db = db
        self._presence = presence

    async def identify(
        self, token: str, address: Callable[[], str], now: int, row: Any = None
    ) -> Caller | None:
        """`row` is the token's, as `store.by_token` gives it, if it was read along with a game."""
        token_hash, in_a_game = hash_of(token), row is not None
        row = row or await self._db.read(store.by_token, token_hash)
        if not _is_valid(row, now):
            return None
        player = Player.of(row.player_id, row)
        if player.standing is Standing.SUSPENDED:
            await suspensions.refuse_or_lift(self._db, player.id, now)
            return await self.identify(token, address, now)
        # With several nodes most moves reach one that has not seen the player lately, and each
        # would pay for a second commit.
        await self._presence.note(row.player_id, now, at_once=not in_a_game)
        is_session = row.valid_until is not None
        caller = Caller(
            player,
            token,
            in_session=is_session and not row.limited,
            extended=row.used_at is None or now - row.used_at >= _TOUCH_EVERY,
        )
        if caller.extended:
            with suppress(Busy, LostRace):  # a full disk is no reason to refuse a read
                await self._db.write(_touch, caller, is_session, address(), now)
        return caller

    async def confirm(self, token: str, now: int) -> None:
        """For a request that lasts: raise if its token has stopped working."""
        row: Any = await self._db.read(store.by_token, hash_of(token))
        if not _is_valid(row, now):
            raise Unauthenticated("The token or cookie has been revoked.")
        if row.standing == Standing.SUSPENDED:
            await suspensions.refuse_or_lift(self._db, row.player_id, now)


def _is_valid(row: Any, now: int) -> bool:
    if row is None or row.standing == Standing.DELETED:
        return False
    return row.valid_until is None or row.valid_until > now


def _touch(session: Session, caller: Caller, is_session: bool, address: str, now: int) -> None:
    expires_at = now + _SESSION_LIFE if is_session else None
    is_there = store.touch(session, hash_of(caller.token), now, expires_at)
    if is_there and caller.in_session and caller.player.kind is not PlayerKind.GUEST:
        addresses.remember(session, caller.player.id, address, now)
