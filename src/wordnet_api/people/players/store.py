"""The queries for players and their credentials."""

import re
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import bindparam
from sqlmodel import col, delete, func, select, update

from wordnet_api.people.players.player import PLAYER_ID, USERNAME, Player, Standing, access_topic
from wordnet_api.people.players.tables import CredentialRow, IdentityRow, PlayerRow
from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.session import Session

PLAYER_COLUMNS = (
    col(PlayerRow.name),
    col(PlayerRow.kind),
    col(PlayerRow.username),
    col(PlayerRow.standing),
)
"""What `Player.of` reads."""
CREDENTIAL_COLUMNS: tuple[Any, ...] = (
    col(CredentialRow.used_at),
    col(CredentialRow.limited),
    col(CredentialRow.expires_at).label("valid_until"),
)
"""What the Authenticator reads, besides `player_id` and PLAYER_COLUMNS."""

_IS_NAMED = col(CredentialRow.expires_at).is_(None)
_LOCK = (
    select(PlayerRow)
    .where(col(PlayerRow.id).in_(bindparam("ids", expanding=True)))
    .order_by(PlayerRow.id)
    .with_for_update(key_share=True)
)
_BY_ID = (
    select(col(PlayerRow.id))
    .add_columns(*PLAYER_COLUMNS)
    .where(col(PlayerRow.id) == bindparam("player"))
)
_PLAYER = Prebuilt(_BY_ID)
_HOLD = Prebuilt(_BY_ID.with_for_update(key_share=True))
_BY_TOKEN = Prebuilt(
    select(col(CredentialRow.player_id))
    .add_columns(*PLAYER_COLUMNS, *CREDENTIAL_COLUMNS)
    .join(PlayerRow)
    .where(col(CredentialRow.token_hash) == bindparam("hash"))
)


def by_token(session: Session, token_hash: str) -> Any | None:
    """Nearly every request runs this, so it is prebuilt."""
    return next(iter(session.fetch(_BY_TOKEN, hash=token_hash)), None)


def by_id(session: Session, player_id: str) -> PlayerRow | None:
    """Any text may be asked for. A deleted player is not found."""
    row = session.get(PlayerRow, player_id) if re.fullmatch(PLAYER_ID, player_id) else None
    return row if row and row.standing is not Standing.DELETED else None


def has_existed(session: Session, player_id: str) -> bool:
    """Whether any text is the id of a player, even a deleted one."""
    return bool(re.fullmatch(PLAYER_ID, player_id) and session.get(PlayerRow, player_id))


def by_username(session: Session, username: str) -> PlayerRow | None:
    """Any text may be asked for, in any letter case."""
    username = username.strip()  # a phone's keyboard adds a space
    if not re.fullmatch(USERNAME, username):
        return None
    return session.exec(select(PlayerRow).where(PlayerRow.username_key == username.lower())).first()


def lock(session: Session, player_ids: Collection[str]) -> dict[str, PlayerRow]:
    """These players, whom no other transaction can change or delete until this one ends.

    Lock players before games. They are locked in order of id, so that two callers cannot deadlock.
    """
    return {row.id: row for row in session.exec(_LOCK, params={"ids": list(player_ids)})}


def hold(session: Session, player_ids: Collection[str]) -> dict[str, Player]:
    """The same lock, for a caller who will not change them. Every new game takes it."""
    rows = [row for each in sorted(player_ids) for row in session.fetch(_HOLD, player=each)]
    return {row.id: Player.of(row.id, row) for row in rows}


def player(session: Session, player_id: str) -> Player:
    (row,) = session.fetch(_PLAYER, player=player_id)
    return Player.of(row.id, row)


def lock_unless_deleted(session: Session, player_id: str) -> PlayerRow | None:
    row = lock(session, [player_id]).get(player_id)
    return row if row and row.standing is not Standing.DELETED else None


def not_deleted(session: Session, player_ids: Collection[str]) -> Sequence[str]:
    """In order of id."""
    query = select(PlayerRow.id).where(col(PlayerRow.id).in_(player_ids)).order_by(PlayerRow.id)
    return session.exec(query.where(PlayerRow.standing != Standing.DELETED)).all()


