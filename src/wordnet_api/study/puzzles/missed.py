"""Puzzles from the turns of a player's own game where they missed most."""

from functools import partial

from wordnet_api.games.services.games import Viewer
from wordnet_api.games.services.records import Records
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.pools import HangUp
from wordnet_api.platform.database.database import Database
from wordnet_api.study.puzzles import present, schemas, store
from wordnet_api.study.puzzles.workshop import Workshop
from wordnet_engine import REVIEW_BUDGET


class MissedPlays:
    def __init__(
        self, db: Database, records: Records, workshop: Workshop, limiter: Limiter
    ) -> None:
        self._db = db
        self._records = records
        self._workshop = workshop
        self._limiter = limiter

    async def puzzles(self, game_id: str, player_id: str, hang_up: HangUp) -> schemas.PuzzleList:
        game = await self._records.finished(game_id, Viewer(player_id))
        seat = game.seat_of(player_id)
        assert seat, "without a key, only a player sees the game"
        found = await self._db.read(store.of_seat, game.id, seat.number, player_id)
        if not found:
            await self._limiter.count("searches", player_id)
            record = await self._records.replay(game, player_id, hang_up)
            await self._workshop.make(
                player_id,
                game.lexicon_id,
                partial(record.puzzles, seat=seat.number, budget=REVIEW_BUDGET),
                game_id=game.id,
            )
            found = await self._db.read(store.of_seat, game.id, seat.number, player_id)
        tiles = game.state.tile_set
        return schemas.PuzzleList(puzzles=[present.puzzle(*met, tiles) for met in found])
