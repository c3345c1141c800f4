"""Parameters that several routes take."""

from typing import Annotated

from fastapi import Path, Query

from wordnet_api.games.match import Sitter
from wordnet_api.games.matches import GAME_ID, Viewer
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


def viewer_of(call: VisitorCall, key: str | None) -> Viewer:
    if key is None:
        return Viewer(call.signed_in().player.id)
    return Viewer(call.visitor.player.id if call.visitor else None, key)


def sitter_of(call: PlayerCall) -> Sitter:
    return Sitter(call.player.id, call.player.name, call.player.kind)
