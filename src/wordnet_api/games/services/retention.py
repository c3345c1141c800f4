"""Removing old games, where the operator has asked for that."""

import asyncio
import time

from sqlalchemy import text
from sqlmodel import col, delete, select, update

from wordnet_api.games.store import finding
from wordnet_api.games.store.tables import REMOVABLE, GameRow
from wordnet_api.platform.core.clock import DAY, Clock
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_BATCH = 20
_PAUSE_SECONDS = 0.01
_LONGEST_SECONDS = 5  # after which a sweep's other work comes first


class Retention:
    def __init__(self, db: Database, clock: Clock, settings: Settings) -> None:
        self._db = db
        self._clock = clock
        self._days = settings.keep_games_days

    async def remove_old_games(self) -> None:
        if self._days is None:
            return
        ended_by, removed = self._clock.now() - round(self._days * DAY), 0
        stop_at = time.monotonic() + _LONGEST_SECONDS
        while time.monotonic() < stop_at and (batch := await self._db.read(_oldest, ended_by)):
            await self._db.write(_remove, batch)
            removed += len(batch)
            await asyncio.sleep(_PAUSE_SECONDS)
        if removed:
            log.info("removed old games", count=removed)


def _oldest(session: Session, ended_by: int) -> dict[str, str | None]:
    """Each game's id, and that of the game of which it is a rematch."""
    old = select(GameRow.id, GameRow.rematch_of).where(
        text(REMOVABLE), GameRow.updated_at < ended_by
    )
    return dict(session.exec(old.order_by(col(GameRow.updated_at)).limit(_BATCH)).all())


def _remove(session: Session, games: dict[str, str | None]) -> None:
    """Seats, events, reviews and messages go with them. A game that stays can be rematched anew."""
    originals = [original for original in games.values() if original]
    finding.lock(session, [*games, *originals])
    session.exec(delete(GameRow).where(col(GameRow.id).in_(games)))
    if originals:
        linked = col(GameRow.id).in_(originals), col(GameRow.rematch_id).in_(games)
        change = update(GameRow).where(*linked)
        session.exec(change.values(rematch_id=None, version=GameRow.version + 1))
