"""Reading and closing reports. Nobody sees one that is about themselves."""

from typing import Any

from sqlalchemy import ColumnElement
from sqlalchemy.orm import aliased
from sqlmodel import col, func, select

from wordnet_api.hosting.admin.choices import Deed
from wordnet_api.hosting.admin.log import StaffLog
from wordnet_api.hosting.admin.schemas.reports import QueuedReport, ReportList
from wordnet_api.hosting.admin.staff import Actor, take_charge
from wordnet_api.hosting.reports.schemas import ReportStatus
from wordnet_api.hosting.reports.tables import ReportRow
from wordnet_api.people.players.player import Role
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.ids import is_sortable_id
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.problems import Forbidden, NotFound
from wordnet_api.platform.core.schemas import from_row
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.session import Session

_ABOVE_EVERY_ID = "z"


class ReportQueue:
    def __init__(self, db: Database, clock: Clock, log: StaffLog) -> None:
        self._db = db
        self._clock = clock
        self._log = log

    async def page(
        self, actor: Actor, status: ReportStatus | None, cursor: str | None, limit: int
    ) -> ReportList:
        wanted = [ReportRow.id < (cursor or _ABOVE_EVERY_ID)]
        wanted += [ReportRow.status == status] if status else []
        found = await self._db.read(_newest, actor, limit + 1, *wanted)
        reports, next_cursor = cut_page(found, limit, lambda report: report.id)
        return ReportList(reports=reports, next_cursor=next_cursor)

    async def close(self, actor: Actor, report_id: str, note: str | None) -> QueuedReport:
        """The first to close it has the last word."""

        def close(session: Session) -> QueuedReport:
            take_charge(session, actor)
            row = is_sortable_id(report_id) and session.get(
                ReportRow, report_id, with_for_update=True
            )
            if not row:
                raise NotFound("No report has this id.")
            if not _newest(session, actor, 1, ReportRow.id == row.id):
                raise Forbidden("A report about a member of staff is for an admin other than them.")
            if row.status is ReportStatus.OPEN:
                row.status, row.note = ReportStatus.CLOSED, note
                row.closed_at, row.closed_by = self._clock.now(), actor.id
                facts = {"report_id": row.id, "player_id": row.player_id, "reason": note}
                self._log.add(session, actor, Deed.CLOSE_REPORT, **facts)
            return _newest(session, actor, 1, ReportRow.id == row.id)[0]

        return await retrying(lambda: self._db.write(close))


def about(session: Session, actor: Actor, player_id: str, most: int) -> list[QueuedReport]:
    return _newest(session, actor, most, ReportRow.player_id == player_id)


def count_open(session: Session, actor: Actor) -> int:
    is_open = ReportRow.status == ReportStatus.OPEN
    return session.exec(select(func.count()).where(is_open, _is_for(actor))).one()


def _is_for(actor: Actor) -> ColumnElement[bool]:
    if actor.role is Role.ADMIN:
        return col(ReportRow.player_id) != actor.id
    return _of_player("role", ReportRow.player_id).is_(None)


def _of_player(column: str, player_id: Any) -> ColumnElement[Any]:
    player = aliased(PlayerRow)
    found: ColumnElement[Any] = (
        select(getattr(player, column)).where(player.id == player_id).scalar_subquery()
    )
    return found


def _newest(session: Session, actor: Actor, most: int, *wanted: Any) -> list[QueuedReport]:
    names = _of_player("name", ReportRow.player_id), _of_player("name", ReportRow.reporter_id)
    query = select(ReportRow, *names).where(_is_for(actor), *wanted)
    return [
        from_row(QueuedReport, row, player_name=player, reporter_name=reporter)
        for row, player, reporter in session.exec(
            query.order_by(col(ReportRow.id).desc()).limit(most)
        )
    ]
