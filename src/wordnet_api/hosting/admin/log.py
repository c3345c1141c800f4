"""Who did what, when and why. Each entry is written in the transaction that does the deed."""

from collections.abc import Sequence
from typing import Any

from sqlmodel import col, select

from wordnet_api.hosting.admin.choices import SANCTIONS, Deed
from wordnet_api.hosting.admin.schemas.log import LogEntry, LogPage
from wordnet_api.hosting.admin.staff import Actor
from wordnet_api.hosting.admin.tables import LogRow
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.schemas import LARGEST_NUMBER, from_row
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session


class StaffLog:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    def add(self, session: Session, actor: Actor, deed: Deed, **facts: Any) -> None:
        session.add(LogRow(at=self._clock.now(), actor_id=actor.id, action=deed, **facts))

    async def page(
        self,
        reader: Actor,
        player_id: str | None,
        actor_id: str | None,
        cursor: str | None,
        limit: int,
    ) -> LogPage:
        # The note on a report could give its maker away.
        wanted: list[Any] = [
            (col(LogRow.action) != Deed.CLOSE_REPORT) | (col(LogRow.player_id) != reader.id)
        ]
        wanted += [col(LogRow.player_id) == player_id] if player_id else []
        wanted += [col(LogRow.actor_id) == actor_id] if actor_id else []
        found = await self._db.read(_newest, wanted, int(cursor or LARGEST_NUMBER), limit + 1)
        entries, next_cursor = cut_page(found, limit, lambda entry: str(entry.id))
        return LogPage(entries=entries, next_cursor=next_cursor)


def sanctions(session: Session, player_id: str, most: int) -> list[LogEntry]:
    theirs = [LogRow.player_id == player_id, col(LogRow.action).in_(SANCTIONS)]
    return _newest(session, theirs, LARGEST_NUMBER, most)


def _newest(session: Session, wanted: Sequence[Any], before: int, most: int) -> list[LogEntry]:
    query = select(LogRow).where(col(LogRow.id) < before, *wanted).order_by(col(LogRow.id).desc())
    return [from_row(LogEntry, row) for row in session.exec(query.limit(most))]
