"""What takes more than one request: paging, the event stream, and the loops that bots run."""

from asyncio import sleep
from collections.abc import AsyncGenerator, AsyncIterator
from typing import NoReturn

from wordnet_client import _wire
from wordnet_client._async.routes import AsyncRoutes
from wordnet_client._retries import Backoff
from wordnet_client._turns import ENDINGS, AsyncChooser, action_for, deadline, is_my_turn
from wordnet_client._wire import Call
from wordnet_client.errors import WordNetError
from wordnet_client.models import Event, Game, GameSummary

_PAGE = 100
_POLL_SECONDS = 30
_IDLE_SECONDS = 1


class AsyncClient(AsyncRoutes):
    """A connection to one Word Net server, as one player."""

    async def sign_out(self) -> None:
        """End this session or token, and forget it. A guest cannot get back in."""
        await super().sign_out()
        self.token = None

    async def delete_me(self) -> None:
        """Delete this player for good, resigning their games, and forget the token."""
        await super().delete_me()
        self.token = None

    async def iter_games(
        self, *, status: str | None = None, my_turn: bool = False, wait: float | None = None
    ) -> AsyncIterator[GameSummary]:
        """All your games, newest first. If there are none, wait `wait` seconds for one."""
        page = await self.list_games(status=status, my_turn=my_turn, wait=wait, limit=_PAGE)
        while True:
            for game in page.games:
                yield game
            if not (cursor := page.next_cursor):
                return
            page = await self.list_games(status=status, my_turn=my_turn, cursor=cursor, limit=_PAGE)

    async def iter_lobby(self) -> AsyncIterator[GameSummary]:
        """All the games with an open seat, newest first."""
        cursor = None
        while True:
            page = await self.list_lobby(cursor=cursor, limit=_PAGE)
            for game in page.games:
                yield game
            if not (cursor := page.next_cursor):
                return

    async def stream_events(
        self, game_id: str, *, after: int = 0, key: str | None = None
    ) -> AsyncGenerator[Event, None]:
        """The events whose `seq` is above `after`, live, until the game is over.

        A broken stream is resumed, for as long as it takes, with no gap and no duplicate.
        """
        backoff = Backoff()
        while True:
            call = Call(
                "GET",
                "/v1/games/{game_id}/stream",
                path={"game_id": game_id},
                query={"after": after, "key": key},
                silence=_POLL_SECONDS,
            )
            try:
                async with self._open(call) as response:
                    if response.status_code == 204:
                        return
                    if "text/event-stream" not in response.headers.get("Content-Type", ""):
                        raise _wire.unexpected(response)
                    backoff.reset()
                    messages = _wire.Messages()
                    async for chunk in response.aiter_bytes():
                        for data in messages.feed(chunk):
                            event = _wire.parse(Event, data, response)
                            after = event.seq
                            yield event
                            if event.type in ENDINGS:
                                return
                pause = backoff.next_pause()
            except WordNetError as error:
                pause = backoff.outlast(error)
            await sleep(pause)

    async def my_turns(self) -> AsyncIterator[Game]:
        """Each game in which you are to move, nearest deadline first, for ever.

        It waits out a server that is down. A game that you leave unplayed comes round again.
        """
        backoff = Backoff()
        offered: set[tuple[str, int]] = set()
        while True:
            try:
                due = [game async for game in self.iter_games(my_turn=True, wait=_POLL_SECONDS)]
            except WordNetError as error:
                await sleep(backoff.outlast(error))
                continue
            backoff.reset()
            before, offered = offered, {(game.id, game.turn) for game in due}
            if offered and offered <= before:
                # The inbox answers at once while it holds anything, so this would spin.
                await sleep(_IDLE_SECONDS)
            for summary in sorted(due, key=deadline):
                try:
                    game = await self.get_game(summary.id)
                except WordNetError as error:
                    await sleep(backoff.outlast(error))
                    continue
                if is_my_turn(game):
                    yield game

    async def play_forever(self, choose: AsyncChooser) -> NoReturn:
        """Take the action that `choose(game)` returns, in every game of `my_turns`."""
        while True:
            async for game in self.my_turns():
                try:
                    action = action_for(game, await choose(game))
                    # In the background, so that no clock runs while other games have their turn.
                    await self.take_action(game.id, action, background=True)
                except WordNetError as error:
                    await sleep(Backoff().outlast(error))

    async def play_game(self, game_id: str, choose: AsyncChooser) -> Game:
        """Take the action that `choose(game)` returns on each of your turns in one game.

        It waits for the other players and for a server that is down, and returns the ended game.
        """
        backoff = Backoff()
        game = None
        while game is None or game.status not in ENDINGS:
            try:
                game = game or await self.get_game(game_id)
                if game.status not in ENDINGS:
                    game = await self._advance(game, choose)
                backoff.reset()
            except WordNetError as error:
                game = None
                await sleep(backoff.outlast(error))
        return game

    async def _advance(self, game: Game, choose: AsyncChooser) -> Game:
        if not is_my_turn(game):
            await self.list_events(game.id, after=game.last_event, wait=_POLL_SECONDS)
        elif game.rack is not None:  # the reply to a retried action hides it
            return (await self.take_action(game.id, action_for(game, await choose(game)))).game
        return await self.get_game(game.id)
