"""Following a game's events, or a player's list of games."""

import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.routes.dependencies import GameRequest
from wordnet_api.games.schemas.games import GameList
from wordnet_api.games.services.deadlines import Deadlines
from wordnet_api.games.services.games import Games, Viewer
from wordnet_api.games.services.settling import Settler
from wordnet_api.games.store import history, inbox
from wordnet_api.people.presence.service import Presence
from wordnet_api.platform.core.clock import SECOND, Clock
from wordnet_api.platform.core.ids import same_secret
from wordnet_api.platform.core.schemas import LARGEST_NUMBER
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.errors import LostRace
from wordnet_api.platform.http.streams import Batch
from wordnet_api.platform.http.waiting import Access, Waiter, Waiting

MOST_EVENTS = 1000


class Following:
    """Whoever follows a game has its deadlines settled as they fall, sweeper or no sweeper."""

    def __init__(
        self,
        db: Database,
        clock: Clock,
        games: Games,
        settler: Settler,
        presence: Presence,
        tournaments: Deadlines,
    ) -> None:
        self._db = db
        self._clock = clock
        self._games = games
        self._settler = settler
        self._presence = presence
        self._tournaments = tournaments

    @contextmanager
    def online(self, waiting: Waiting, player_id: str, access: Access) -> Iterator[Waiter]:
        """Wait for whatever concerns a player, who is online meanwhile."""
        with waiting.on(player_id, player_id, access) as waiter, self._presence.holding(player_id):
            yield waiter

    def at_game(
        self, waiting: Waiting, game: HostedGame, request: GameRequest, key: str | None
    ) -> AbstractContextManager[Waiter]:
        """Wait for a game's events. One of its own players is online meanwhile."""
        caller, has_key = request.caller, same_secret(key, game.watch_key)
        access = request.credentials.access(caller) if caller and not has_key else None
        wait = waiting.on(game.id, request.client, access)
        return (
            self._holding(wait, caller.player.id)
            if caller and game.seat_of(caller.player.id)
            else wait
        )

    @contextmanager
    def _holding(self, wait: AbstractContextManager[Waiter], player_id: str) -> Iterator[Waiter]:
        with wait as waiter, self._presence.holding(player_id):
            yield waiter

    async def open_game(self, game_id: str, viewer: Viewer) -> HostedGame:
        """Check access and settle what is due, but do not wait for a computer that is thinking."""
        game = await self._games.load(game_id, viewer)
        if game.computer_to_move and self._settler.is_settling(game_id):
            with suppress(LostRace):
                return await self._games.note_contact(game, viewer)
        else:
            viewer.preloaded = game
        return await self._games.current(game_id, viewer)

    async def events(self, game_id: str, after: int) -> Batch:
        until = min(after + MOST_EVENTS, LARGEST_NUMBER)
        news = await self._db.read(history.news, game_id, after, until)
        read_again_at = self._settle_when_overdue(game_id, news.overdue_at)
        return Batch(news.events, news.last_event > until, news.status.is_over, read_again_at)

    async def watch_deadlines(self, player_id: str) -> int | None:
        """Returns when to call this again, to settle the next of the player's games."""
        moments = [await self._tournaments.watch(player_id)]
        for game_id, _, overdue_at in await self._db.read(inbox.next_due, player_id, 1):
            moments.append(self._settle_when_overdue(game_id, overdue_at))
        return min([moment for moment in moments if moment is not None], default=None)

    async def wait_for_games(
        self,
        waiter: Waiter,
        player_id: str,
        read_page: Callable[[], Awaitable[GameList]],
        seconds: float,
    ) -> GameList:
        give_up = time.monotonic() + seconds
        while True:
            page = await read_page()
            if page.games or waiter.done:
                return page
            alarm_at = await self.watch_deadlines(player_id)
            if not await waiter.sleep(give_up - time.monotonic(), alarm_at):
                return page
            await waiter.check_access()

    def _settle_when_overdue(self, game_id: str, overdue_at: int | None) -> int | None:
        now = self._clock.now()
        if overdue_at is None or overdue_at > now:
            return overdue_at
        self._settler.start(game_id)
        return now + SECOND  # to try again, should that fail
