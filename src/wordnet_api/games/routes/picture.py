from fastapi import APIRouter, Request, Response

from wordnet_api.games.routes.dependencies import GameId, Key, WatcherDep
from wordnet_api.games.services import present
from wordnet_api.platform.core.problems import NotFound
from wordnet_api.platform.http.openapi import ANONYMOUS_TOO, raises

router = APIRouter(prefix="/v1", tags=["games"])

_SVG = "image/svg+xml"
# Some generators of clients can read a reply only if it may be text.
_TEXT = "text/plain"


@router.get(
    "/games/{game_id}/board.svg",
    response_class=Response,
    responses={
        200: {
            "description": "An SVG file that needs no other. It is text for `Accept: text/plain`.",
            "content": {kind: {"schema": {"type": "string"}} for kind in (_SVG, _TEXT)},
        }
    },
    openapi_extra=raises(NotFound) | ANONYMOUS_TOO,
)
async def draw_board(
    request: WatcherDep, http: Request, response: Response, game_id: GameId, key: Key = None
) -> Response:
    """The board with the names and scores, for a link preview or a chat bot.

    It shows no rack, and starts no clock.
    """
    game = await request.games.current(game_id, request.viewer(key))
    seats = present.summary(game, None, request.credentials.clock.now()).seats
    drawing = game.state.view(None).board.picture([(s.name or "—", s.score) for s in seats])
    response.headers["Content-Security-Policy"] = "default-src 'none'"
    kind = _TEXT if http.headers.get("accept") == _TEXT else _SVG
    return Response(drawing, headers=response.headers, media_type=kind)
