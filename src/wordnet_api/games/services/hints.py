"""The plays that a player's rack has, in a game with hints."""

from wordnet_api.games.schemas.plays import Plays
from wordnet_api.games.services.games import Viewer
from wordnet_api.games.services.turns import Turns
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.pools import HangUp, Pool
from wordnet_engine import SEARCH_BUDGET


class Hints:
    def __init__(self, turns: Turns, limiter: Limiter, pool: Pool) -> None:
        self._turns = turns
        self._limiter = limiter
        self._pool = pool

    async def check(self, game_id: str, viewer: Viewer) -> None:
        """Refuse as `plays` would, but neither search nor start a clock."""
        await self._turns.view_for_hints(game_id, viewer, foreground=False)

    async def plays(
        self, game_id: str, viewer: Viewer, limit: int, offset: int, count: bool, hang_up: HangUp
    ) -> Plays:
        assert viewer.player_id
        await self._limiter.count("searches", viewer.player_id)
        view = await self._turns.view_for_hints(game_id, viewer, foreground=True)

        def search() -> Plays:
            plays = view.plays(limit, offset, count, budget=SEARCH_BUDGET)
            return Plays.model_validate(plays.as_json())

        return await self._pool.run(viewer.player_id, search, hang_up)
