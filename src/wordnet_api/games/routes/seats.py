from fastapi import Response

from wordnet_api.core import problems
from wordnet_api.games import lists, present, seating
from wordnet_api.games.routes.parameters import Background, Cursor, GameId, PageSize, sitter_of
from wordnet_api.games.schemas.games import Game, GameList, Join
from wordnet_api.http.openapi import raises
from wordnet_api.http.replies import no_content, reply
from wordnet_api.http.routing import router
from wordnet_api.players.credentials import PlayerCall

routes = router("seats")


@routes.get("/lobby", response_model=GameList)
async def list_lobby(call: PlayerCall, cursor: Cursor = None, limit: PageSize = 20) -> Response:
    """Games with an `open` seat that anyone may join, newest first. `you` marks your own."""
    return reply(await lists.lobby(call.node, call.player.id, cursor, limit))


@routes.post(
    "/games/{game_id}/join",
    response_model=Game,
    openapi_extra=raises(
        problems.NotFound, problems.GameFull, problems.GameOver, problems.RateLimited
    ),
)
async def join_game(call: PlayerCall, game_id: GameId, body: Join | None = None) -> Response:
    """Take a seat. The game starts when the last one is taken. Joining again changes nothing.

    A wrong `invite` is answered as if there were no such game.
    """
    match = await seating.join(call.node, game_id, sitter_of(call), (body or Join()).invite)
    return reply(present.game(match, call.player.id, call.node.clock.now()))


@routes.post(
    "/games/{game_id}/leave",
    status_code=204,
    openapi_extra=raises(problems.NotFound, problems.GameStarted, problems.GameOver),
)
async def leave_game(call: PlayerCall, game_id: GameId) -> Response:
    """Give up your seat before the game starts. Leaving again changes nothing.

    If the creator leaves, or anyone leaves a rematch, the game is cancelled.
    """
    await seating.leave(call.node, game_id, call.player.id)
    return no_content()


@routes.post(
    "/games/{game_id}/rematch",
    response_model=Game,
    openapi_extra=raises(problems.NotFound, problems.GameNotFinished, problems.RateLimited),
)
async def request_rematch(
    call: PlayerCall, game_id: GameId, background: Background = False
) -> Response:
    """Ask for a new game with the same players, seats and options, and a fresh deal.

    Everyone who asks gets the same game, which is `waiting` until all have asked. The finished
    game shows it as `rematch_id`. To decline, leave the new game.
    """
    match = await seating.rematch(call.node, game_id, sitter_of(call), not background)
    return reply(present.game(match, call.player.id, call.node.clock.now()))
