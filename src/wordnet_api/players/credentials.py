"""Tokens, and the kinds of call that check them."""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

from fastapi import Response

from wordnet_api.core.clock import DAY, HOUR, SECOND
from wordnet_api.core.problems import Busy, Forbidden, Unauthenticated
from wordnet_api.database.base import Row
from wordnet_api.http.openapi import COOKIE
from wordnet_api.http.origins import may_use_cookie
from wordnet_api.http.routing import Call
from wordnet_api.players import store
from wordnet_api.players.store import Credential, Player

_YEAR = 365 * DAY
# A use is written down at most this often, so a session is given that much more than its year.
_TOUCH_EVERY = HOUR
_SESSION_LIFE = _YEAR + _TOUCH_EVERY


def hash_of(token: str) -> str:
    """A token is 256 random bits, so a fast hash is as good as a slow one."""
    return hashlib.sha256(token.encode()).hexdigest()


def issue(player_id: str, now: int, name: str | None = None) -> tuple[str, Credential]:
    """A new secret and what is stored of it: a named token, or without a name a session."""
    token = "wn_" + secrets.token_urlsafe(32)
    used_at, expires_at = (None, None) if name else (now, now + _SESSION_LIFE)
    public_id = secrets.token_hex(8)
    return token, Credential(hash_of(token), public_id, player_id, name, now, used_at, expires_at)


@dataclass(frozen=True, slots=True)
class Caller:
    player: Player
    token: str
    since: int
    in_session: bool  # and not using a named token


class VisitorCall(Call):
    """A request that may have credentials. Ones that are no longer valid count as none."""

    security: ClassVar[list[dict[str, list[str]]]] = [{"bearer": []}, {"cookie": []}, {}]

    visitor: Caller | None = None
    _cookie_to_set: str | None = None

    async def admit(self) -> None:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            self.visitor, _ = await self._identify(token.strip())
        elif token := self.cookies.get(COOKIE, ""):
            self.visitor, extended = await self._identify(token)
            if self.visitor and self.method != "GET" and not self._may_use_cookie():
                raise Forbidden(
                    "The session cookie cannot be used from this origin. Send a bearer token, "
                    "or add the origin to WORDNET_CORS_ORIGINS."
                )
            if extended:
                self.set_cookie(token)

    @property
    def who(self) -> str:
        """Whom limits count this request against."""
        return self.visitor.player.id if self.visitor else self.address

    def signed_in(self) -> Caller:
        if self.visitor:
            return self.visitor
        if "authorization" in self.headers or COOKIE in self.cookies:
            raise Unauthenticated("The token or cookie is wrong, expired or revoked.")
        raise Unauthenticated(
            "Send `Authorization: Bearer <token>` or the cookie. POST /v1/guests gives both."
        )

    def set_cookie(self, token: str) -> None:
        """An empty token clears the cookie."""
        self._cookie_to_set = token

    def finish(self, response: Response) -> None:
        # Otherwise any site could replace a visitor's cookie, and a guest would lose their games.
        if self._cookie_to_set is not None and self._may_use_cookie():
            response.set_cookie(
                COOKIE,
                self._cookie_to_set,
                max_age=_YEAR // SECOND if self._cookie_to_set else 0,
                httponly=True,
                samesite="lax",
                secure=self.scope["scheme"] == "https",
            )

    async def look_up(self, token_hash: str) -> Row | None:
        return await self.node.db.read(lambda db: store.by_token(db, token_hash))

    def _may_use_cookie(self) -> bool:
        return may_use_cookie(self.node.settings, self)

    async def _identify(self, token: str) -> tuple[Caller | None, bool]:
        """Who holds this token, and whether its life was just extended."""
        now, token_hash = self.arrived, hash_of(token)
        row = await self.look_up(token_hash)
        if row is None:
            return None, False
        in_session = row["expires_at"] is not None
        if in_session and row["expires_at"] <= now:
            return None, False
        extended = row["used_at"] is None or now - row["used_at"] >= _TOUCH_EVERY
        if extended:
            expires_at = now + _SESSION_LIFE if in_session else None
            with suppress(Busy):  # a full disk is no reason to refuse a read
                await self.node.db.write(lambda db: store.touch(db, token_hash, now, expires_at))
        player = Player(row["player_id"], row["name"], row["kind"], row["username"])
        return Caller(player, token, row["since"], in_session), extended


class PlayerCall(VisitorCall):
    """A request that needs credentials."""

    security: ClassVar[list[dict[str, list[str]]]] = [{"bearer": []}, {"cookie": []}]

    caller: Caller
    player: Player

    async def admit(self) -> None:
        await super().admit()
        self.caller = self.signed_in()
        self.player = self.caller.player

    def clear_own_cookie(self) -> None:
        """Clear the cookie, unless it belongs to some other session than the caller's."""
        if self.cookies.get(COOKIE) == self.caller.token:
            self.set_cookie("")
