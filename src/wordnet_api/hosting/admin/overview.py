"""How the server is doing, over all its nodes."""

from sqlalchemy import distinct, text
from sqlmodel import col, func, select

from wordnet_api.games.store.tables import RUNNING, SeatRow
from wordnet_api.hosting.admin import report_queue
from wordnet_api.hosting.admin.pace import Pace
from wordnet_api.hosting.admin.schemas.server import Overview
from wordnet_api.hosting.admin.staff import Actor
from wordnet_api.hosting.mail.tables import MailRow
from wordnet_api.hosting.operations.warnings import Warnings
from wordnet_api.hosting.outbox.store import count_undelivered
from wordnet_api.hosting.webhooks.tables import DeliveryRow
from wordnet_api.people.presence import store as presence
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session


class Overseer:
    def __init__(self, db: Database, clock: Clock, pace: Pace, warnings: Warnings) -> None:
        self._db = db
        self._clock = clock
        self._pace = pace
        self._warnings = warnings

    async def overview(self, actor: Actor) -> Overview:
        now, read = self._clock.now(), self._db.read
        return Overview(
            players_online=await read(_count_online, now),
            running_games=await read(_count_running),
            moves_per_minute=await self._pace.moves_in_the_last_minute(),
            open_reports=await read(report_queue.count_open, actor),
            undelivered_webhooks=await read(count_undelivered, DeliveryRow, now),
            undelivered_mail=await read(count_undelivered, MailRow, now),
            warnings=self._warnings.current(),
        )


def _count_online(session: Session, now: int) -> int:
    return session.exec(select(func.count()).select_from(presence.all_online(now).subquery())).one()


def _count_running(session: Session) -> int:
    games = select(func.count(distinct(col(SeatRow.game_id))))
    return session.exec(games.where(text(RUNNING), SeatRow.game_id > "")).one()
