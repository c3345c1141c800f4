"""A finished game's record and review."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from cachetools import LRUCache
from pydantic_core import from_json, to_json

from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.model.new_game import deal
from wordnet_api.games.services.games import Games, Viewer
from wordnet_api.games.store import history
from wordnet_api.games.store.tables import EventRow, ReviewRow
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.pools import HangUp, HungUp, Pool
from wordnet_api.platform.core.problems import GameNotFinished, OverBudget
from wordnet_api.platform.core.single_flight import SingleFlight
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import BrokenConstraint
from wordnet_api.platform.database.session import Session
from wordnet_engine import REVIEW_BUDGET, Action, Lexicon, Record, TooComplex

# A stored review of any other version is computed again when it is next asked for.
_REVIEW_VERSION = 3
_UP_TO_DATE = f'{{"version":{_REVIEW_VERSION},'


class Records:
    """`client` is whose rate and share of the pool the work counts against."""

    def __init__(
        self, db: Database, games: Games, lexicons: Lexicons, limiter: Limiter, pool: Pool
    ) -> None:
        self._db = db
        self._games = games
        self._lexicons = lexicons
        self._limiter = limiter
        self._pool = pool
        self._reviewing: SingleFlight[str] = SingleFlight()
        self._refusals: LRUCache[str, str] = LRUCache(1000)  # finding one takes a whole budget

    async def close(self) -> None:
        await self._reviewing.close()

    async def record(self, game_id: str, viewer: Viewer, client: str, hang_up: HangUp) -> Record:
        game = await self.finished(game_id, viewer)
        await self._limiter.count("searches", client)
        return await self.replay(game, client, hang_up)

    async def replay(self, game: HostedGame, client: str, hang_up: HangUp | None = None) -> Record:
        lexicon = await self._lexicons.get(game.lexicon_id)
        log = await self._db.read(history.log, game.id)
        return await self._pool.run(client, lambda: _record_of(game, lexicon, log), hang_up)

    async def review(self, game_id: str, viewer: Viewer, client: str, hang_up: HangUp) -> str:
        """The review as JSON. It is computed for the first who asks, and then stored."""
        game = await self.finished(game_id, viewer)
        compute = partial(self._find_or_compute, game, client, hang_up)
        while not hang_up.done():
            with suppress(HungUp):  # the first who asked has gone, but this caller may not have
                return await self._reviewing.join(game_id, compute)
        raise HungUp

    async def _find_or_compute(self, game: HostedGame, client: str, hang_up: HangUp) -> str:
        stored = await self._db.read(history.review, game.id)
        if stored and stored.startswith(_UP_TO_DATE):
            return stored
        if refusal := self._refusals.get(game.id):
            raise OverBudget(refusal)
        await self._limiter.count("searches", client)
        record = await self.replay(game, client, hang_up)
        lexicon = await self._lexicons.get(game.lexicon_id)

        def compute() -> str:
            review = record.review(lexicon, budget=REVIEW_BUDGET)
            return to_json({"version": _REVIEW_VERSION} | review).decode()

        try:
            body = await self._pool.run(client, compute, hang_up)
        except TooComplex as error:
            self._refusals[game.id] = str(error)
            raise OverBudget(str(error)) from None
        try:
            await self._db.write(Session.merge, ReviewRow(game_id=game.id, body=body))
        except BrokenConstraint as error:
            if not error.involves("reviews"):  # else another node has stored the same thing
                raise
        return body

    async def finished(self, game_id: str, viewer: Viewer) -> HostedGame:
        game = await self._games.current(game_id, viewer)
        if game.status is not Status.FINISHED:
            raise GameNotFinished(f"The game is {game.status}. Only a finished one has a record.")
        return game


def _record_of(game: HostedGame, lexicon: Lexicon, log: Sequence[EventRow]) -> Record:
    moves = [
        (row.seat, Action.from_json(from_json(row.action)))
        for row in log
        if row.action and row.seat is not None
    ]
    return Record.of(deal(game.rules.id, game.options, game.seed, lexicon), moves)
