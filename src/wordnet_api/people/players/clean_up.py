"""What the sweeper removes: sessions that have expired, and guests who never played."""

from collections.abc import Sequence

from wordnet_api.people.players import store
from wordnet_api.people.players.events import GuestIdle
from wordnet_api.platform.core.clock import DAY, Clock
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_BATCH = 50


class CleanUp:
    """Each method returns how many it removed."""

    def __init__(self, db: Database, clock: Clock, bus: Bus, settings: Settings) -> None:
        self._db = db
        self._clock = clock
        self._bus = bus
        self._guest_patience = round(settings.idle_guest_days * DAY)

    async def remove_expired_sessions(self) -> int:
        now, removed = self._clock.now(), 0
        while batch := await self._db.read(store.expired_sessions, now, _BATCH):
            removed += await self._db.write(store.end_expired_sessions, batch, now)
        return removed

    async def remove_idle_guests(self) -> int:
        now, removed = self._clock.now(), 0
        while batch := await self._db.read(store.guests_to_review, now, _BATCH):
            removed += await self._db.write(self._review, batch, now)
        return removed

    def _review(self, session: Session, guest_ids: Sequence[str], now: int) -> int:
        removed = 0
        for guest in store.lock(session, guest_ids).values():
            if guest.review_at is None:  # they have registered meanwhile
                continue
            idle_at = (store.last_used(session, guest.id) or 0) + self._guest_patience
            self._bus.publish(session, idle := GuestIdle(guest.id))
            if idle.is_needed:
                guest.review_at = None
            elif idle_at > now:
                guest.review_at = idle_at
            else:
                session.delete(guest)
                removed += 1
        return removed
