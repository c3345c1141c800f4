"""Parameters that several routes take."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Path, Query

from wordnet_api.database.base import Row
from wordnet_api.games import store
from wordnet_api.games.match import Sitter
from wordnet_api.games.matches import GAME_ID, Viewer, is_game_id
from wordnet_api.http.schemas import shaped
from wordnet_api.players.credentials import PlayerCall, VisitorCall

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
Cursor = Annotated[
    Annotated[str, shaped(GAME_ID, "the next_cursor of the page before")] | None,
    Query(description="The `next_cursor` of the page before."),
]
PageSize = Annotated[int, Query(ge=1, le=100, description="The most games on a page.")]


class WatcherCall(VisitorCall):
    """A request about one game. One query finds both the game and a caller who has a seat in it."""

    _rows: Sequence[Row] = ()

    async def look_up(self, token_hash: str) -> Row | None:
        if is_game_id(game_id := self.path_params["game_id"]):
            self._rows = await self.node.db.read(
                lambda db: store.by_id_with_caller(db, game_id, token_hash)
            )
        for row in self._rows:
            if row["since"] is not None:
                return row
        return await super().look_up(token_hash)

    def viewer(self, key: str | None = None) -> Viewer:
        caller = self.signed_in() if key is None else self.visitor
        rows, self._rows = self._rows, ()  # a stream would hold on to them for hours
        return Viewer(caller.player.id if caller else None, key, rows)


class MoverCall(WatcherCall, PlayerCall):
    """A request about one game that needs credentials."""


def sitter_of(call: PlayerCall) -> Sitter:
    return Sitter(call.player.id, call.player.name, call.player.kind)
