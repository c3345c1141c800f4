from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import StreamingResponse

from wordnet_api.games.model.choices import Status
from wordnet_api.games.routes.dependencies import ListsDep
from wordnet_api.games.services.export import Exports
from wordnet_api.games.store import finding
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.core.problems import RateLimited
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises

router = APIRouter(prefix="/v1", tags=["community"])

ExportsDep = Annotated[Exports, Depends(provide(Exports))]
# Some generators of clients leave out a reply of the first type.
_LINES, _TEXT = "application/x-ndjson", "text/plain"
GAME_LINES: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "A line of JSON for each game: `game`, a GameSummary, and its `record`. "
        "With `Accept: text/plain`, the same lines come as that type.",
        "content": {media_type: {"schema": {"type": "string"}} for media_type in (_LINES, _TEXT)},
    }
}


def stream_lines(lines: AsyncIterator[bytes], request: Request, response: Response) -> Response:
    media_type = _TEXT if request.headers.get("accept") == _TEXT else _LINES
    return StreamingResponse(lines, headers=response.headers, media_type=media_type)


@router.get(
    "/me/export", response_class=Response, responses=GAME_LINES, openapi_extra=raises(RateLimited)
)
async def export_games(
    exports: ExportsDep, lists: ListsDep, caller: CallerDep, request: Request, response: Response
) -> Response:
    """All your finished games, newest first, streamed."""
    player_id = caller.player.id
    await lists.settle_for_player(player_id)
    lines = await exports.open(finding.of_player(player_id, Status.FINISHED), player_id, player_id)
    return stream_lines(lines, request, response)
