from typing import Annotated

from fastapi import APIRouter, Depends

from wordnet_api.community.greetings.schemas import Message, NewMessage
from wordnet_api.community.greetings.service import Greetings
from wordnet_api.games.routes.dependencies import GameId
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.core.problems import GameNotStarted, NotFound, RateLimited
from wordnet_api.platform.http.dependencies import IdempotencyKey, provide
from wordnet_api.platform.http.openapi import raises

router = APIRouter(prefix="/v1/games", tags=["community"])


@router.post(
    "/{game_id}/messages",
    status_code=201,
    openapi_extra=raises(NotFound, GameNotStarted, RateLimited),
)
async def send_message(
    greetings: Annotated[Greetings, Depends(provide(Greetings))],
    caller: CallerDep,
    game_id: GameId,
    body: NewMessage,
    idempotency_key: IdempotencyKey = None,
) -> Message:
    """Say a fixed phrase to the other players, during the game or after it. You have ten a game.

    It reaches their feeds as a `message` entry, and changes no turn, clock or event. Where either
    of two players has blocked the other it is not delivered, and the reply does not say so.
    """
    return await greetings.say(game_id, caller.player.id, body, idempotency_key)
