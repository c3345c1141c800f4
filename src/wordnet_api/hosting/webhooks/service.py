"""Deliveries are stored with their feed entry and posted later, so no move waits for one."""

import asyncio
from collections.abc import Awaitable, Iterable, Sequence

import httpx

from wordnet_api.community.feed.writer import FeedGrew
from wordnet_api.hosting.outbox.courier import Courier, Failure
from wordnet_api.hosting.webhooks import store
from wordnet_api.hosting.webhooks.posting import Gone, Receiver
from wordnet_api.hosting.webhooks.tables import DeliveryRow
from wordnet_api.people.players import store as player_store
from wordnet_api.platform.core.clock import SECOND, Clock
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_GONE = (
    "The webhook's receiver answered 410 Gone, so nothing more is posted to it. Restart the "
    "server to try again. Deliveries are kept for a day."
)


class Webhooks(Courier[DeliveryRow]):
    name = "webhooks"
    at_once = 50
    claimed_for = 19 * SECOND

    def __init__(self, db: Database, clock: Clock, url: str, secret: str) -> None:
        super().__init__(db, clock, DeliveryRow)
        self._receiver = Receiver(url, secret)

    def enqueue(self, session: Session, event: FeedGrew) -> None:
        store.add_newest_entry(session, event.player_id, self._clock.now())
        session.after_commit(self.wake)

    async def run(self) -> None:
        async with await asyncio.to_thread(httpx.AsyncClient, timeout=None) as self._http:
            await super().run()

    async def _attempts(self, rows: Sequence[DeliveryRow]) -> Iterable[Awaitable[Failure | None]]:
        known_as = await self._db.read(player_store.external_ids, {row.player_id for row in rows})
        return (self._post(row, known_as.get(row.player_id)) for row in rows)

    async def _post(self, row: DeliveryRow, external_id: str | None) -> Failure | None:
        try:
            return await self._receiver.post(self._http, row, external_id)
        except Gone:
            if not self._has_given_up:
                self._has_given_up, self.warnings = True, [_GONE]
                log.warning(_GONE)
            return Failure("the receiver answered 410")
