"""The queries for any queue."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypeVar

from sqlalchemy import bindparam
from sqlmodel import col, delete, func, select, update

from wordnet_api.hosting.outbox.tables import QueuedRow
from wordnet_api.platform.database.session import Session

R = TypeVar("R", bound=QueuedRow)
Queue = type[QueuedRow]


def any_due(session: Session, queue: Queue, now: int) -> bool:
    return session.exec(select(queue.id).where(queue.due_at <= now).limit(1)).first() is not None


def count_undelivered(session: Session, queue: Queue, now: int) -> int:
    """Without what is being kept for later, such as tomorrow's reminder."""
    return session.exec(select(func.count()).where(queue.due_at > 0, queue.created_at <= now)).one()


def claim(session: Session, queue: type[R], now: int, until: int, most: int) -> Sequence[R]:
    """No other node takes these before `until`. If this one dies, they fall due again then."""
    query = select(queue).where(queue.due_at <= now).order_by(col(queue.due_at))
    rows = session.exec(query.limit(most).with_for_update(skip_locked=True)).all()
    for row in rows:
        row.due_at, row.tries = until, row.tries + 1
    return rows


def drop_due(session: Session, queue: Queue, moment: int) -> None:
    session.exec(delete(queue).where(col(queue.due_at) <= moment))


def settle(
    session: Session, queue: Queue, done: Collection[str], again_at: Mapping[str, int]
) -> None:
    if done:  # one with no tries has been queued afresh under the same id
        session.exec(delete(queue).where(col(queue.id).in_(done), col(queue.tries) > 0))
    if again_at:
        put_off = update(queue).where(col(queue.id) == bindparam("queued"))
        moments = [{"queued": each, "due_at": moment} for each, moment in again_at.items()]
        session.connection().execute(put_off, moments)
