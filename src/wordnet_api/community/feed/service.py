"""Reading a feed, from wherever its reader left off."""

from wordnet_api.community.feed import store
from wordnet_api.community.feed.tables import FeedEntryRow
from wordnet_api.games.live.service import MOST_EVENTS, Following
from wordnet_api.games.services.lists import GameLists
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.problems import CursorExpired
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.expiry import drop_expired
from wordnet_api.platform.http.streams import Batch


class Feeds:
    def __init__(self, db: Database, clock: Clock, lists: GameLists, following: Following) -> None:
        self._db = db
        self._clock = clock
        self._lists = lists
        self._following = following

    async def open(self, player_id: str, after: int | None) -> int:
        """Settle what is due, and return where to read from. With no cursor, that is now."""
        after = await self._db.read(store.last_seq, player_id) if after is None else after
        await self._lists.settle_for_player(player_id)
        return after

    async def read(self, player_id: str, after: int, limit: int = MOST_EVENTS) -> Batch:
        now = self._clock.now()
        entries, last_seq = await self._db.read(store.read, player_id, after, limit, now)
        # There are no gaps in `seq`, so anything short of a full run from the cursor is a loss.
        expected = min(limit, last_seq - after)
        if after and (len(entries) != expected or (entries and entries[-1][0] != after + expected)):
            raise CursorExpired
        return Batch(entries, more=bool(entries) and entries[-1][0] < last_seq)

    async def follow(self, player_id: str, after: int, limit: int = MOST_EVENTS) -> Batch:
        """The same, for a reader who will wait, and so has the player's deadlines settled."""
        batch = await self.read(player_id, after, limit)
        return batch._replace(read_again_at=await self._following.watch_deadlines(player_id))

    async def stream(self, player_id: str, after: int) -> Batch:
        """A stream that has lost its place ends, and is told why when it reconnects."""
        try:
            return await self.follow(player_id, after)
        except CursorExpired:
            return Batch([], closed=True)

    async def drop_old_entries(self) -> None:
        await drop_expired(self._db, FeedEntryRow.kept_until, self._clock.now())