def by_email(session: Session, address: str) -> PlayerRow | None:
    """The account that has confirmed this address, in any letter case."""
    return session.exec(select(PlayerRow).where(PlayerRow.email_key == address.lower())).first()


def suspensions_over(session: Session, now: int, most: int) -> list[str]:
    query = select(PlayerRow.id).where(col(PlayerRow.suspended_until) <= now)
    return list(session.exec(query.order_by(col(PlayerRow.suspended_until)).limit(most)))


def by_identity(session: Session, issuer: str, subject: str) -> IdentityRow | None:
    return session.get(IdentityRow, (issuer, subject))


def forget_second_factor(session: Session, player_id: str) -> None:
    theirs = col(IdentityRow.player_id) == player_id
    session.exec(update(IdentityRow).where(theirs).values(has_second_factor=False))


def external_ids(session: Session, player_ids: Collection[str]) -> dict[str, str]:
    """What the sign-in provider calls each of these players, if it knows them."""
    query = select(IdentityRow.player_id, IdentityRow.subject)
    return dict(session.exec(query.where(col(IdentityRow.player_id).in_(player_ids))).all())


def forget_identity(session: Session, player_id: str) -> None:
    session.exec(delete(IdentityRow).where(col(IdentityRow.player_id) == player_id))


def as_player(row: PlayerRow) -> Player:
    return Player.of(row.id, row)


def touch(session: Session, token_hash: str, now: int, expires_at: int | None) -> bool:
    this_one = col(CredentialRow.token_hash) == token_hash
    change = update(CredentialRow).where(this_one).values(used_at=now, expires_at=expires_at)
    return bool(session.exec(change).rowcount)


def named_tokens(session: Session, player_id: str) -> Sequence[CredentialRow]:
    query = select(CredentialRow).where(CredentialRow.player_id == player_id, _IS_NAMED)
    return session.exec(query.order_by(col(CredentialRow.created_at), CredentialRow.id)).all()


def end_credential(session: Session, token_hash: str) -> None:
    _delete_credentials(session, CredentialRow.token_hash == token_hash)


def revoke_token(session: Session, player_id: str, token_id: str) -> bool:
    theirs = CredentialRow.player_id == player_id
    return bool(_delete_credentials(session, theirs, _IS_NAMED, CredentialRow.id == token_id))


def end_sessions(session: Session, player_id: str, except_hash: str = "") -> None:
    theirs = CredentialRow.player_id == player_id
    _delete_credentials(session, theirs, ~_IS_NAMED, CredentialRow.token_hash != except_hash)


def limit_sessions(session: Session, player_id: str) -> None:
    theirs = col(CredentialRow.player_id) == player_id
    session.exec(update(CredentialRow).where(theirs, ~_IS_NAMED).values(limited=True))


def end_all_credentials(session: Session, player_id: str) -> None:
    _delete_credentials(session, CredentialRow.player_id == player_id)


def expired_sessions(session: Session, now: int, most: int) -> Sequence[str]:
    """Their tokens' hashes."""
    expires_at = col(CredentialRow.expires_at)
    query = select(CredentialRow.token_hash).where(expires_at <= now).order_by(expires_at)
    return session.exec(query.limit(most)).all()


def end_expired_sessions(session: Session, token_hashes: Collection[str], now: int) -> int:
    listed = col(CredentialRow.token_hash).in_(token_hashes)
    return _delete_credentials(session, listed, col(CredentialRow.expires_at) <= now)


def guests_to_review(session: Session, now: int, most: int) -> Sequence[str]:
    review_at = col(PlayerRow.review_at)
    query = select(PlayerRow.id).where(review_at <= now).order_by(review_at)
    return session.exec(query.limit(most)).all()


def last_used(session: Session, player_id: str) -> int | None:
    """When any of a player's credentials was last used, to within an hour."""
    query = select(func.max(CredentialRow.used_at)).where(CredentialRow.player_id == player_id)
    return session.exec(query).one()


def _delete_credentials(session: Session, *conditions: Any) -> int:
    ended = delete(CredentialRow).where(*conditions).returning(col(CredentialRow.player_id))
    holders = session.exec(ended).scalars().all()
    session.announce(*map(access_topic, holders))
    return len(holders)
