"""Doing what a game is due: timeouts, expiries, and the computer's turns.

Deadlines are stored, not scheduled. Whoever finds that one has passed has it settled here.
"""

import asyncio
from collections.abc import Iterable

from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.services.commit import GameCommit
from wordnet_api.games.services.computer import Computer
from wordnet_api.games.store import finding, loading
from wordnet_api.lexicons.service import Lexicons
from wordnet_api.people.presence.service import Presence
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.hub import Hub
from wordnet_api.platform.core.problems import Problem
from wordnet_api.platform.core.single_flight import SingleFlight
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace, retrying
from wordnet_api.timekeeping.outage import Outage
from wordnet_api.timekeeping.service import Timekeeper

_SWEEP_BATCH = 32


class Settler:
    """One task for each game in each process. Between processes, the game's version decides."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        commit: GameCommit,
        lexicons: Lexicons,
        computer: Computer,
        timekeeper: Timekeeper,
        presence: Presence,
        hub: Hub,
    ) -> None:
        self._db = db
        self._clock = clock
        self._commit = commit
        self._lexicons = lexicons
        self._computer = computer
        self._timekeeper = timekeeper
        self._presence = presence
        self._hub = hub
        self._tasks: SingleFlight[bool] = SingleFlight()

    async def close(self) -> None:
        await self._tasks.close()

    def is_settling(self, game_id: str) -> bool:
        return game_id in self._tasks

    def start(self, game_id: str) -> asyncio.Task[bool]:
        """Settle a game in the background."""
        return self._tasks.start(game_id, lambda: self._settle(game_id))

    async def settle(self, game_id: str) -> bool:
        """It runs to its end, even if the caller hangs up.

        Returns False, in a command only, if an outage in progress may give the deadline back.
        """
        return await asyncio.shield(self.start(game_id))

    async def settle_for_list(self, game_ids: Iterable[str]) -> None:
        """One game with a fault must not hide the others. Its fault has been logged."""
        for result in await asyncio.gather(*map(self.settle, game_ids), return_exceptions=True):
            if isinstance(result, Problem):
                raise result

    async def settle_all_due(self) -> tuple[int, int]:
        """Returns how many games were settled, and how many could not be."""
        now, settled, left, failed = self._clock.now(), 0, 0, 0
        # A game that is not settled stays at the head of the index, so the next batch skips it.
        while batch := await self._db.read(finding.due, now, _SWEEP_BATCH, skip=left):
            results = await asyncio.gather(*map(self.settle, batch), return_exceptions=True)
            settled += results.count(True)
            left += len(batch) - results.count(True)
            failed += sum(isinstance(result, BaseException) for result in results)
        return settled, failed

    async def _settle(self, game_id: str) -> bool:
        # Only what is due by now. With short turns, more would always be falling due.
        until, changed = self._clock.now(), asyncio.Event()

        async def attempt() -> bool:
            changed.clear()
            game = await self._db.read(loading.by_id, game_id)
            while game and game.needs_settling(until):
                if not await self._take_step(game, until, changed):
                    return False
            return True

        with self._hub.listen(game_id, changed.set):
            return await retrying(attempt)

    async def _take_step(self, game: HostedGame, until: int, changed: asyncio.Event) -> bool:
        """Commit what is due up to the computer's next turn, or else that turn."""
        if game.needs_host_online and game.status is Status.WAITING:
            game.wait_until(await self._presence.online_until(game.players[0].id))
        if game.deadline is not None and game.deadline <= until:
            await self._allow_grace(game.deadline, changed)
        horizon = min(until, self._clock.now() - self._clock.grace)
        outages: list[Outage] = []
        if game.options.shared and game.deadline is not None:
            horizon = await self._timekeeper.clear_until(horizon)
            outages = await self._timekeeper.outages_since(game.updated_at)
        if game.status is Status.ACTIVE:
            game.use_words(await self._lexicons.get(game.lexicon_id))
        game.catch_up(self._clock.now(), horizon, outages)
        if not game.changed and game.computer_to_move:
            await self._computer.take_turn(game)
        if not game.changed and game.is_due(until):
            return False
        await self._commit.save(game)
        return True

    async def _allow_grace(self, deadline: int, changed: asyncio.Event) -> None:
        """Let an action that arrived in time commit first, on whichever node it is."""
        if self._clock.now() < deadline + self._clock.grace:
            call_off = self._clock.alarm(deadline + self._clock.grace, changed.set)
            try:
                await changed.wait()
            finally:
                call_off()
            raise LostRace  # or may have: either way, read the game again
