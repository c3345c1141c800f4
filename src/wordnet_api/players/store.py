"""The SQL for players and their credentials."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import and_, bindparam, delete, func, insert, null, select, update

from wordnet_api.database.base import Connection, Query, Row, parameters
from wordnet_api.database.tables import credentials, players, seats


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    kind: str
    username: str | None = None

    @classmethod
    def of(cls, row: Row) -> "Player":
        return cls(row["id"], row["name"], row["kind"], row["username"])


@dataclass(frozen=True, slots=True)
class Credential:
    token_hash: str
    id: str
    player_id: str
    name: str | None
    created_at: int
    used_at: int | None
    expires_at: int | None


_PLAYER = players.c.id, players.c.name, players.c.kind, players.c.username
# A request that was under way during a deletion must not bring anything back.
_ALIVE = players.c.kind != "deleted"
_THIS_PLAYER = and_(players.c.id == bindparam("player"), _ALIVE)
_THIS_CREDENTIAL = credentials.c.token_hash == bindparam("hash")
_PLAYERS_CREDENTIALS = credentials.c.player_id == bindparam("player")
_NAMED = credentials.c.expires_at.is_(None)

_INSERT_PLAYER = Query(insert(players))
_BY_USERNAME = Query(
    select(*_PLAYER, players.c.password_hash).where(players.c.username_key == bindparam("key"))
)
_BY_TOKEN = Query(
    select(*players.c["name", "kind", "username"], credentials.c.created_at.label("since"))
    .add_columns(*credentials.c["player_id", "used_at", "expires_at"])
    .join_from(credentials, players)
    .where(_THIS_CREDENTIAL, _ALIVE)
)
_REGISTER = Query(
    update(players)
    .where(_THIS_PLAYER, players.c.kind == "guest")
    .values(parameters("kind", "name", "username", "username_key", "password_hash"))
    .values(review_at=null())
)
_RENAME = Query(update(players).where(_THIS_PLAYER).values(parameters("name")))
_SET_PASSWORD = Query(update(players).where(_THIS_PLAYER).values(parameters("password_hash")))
_HOLD_PASSWORD = Query(
    update(players)
    .where(_THIS_PLAYER, players.c.password_hash == bindparam("checked"))
    .values(password_hash=players.c.password_hash)
)
_ANONYMISE = Query(
    update(players)
    .where(_THIS_PLAYER)
    .values(kind="deleted", name="Deleted player")
    .values(username=null(), username_key=null(), password_hash=null())
)

_INSERT_CREDENTIAL = Query(insert(credentials))
_TOUCH = Query(
    update(credentials).where(_THIS_CREDENTIAL).values(parameters("used_at", "expires_at"))
)
_TOKENS = Query(
    select(credentials.c.id, credentials.c.name, credentials.c.created_at, credentials.c.used_at)
    .where(_PLAYERS_CREDENTIALS, _NAMED)
    .order_by(credentials.c.created_at, credentials.c.id)
)
_END_CREDENTIAL = Query(delete(credentials).where(_THIS_CREDENTIAL))
_REVOKE_TOKEN = Query(
    delete(credentials).where(_PLAYERS_CREDENTIALS, _NAMED, credentials.c.id == bindparam("id"))
)
_END_OTHER_SESSIONS = Query(
    delete(credentials).where(_PLAYERS_CREDENTIALS, ~_NAMED, ~_THIS_CREDENTIAL)
)
_END_ALL_CREDENTIALS = Query(delete(credentials).where(_PLAYERS_CREDENTIALS))

_expired = credentials.alias("expired")
_END_EXPIRED_SESSIONS = Query(
    delete(credentials).where(
        credentials.c.token_hash.in_(
            select(_expired.c.token_hash)
            .where(_expired.c.expires_at <= bindparam("now"))
            .order_by(_expired.c.expires_at)
            .limit(bindparam("most"))
        )
    )
)
_GUESTS_TO_REVIEW = Query(
    select(
        players.c.id,
        # Not EXISTS, for which PostgreSQL may choose to read every seat into a hash table.
        select(seats.c.game_id)
        .where(seats.c.player_id == players.c.id)
        .limit(1)
        .scalar_subquery()
        .label("played"),
        select(func.max(credentials.c.used_at))
        .where(credentials.c.player_id == players.c.id)
        .scalar_subquery()
        .label("used_at"),
    )
    .where(players.c.review_at <= bindparam("now"))
    .order_by(players.c.review_at)
    .limit(bindparam("most"))
)
_REVIEW_AGAIN = Query(
    update(players).where(_THIS_PLAYER, players.c.kind == "guest").values(parameters("review_at"))
)
_DELETE_GUEST = Query(delete(players).where(_THIS_PLAYER, players.c.kind == "guest"))


def _identity(player: Player, password_hash: str | None) -> dict[str, str | None]:
    return {
        "kind": player.kind,
        "name": player.name,
        "username": player.username,
        "username_key": player.username and player.username.lower(),
        "password_hash": password_hash,
    }


async def add_player(
    db: Connection, player: Player, password_hash: str | None, now: int, review_at: int | None
) -> None:
    identity = _identity(player, password_hash)
    await db.run(_INSERT_PLAYER, id=player.id, created_at=now, review_at=review_at, **identity)


async def register_guest(db: Connection, player: Player, password_hash: str) -> bool:
    return bool(await db.run(_REGISTER, player=player.id, **_identity(player, password_hash)))


async def by_username(db: Connection, username: str) -> Row | None:
    return await db.first(_BY_USERNAME, key=username.lower())


async def by_token(db: Connection, token_hash: str) -> Row | None:
    return await db.first(_BY_TOKEN, hash=token_hash)


async def rename(db: Connection, player_id: str, name: str) -> None:
    await db.run(_RENAME, player=player_id, name=name)


async def set_password(db: Connection, player_id: str, password_hash: str, keep: str = "") -> None:
    """Also ends every session but the one whose token has the hash `keep`."""
    await db.run(_SET_PASSWORD, player=player_id, password_hash=password_hash)
    await db.run(_END_OTHER_SESSIONS, player=player_id, hash=keep)


async def hold_password(db: Connection, player_id: str, checked: str) -> bool:
    """Whether the password is still the one checked. If so, it stays so until the commit."""
    return bool(await db.run(_HOLD_PASSWORD, player=player_id, checked=checked))


async def anonymise(db: Connection, player_id: str) -> None:
    await db.run(_ANONYMISE, player=player_id)
    await db.run(_END_ALL_CREDENTIALS, player=player_id)


async def add_credential(db: Connection, credential: Credential) -> None:
    values = {name: getattr(credential, name) for name in Credential.__slots__}
    await db.run(_INSERT_CREDENTIAL, **values)


async def touch(db: Connection, token_hash: str, now: int, expires_at: int | None) -> None:
    await db.run(_TOUCH, hash=token_hash, used_at=now, expires_at=expires_at)


async def named_tokens(db: Connection, player_id: str) -> Sequence[Row]:
    return await db.all(_TOKENS, player=player_id)


async def end_credential(db: Connection, token_hash: str) -> None:
    await db.run(_END_CREDENTIAL, hash=token_hash)


async def revoke_token(db: Connection, player_id: str, token_id: str) -> bool:
    return bool(await db.run(_REVOKE_TOKEN, player=player_id, id=token_id))


async def end_expired_sessions(db: Connection, now: int, most: int) -> int:
    return await db.run(_END_EXPIRED_SESSIONS, now=now, most=most)


async def guests_to_review(db: Connection, now: int, most: int) -> Sequence[Row]:
    return await db.all(_GUESTS_TO_REVIEW, now=now, most=most)


async def review_again(db: Connection, player_id: str, moment: int | None) -> None:
    await db.run(_REVIEW_AGAIN, player=player_id, review_at=moment)


async def delete_guest(db: Connection, player_id: str) -> int:
    return await db.run(_DELETE_GUEST, player=player_id)
