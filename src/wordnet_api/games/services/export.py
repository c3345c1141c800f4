"""Games as a stream of lines, each `{game, record}`. Only a page is ever in memory."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

from pydantic_core import to_json
from sqlmodel.sql.expression import SelectOfScalar

from wordnet_api.games.model.choices import Status
from wordnet_api.games.services import present
from wordnet_api.games.services.lists import read_page
from wordnet_api.games.services.records import Records
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.database.database import Database

T = TypeVar("T")
_PAGE = 20
_PATIENCE_SECONDS = 60


class Exports:
    def __init__(self, db: Database, clock: Clock, records: Records, limiter: Limiter) -> None:
        self._db = db
        self._clock = clock
        self._records = records
        self._limiter = limiter

    async def open(
        self, ids: SelectOfScalar[Any], player_id: str | None, client: str
    ) -> AsyncIterator[bytes]:
        """The lines for a query for game ids, newest first. This can still be refused."""
        await self._limiter.count("searches", client)
        return self._lines(ids, player_id, client)

    async def _lines(
        self, ids: SelectOfScalar[Any], player_id: str | None, client: str
    ) -> AsyncIterator[bytes]:
        cursor = None
        while True:
            games, cursor = await patiently(partial(self._db.read, read_page, ids, cursor, _PAGE))
            for game in games:
                replay = partial(self._records.replay, game, client)
                is_finished = game.status is Status.FINISHED
                record = (await patiently(replay)).as_json() if is_finished else None
                summary = present.summary(game, player_id, self._clock.now())
                yield to_json({"game": summary, "record": record}) + b"\n"
            if cursor is None:
                return


async def patiently(work: Callable[[], Awaitable[T]]) -> T:
    """It is too late for a 503. If this does fail, the reply is cut off, which a client notices."""
    for _ in range(_PATIENCE_SECONDS):
        try:
            return await work()
        except Busy:
            await asyncio.sleep(1)
    return await work()
