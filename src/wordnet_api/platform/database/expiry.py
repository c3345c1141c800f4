"""Removing the rows of a table whose time is up, a few at a time."""

from typing import Any

from sqlmodel import delete, select

from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_AT_ONCE = 1000


async def drop_expired(db: Database, moment: Any, now: int) -> None:
    """`moment` is an indexed column, which says until when each row is kept."""

    def last_of_a_batch(session: Session) -> int | None:
        oldest = select(moment).where(moment <= now).order_by(moment).limit(_AT_ONCE)
        return max(session.exec(oldest), default=None)

    def drop(session: Session, last: int) -> None:
        session.exec(delete(moment.class_).where(moment <= last))

    while (last := await db.read(last_of_a_batch)) is not None:
        await db.write(drop, last)
