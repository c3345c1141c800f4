"""Counting moves on all nodes. Each keeps a tally in memory, and stores it now and then."""

import asyncio
from collections import Counter
from contextlib import suppress

from sqlmodel import func, select

from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.model.choices import EventType
from wordnet_api.hosting.admin.tables import MoveCountRow
from wordnet_api.platform.core.clock import MINUTE, SECOND, Clock
from wordnet_api.platform.core.ids import sortable_id
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace
from wordnet_api.platform.database.expiry import drop_expired
from wordnet_api.platform.database.inserts import add_row
from wordnet_api.platform.database.session import Session

_SAVE_EVERY_SECONDS = 5
_MOVES = frozenset({EventType.PLAY, EventType.PASS, EventType.EXCHANGE, EventType.CHALLENGE})


class Pace:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._unsaved: Counter[int] = Counter()  # by the second
        self._saving = asyncio.Lock()  # a tally on its way is in neither place, or in both

    def note(self, session: Session, change: GameChanged) -> None:
        for event in change.events:
            if event.type in _MOVES:
                session.after_commit(self._count)

    async def moves_in_the_last_minute(self) -> int:
        since = self._clock.now() - MINUTE
        query = select(func.sum(MoveCountRow.moves)).where(MoveCountRow.at > since)
        async with self._saving:
            stored = await self._db.read(lambda session: session.exec(query).one())
            return (stored or 0) + sum(moves for at, moves in self._unsaved.items() if at > since)

    async def save(self) -> None:
        """A tally that cannot be stored is dropped. It would soon be out of date."""
        async with self._saving:
            unsaved, self._unsaved = self._unsaved, Counter()
            if unsaved:
                with suppress(Busy, LostRace):
                    await self._db.write(_add, unsaved)
                    await drop_expired(self._db, MoveCountRow.at, self._clock.now() - MINUTE)

    async def run(self) -> None:
        """Save until cancelled."""
        while True:
            await asyncio.sleep(_SAVE_EVERY_SECONDS)
            try:
                await self.save()
            except Exception:
                log.exception("saving the count of moves failed")

    def _count(self) -> None:
        self._unsaved[self._clock.now() // SECOND * SECOND] += 1


def _add(session: Session, tally: Counter[int]) -> None:
    for at, moves in tally.items():
        add_row(session, MoveCountRow, id=sortable_id(at), at=at, moves=moves)
