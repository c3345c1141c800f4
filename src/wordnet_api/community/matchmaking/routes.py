from typing import Annotated

from fastapi import APIRouter, Depends

from wordnet_api.community.matchmaking.schemas import Seek
from wordnet_api.community.matchmaking.service import Matchmaking
from wordnet_api.games.routes.dependencies import REFUSED_A_SEAT
from wordnet_api.games.schemas.games import Game
from wordnet_api.games.services import present
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.http.dependencies import ClockDep, IdempotencyKey, provide
from wordnet_api.platform.http.openapi import raises

router = APIRouter(prefix="/v1", tags=["seats"])


@router.post("/matchmaking", openapi_extra=raises(*REFUSED_A_SEAT))
async def find_match(
    matchmaking: Annotated[Matchmaking, Depends(provide(Matchmaking))],
    clock: ClockDep,
    caller: CallerDep,
    body: Seek | None = None,
    idempotency_key: IdempotencyKey = None,
) -> Game:
    """Join the waiting game that suits you both and is nearest in rating, or else open one.

    While it is `waiting`, asking again returns the same game, and leaving it gives up. With turns
    under an hour you must stay `online`, or it is cancelled: follow the game, or your feed.
    """
    game = await matchmaking.find(caller.player, body or Seek(), idempotency_key)
    return present.game(game, caller.player.id, clock.now())
