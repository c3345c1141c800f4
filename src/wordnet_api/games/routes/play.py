from typing import Annotated

from fastapi import APIRouter, Body, Response
from orjson import Fragment

from wordnet_api.games.routes import examples
from wordnet_api.games.routes.dependencies import (
    REFUSED_A_SEAT,
    Background,
    GameId,
    Key,
    MoverDep,
    SeatingDep,
    WatcherDep,
)
from wordnet_api.games.schemas.actions import Action
from wordnet_api.games.schemas.events import ActionResult
from wordnet_api.games.schemas.games import Game
from wordnet_api.games.schemas.plays import (
    Preview,
    Verdict,
)
from wordnet_api.games.schemas.setup import NewGame
from wordnet_api.games.services import present
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.core import problems
from wordnet_api.platform.http.dependencies import ClockDep, IdempotencyKey
from wordnet_api.platform.http.openapi import ANONYMOUS_TOO, raises

router = APIRouter(prefix="/v1", tags=["games"])

_NOT_RUNNING = (problems.NotFound, problems.GameNotStarted, problems.GameOver)


@router.get(
    "/games/{game_id}", response_model=Game, openapi_extra=raises(problems.NotFound) | ANONYMOUS_TOO
)
async def get_game(
    request: WatcherDep,
    game_id: GameId,
    background: Background = False,
    key: Key = None,
) -> Response:
    """The game as you may see it, after any timeouts and computer turns that are due.

    Against the computer, this starts your clock if it is waiting.
    """
    game = await request.games.read(game_id, request.viewer(key), not background)
    return request.reply(request.show(game))


@router.post(
    "/games/{game_id}/actions",
    response_model=ActionResult,
    openapi_extra=raises(
        *_NOT_RUNNING,
        problems.TurnExpired,
        problems.StaleTurn,
        problems.NotYourTurn,
        problems.RefusedPlay,
        problems.RefusedAction,
    ),
)
async def take_action(
    request: MoverDep,
    game_id: GameId,
    body: Annotated[Action, Body(openapi_examples=examples.ACTIONS)],
    background: Background = False,
) -> Response:
    """Play, pass, exchange, challenge or resign. The reply includes the computer's answer.

    Retrying is always safe: the same action for the same `turn` is applied once, and answers with
    its original events. A refused action changes nothing.
    """
    viewer, arrived = request.viewer(), request.credentials.arrived
    game, events = await request.turns.act(
        game_id, viewer, body.model_dump(), arrived=arrived, foreground=not background
    )
    return request.reply(
        {"events": [Fragment(event.text) for event in events], "game": request.show(game)}
    )


@router.post(
    "/games/{game_id}/preview", openapi_extra=raises(*_NOT_RUNNING, problems.RefusedAction)
)
async def preview_play(
    request: MoverDep,
    game_id: GameId,
    body: Preview,
    background: Background = False,
) -> Verdict:
    """Judge and score a play from your rack without making it, on your turn or not.

    An illegal play is a 200 too, with its `violations`. In the background, a preview is refused
    while your clock is `waiting`, instead of starting it.
    """
    return await request.turns.preview(game_id, request.viewer(), body.model_dump(), not background)


@router.post("/games", status_code=201, openapi_extra=raises(*REFUSED_A_SEAT))
async def create_game(
    seating: SeatingDep,
    clock: ClockDep,
    caller: CallerDep,
    body: Annotated[NewGame | None, Body(openapi_examples=examples.NEW_GAMES)] = None,
    background: Background = False,
    idempotency_key: IdempotencyKey = None,
) -> Game:
    """Create a game, in which you have seat 0.

    Against the computer it starts at once, and the reply comes when it is your turn. With an
    `invite`, `open` or `player` seat it is `waiting` until every seat is taken.
    """
    game = await seating.create(caller.player, body or NewGame(), idempotency_key, not background)
    return present.game(game, caller.player.id, clock.now())
