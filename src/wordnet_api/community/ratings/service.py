"""Reading ratings."""

import struct

from wordnet_api.community.pools import RATED_POOLS
from wordnet_api.community.ratings import schemas, store
from wordnet_api.community.ratings.tables import RatingRow
from wordnet_api.people.players.schemas import RankedPlayer
from wordnet_api.people.players.tables import PlayerRow
from wordnet_api.platform.core.clock import Clock, timestamp
from wordnet_api.platform.core.paging import cut_page
from wordnet_api.platform.core.problems import NotFound
from wordnet_api.platform.core.schemas import from_row
from wordnet_api.platform.database.database import Database

LEADERBOARD_CURSOR = r"^[0-9]{1,9}-[0-9a-f]{16}-[0-9a-f]{16}$"
"""The last rank on the page before, that player's exact skill, and their id."""


class Ratings:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    async def history(
        self, player_id: str, pool: str, cursor: str | None, limit: int
    ) -> schemas.RatingHistory:
        after = int(cursor or 0)
        found = await self._db.read(store.history, player_id, _known(pool), after, limit + 1)
        rows, next_cursor = cut_page(found, limit, lambda row: str(row.number))
        points = [
            schemas.RatingPoint(game_id=row.game_id, at=timestamp(row.at), rating=row.rating)
            for row in rows
        ]
        return schemas.RatingHistory(history=points, next_cursor=next_cursor)

    async def leaderboard(
        self, pool: str, board: schemas.Board, cursor: str | None, limit: int
    ) -> schemas.Leaderboard:
        above, below, now = 0, None, self._clock.now()
        if cursor:
            rank, mu, player_id = cursor.split("-")
            above, below = int(rank), (struct.unpack("!d", bytes.fromhex(mu))[0], player_id)
        found = await self._db.read(store.leaders, _known(pool), board, below, limit + 1, now)

        def cursor_of(last: tuple[RatingRow, PlayerRow]) -> str:
            return f"{above + limit}-{struct.pack('!d', last[0].mu).hex()}-{last[1].id}"

        rows, next_cursor = cut_page(found, limit, cursor_of)
        rankings = [
            schemas.Ranking(
                rank=rank,
                player=from_row(RankedPlayer, player),
                rating=row.skill.rating,
                games=row.games,
            )
            for rank, (row, player) in enumerate(rows, above + 1)
        ]
        return schemas.Leaderboard(players=rankings, next_cursor=next_cursor)

    async def unlist_inactive(self) -> None:
        """Leaderboards skip them anyway. This keeps that skipping short."""
        if await self._db.read(store.any_inactive, self._clock.now()):
            await self._db.write(store.unlist_inactive, self._clock.now())


def shown(row: RatingRow) -> schemas.Rating:
    return schemas.Rating(
        pool=row.pool,
        rating=row.skill.rating,
        deviation=row.skill.deviation,
        games=row.games,
        provisional=row.provisional,
    )


def _known(pool: str) -> str:
    if pool not in RATED_POOLS:
        raise NotFound(f"There is no such pool. There are {', '.join(RATED_POOLS)}.")
    return pool
