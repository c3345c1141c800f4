"""Every server commits a heartbeat, so that a gap between two beats is an outage."""

import asyncio
from contextlib import suppress

from wordnet_api.platform.core.clock import SECOND, Clock
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.core.single_flight import SingleFlight
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace
from wordnet_api.platform.database.session import Session
from wordnet_api.timekeeping import store
from wordnet_api.timekeeping.outage import Outage
from wordnet_api.timekeeping.tables import OutageRow

_BEATS_IN_THRESHOLD = 10
_LONGEST_PAUSE_SECONDS = 60


class Timekeeper:
    def __init__(self, db: Database, clock: Clock, bus: Bus, settings: Settings) -> None:
        self._db = db
        self._clock = clock
        self._threshold = round(settings.outage_seconds * SECOND)
        self._bus = bus
        self._beating: SingleFlight[None] = SingleFlight()
        self._serving = False
        self._last_beat = 0

    async def close(self) -> None:
        await self._beating.close()

    async def set_clock(self) -> None:
        """Take the time from the database, which is the one clock that all nodes share."""

        def ask(session: Session) -> None:
            asked_at = self._clock.now()
            if (told := store.database_time(session)) is not None:
                self._clock.agree_with(told, asked_at)

        await self._db.read(ask)

    async def start_serving(self) -> None:
        """The first beat ends any outage. A command never beats, since nobody can play on it."""
        self._serving = True
        with suppress(Busy, LostRace):  # a server whose disk is full can still be read
            if self._threshold:
                await self.beat()
            else:  # or turning outages on again would give back all the time since
                await self._db.write(store.forget_heartbeat)

    async def run(self) -> None:
        """Beat, and keep the clock right, until cancelled."""
        pause = self._threshold / SECOND / _BEATS_IN_THRESHOLD or _LONGEST_PAUSE_SECONDS
        while True:
            await asyncio.sleep(min(pause, _LONGEST_PAUSE_SECONDS))
            try:
                await (self.beat() if self._threshold else self.set_clock())
            except (Busy, LostRace):
                pass  # if this goes on, the next beat that works will find an outage
            except Exception:
                log.exception("the heartbeat failed")

    async def beat(self) -> None:
        await self._beating.join("heartbeat", self._beat)

    async def clear_until(self, moment: int) -> int:
        """The latest moment, up to this one, that no unrecorded outage can give time back to.

        A server beats if it has to, and so always returns `moment`.
        """
        if not self._threshold:
            return moment
        if not self._serving:
            last_beat = await self._db.read(store.last_beat)
            return moment if last_beat is None else min(moment, last_beat)
        while self._last_beat < min(moment, self._clock.now()):
            await self.beat()
        return moment

    async def notice_outage(self) -> None:
        """Record an outage that has just ended, if the next beat has yet to."""
        await self.clear_until(self._clock.now() - self._threshold)

    async def outages_since(self, moment: int) -> list[Outage]:
        """Those that ended after it, oldest first."""
        return await self._db.read(store.outages_since, moment)

    async def _beat(self) -> None:
        await self.set_clock()  # first, so that a jump of this machine's clock is no outage
        self._last_beat = await self._db.write(self._write_beat)

    def _write_beat(self, session: Session) -> int:
        heartbeat = store.lock_heartbeat(session, self._clock.now())
        now = max(heartbeat.at, self._clock.now())  # read again, since the lock can take long
        if (outage := Outage(heartbeat.at, now)).length > self._threshold:
            session.add(OutageRow(**outage._asdict()))
            self._bus.publish(session, outage)
            seconds = outage.length / SECOND
            session.after_commit(lambda: log.warning("an outage has ended", seconds=seconds))
        heartbeat.at = now
        return now
