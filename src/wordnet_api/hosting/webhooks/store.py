"""The queries for deliveries."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import bindparam
from sqlmodel import col, delete, insert, select, update

from wordnet_api.community.feed.store import NEWEST_ENTRY
from wordnet_api.hosting.webhooks.tables import DeliveryRow
from wordnet_api.platform.core.ids import sortable_id
from wordnet_api.platform.database.prebuilt import Prebuilt, parameters
from wordnet_api.platform.database.session import Session

_INSERT = Prebuilt(
    insert(DeliveryRow).values(
        player_id=bindparam("player"),
        entry=NEWEST_ENTRY,
        tries=0,
        **parameters("id", "created_at", "due_at"),
    )
)


def add_newest_entry(session: Session, player_id: str, now: int) -> None:
    """Every move of a shared game runs this, so it is prebuilt."""
    delivery_id = f"msg_{sortable_id(now)}"
    session.send(_INSERT, id=delivery_id, player=player_id, created_at=now, due_at=now)


def any_due(session: Session, now: int) -> bool:
    query = select(DeliveryRow.id).where(DeliveryRow.due_at <= now).limit(1)
    return session.exec(query).first() is not None


def claim(session: Session, now: int, until: int, most: int) -> Sequence[DeliveryRow]:
    """No other node takes these before `until`. If this one dies, they fall due again then."""
    query = select(DeliveryRow).where(DeliveryRow.due_at <= now).order_by(col(DeliveryRow.due_at))
    rows = session.exec(query.limit(most).with_for_update(skip_locked=True)).all()
    for row in rows:
        row.due_at, row.tries = until, row.tries + 1
    return rows


def drop_due(session: Session, moment: int) -> None:
    session.exec(delete(DeliveryRow).where(col(DeliveryRow.due_at) <= moment))


def settle(session: Session, done: Collection[str], again_at: Mapping[str, int]) -> None:
    if done:
        session.exec(delete(DeliveryRow).where(col(DeliveryRow.id).in_(done)))
    if again_at:
        put_off = update(DeliveryRow).where(col(DeliveryRow.id) == bindparam("delivery"))
        moments = [{"delivery": each, "due_at": moment} for each, moment in again_at.items()]
        session.connection().execute(put_off, moments)
