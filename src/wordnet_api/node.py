"""All that one server process holds. None of it is game state, so any node can serve anyone."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from wordnet_api.core.cache import Recent
from wordnet_api.core.clock import Clock
from wordnet_api.core.flights import Flights
from wordnet_api.core.hub import Hub
from wordnet_api.core.limiter import Limiter
from wordnet_api.core.overload import Overload
from wordnet_api.core.pools import Pool
from wordnet_api.core.problems import Busy
from wordnet_api.core.settings import Settings
from wordnet_api.database.base import Database
from wordnet_api.database.migrate import migrate
from wordnet_api.database.sqlite import SQLite, file_of
from wordnet_engine import Lexicon


class Node:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self.settings = settings
        self.clock = clock
        self.limiter = Limiter(settings)
        self.hub = Hub(settings, self.limiter)
        self.db = self._database()
        self._overload = Overload(settings.max_lag_seconds)
        # Apart, so that no amount of analysis can hold up a computer's turn or a sign-in.
        self.search = Pool("search", settings.search_threads, settings.search_queue)
        self.computer = Pool("computer", settings.search_threads, 4 * settings.search_queue)
        self.passwords = Pool("passwords", 2, 64)
        self.lexicons: Recent[Lexicon] = Recent(8)
        self.loading: Flights[Lexicon] = Flights()
        self.settling: Flights[None] = Flights()
        self.reviewing: Flights[str] = Flights()

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Node"]:
        await migrate(self.settings.database_url)
        await self.db.open()
        try:
            yield self
        finally:
            for flights in (self.settling, self.reviewing, self.loading):
                await flights.close()
            for pool in (self.search, self.computer, self.passwords):
                pool.close()
            await self.db.close()

    def refuse_if_overloaded(self) -> None:
        """Half of the database's queue is kept for requests that have begun, so that they end."""
        if 2 * self.db.backlog >= self.settings.database_queue or not self._overload.admit():
            raise Busy("The server has more requests than it can answer in good time.")

    def _database(self) -> Database:
        url, queue = self.settings.database_url, self.settings.database_queue
        if url.startswith("sqlite"):
            return SQLite(file_of(url), queue, self.hub.wake)
        from wordnet_api.database.postgres import PostgreSQL  # slow to import

        return PostgreSQL(url, self.settings.database_connections, queue, self.hub.wake)
