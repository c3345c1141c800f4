"""The computer's turns."""

import hmac

from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.pools import Pool
from wordnet_api.platform.core.problems import Busy
from wordnet_engine import Action, computer_action

_LEAST_EFFORT = 0.05


class Computer:
    def __init__(self, pool: Pool, clock: Clock) -> None:
        self._pool = pool
        self._clock = clock

    async def take_turn(self, game: HostedGame) -> None:
        """Choose an action for the seat to move, and apply it to this copy of the game."""
        seat = game.mover
        assert seat and seat.level
        view, level = game.state.view(seat.number), seat.level.value
        # The deal's own seed would give away every rack.
        seed = hmac.digest(game.seed.encode(), b"computer", "sha256").hex()

        def think() -> Action:
            # A seeded game has to repeat, so only the others think less when turns are queueing.
            load = 1 if game.options.seeded else max(1, self._pool.load)
            return computer_action(view, level, seed, max(_LEAST_EFFORT, 1 / load))

        try:
            action = await self._pool.run(game.players[0].id, think)
            game.act(seat, action, self._clock.now())
        except Busy:
            raise
        except Exception:
            # The same position would fail again, and then nobody could even resign.
            log.exception("the computer found no legal action, so it passes", game=game.id)
            game.act(seat, Action("pass"), self._clock.now())
