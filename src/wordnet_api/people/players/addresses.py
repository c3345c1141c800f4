"""The addresses that an account's owner has used. Strangers' guesses do not shut those out."""

import hashlib

from sqlmodel import col, delete, select

from wordnet_api.people.players.tables import KnownAddressRow
from wordnet_api.platform.database.inserts import upsert
from wordnet_api.platform.database.session import Session

_KEPT = 20


def is_known(session: Session, player_id: str, address: str) -> bool:
    return session.get(KnownAddressRow, (player_id, _hash(player_id, address))) is not None


def remember(session: Session, player_id: str, address: str, now: int) -> None:
    row = KnownAddressRow(player_id=player_id, address_hash=_hash(player_id, address), used_at=now)
    insert = upsert(session.dialect, KnownAddressRow).values(row.model_dump())
    key = ["player_id", "address_hash"]
    session.exec(insert.on_conflict_do_update(index_elements=key, set_={"used_at": now}))
    theirs = select(KnownAddressRow).where(KnownAddressRow.player_id == player_id)
    for old in session.exec(theirs.order_by(col(KnownAddressRow.used_at).desc())).all()[_KEPT:]:
        session.delete(old)


def forget_all(session: Session, player_id: str) -> None:
    session.exec(delete(KnownAddressRow).where(col(KnownAddressRow.player_id) == player_id))


def _hash(player_id: str, address: str) -> str:
    return hashlib.sha256(f"{player_id} {address}".encode()).hexdigest()
