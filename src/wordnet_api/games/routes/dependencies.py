"""Dependencies and parameters of the routes about games."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Path, Query, Response

from wordnet_api.games.model.hosted_game import HostedGame
from wordnet_api.games.services import present
from wordnet_api.games.services.games import Games, Viewer
from wordnet_api.games.services.lists import GameLists
from wordnet_api.games.services.records import Records
from wordnet_api.games.services.seating import Seating
from wordnet_api.games.services.turns import Turns
from wordnet_api.games.store import loading
from wordnet_api.people.players.authentication import Caller, hash_of
from wordnet_api.people.players.dependencies import BearerOrCookie, Credentials
from wordnet_api.platform.core import problems
from wordnet_api.platform.core.ids import is_sortable_id
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.http.dependencies import provide, service
from wordnet_api.platform.http.replies import ready_made

ListsDep = Annotated[GameLists, Depends(provide(GameLists))]
RecordsDep = Annotated[Records, Depends(provide(Records))]
SeatingDep = Annotated[Seating, Depends(provide(Seating))]

REFUSED_A_SEAT = (problems.AccountRequired, problems.NotAccepting, problems.RateLimited)
"""The errors of any route that seats a player."""

GameId = Annotated[str, Path(description="The game's `id`.")]
Background = Annotated[
    bool,
    Query(
        description="True if the player will not see the reply: a waiting clock goes on waiting."
    ),
]
Key = Annotated[
    str | None, Query(description="The game's `watch_key`, which does in place of credentials.")
]
PageSize = Annotated[int, Query(ge=1, le=100, description="The most games on a page.")]


@dataclass(slots=True)
class GameRequest:
    """A request about the game in its path."""

    credentials: Credentials
    caller: Caller | None
    _game: HostedGame | None
    only_reads: bool = True

    @property
    def client(self) -> str:
        """Whom limits count this request against."""
        return self.caller.player.id if self.caller else self.credentials.address

    @property
    def games(self) -> Games:
        return service(self.credentials.request, Games)

    @property
    def turns(self) -> Turns:
        return service(self.credentials.request, Turns)

    def show(self, game: HostedGame) -> dict[str, Any]:
        """The game as whoever made this request may see it."""
        player_id = self.caller.player.id if self.caller else None
        return present.game_json(game, player_id, self.credentials.clock.now())

    def reply(self, content: object) -> Response:
        return ready_made(content, self.credentials.response)

    def viewer(self, key: str | None = None) -> Viewer:
        if key is None and self.caller is None:
            raise self.credentials.refusal()
        game, self._game = self._game, None  # a stream would hold on to it for hours
        player_id = self.caller.player.id if self.caller else None
        return Viewer(player_id, key, game, only_reads=self.only_reads)


class _GetWatcher(BearerOrCookie[GameRequest]):
    async def make(self, credentials: Credentials) -> GameRequest:
        """One query finds both the game and a caller who has a seat in it."""
        request, token, game, row = credentials.request, credentials.token, None, None
        if token and is_sortable_id(game_id := request.path_params["game_id"]):
            db = service(request, Database)
            game, row = await db.read(loading.by_id_with_caller, game_id, hash_of(token))
        return GameRequest(credentials, await credentials.identify(row), game)


class _GetMover(_GetWatcher):
    """For a route that a key does not open."""

    async def make(self, credentials: Credentials) -> GameRequest:
        found = await super().make(credentials)
        if found.caller is None:
            raise credentials.refusal()
        found.only_reads = False
        return found


WatcherDep = Annotated[GameRequest, Depends(_GetWatcher())]
MoverDep = Annotated[GameRequest, Depends(_GetMover())]
