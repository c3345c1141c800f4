"""Blocking and unblocking."""

from wordnet_api.people.blocks import store
from wordnet_api.people.blocks.events import Blocked
from wordnet_api.people.blocks.schemas import Block, BlockList
from wordnet_api.people.blocks.tables import BlockRow
from wordnet_api.people.players import store as player_store
from wordnet_api.platform.core.clock import Clock, timestamp
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.problems import Fault, InvalidRequest, NotFound
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import retrying
from wordnet_api.platform.database.inserts import add_unless_there
from wordnet_api.platform.database.session import Session

_MOST_BLOCKS = 1000


class Blocks:
    def __init__(self, db: Database, clock: Clock, limiter: Limiter, bus: Bus) -> None:
        self._db = db
        self._clock = clock
        self._limiter = limiter
        self._bus = bus

    async def block(self, player_id: str, other_id: str) -> None:
        if other_id == player_id:
            raise InvalidRequest(Fault("path.player_id", "is your own", "your_own"))

        def add(session: Session) -> None:
            if not player_store.by_id(session, other_id):
                raise NotFound("No player has this id.")
            # An offer locks both players too, so it is either refused or seen by the handlers.
            player_store.lock(session, [player_id, other_id])
            held = store.count_others(session, player_id, other_id)
            self._limiter.cap("blocks", held, _MOST_BLOCKS)
            row = BlockRow(player_id=player_id, blocked_id=other_id, created_at=self._clock.now())
            add_unless_there(session, row)
            self._bus.publish(session, Blocked(player_id, other_id))

        await retrying(lambda: self._db.write(add))

    async def unblock(self, player_id: str, other_id: str) -> None:
        if not await self._db.read(player_store.has_existed, other_id):
            raise NotFound("No player has this id. GET /v1/me/blocks gives those of your blocks.")
        await self._db.write(store.remove, player_id, other_id)

    async def of_player(self, player_id: str, cursor: str | None, limit: int) -> BlockList:
        found = [
            Block(player_id=row.blocked_id, name=name, created_at=timestamp(row.created_at))
            for row, name in await self._db.read(store.page, player_id, cursor or "", limit + 1)
        ]
        blocks, next_cursor = cut_page(found, limit, lambda block: block.player_id)
        return BlockList(blocks=blocks, next_cursor=next_cursor)
