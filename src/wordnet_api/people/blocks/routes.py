from typing import Annotated

from fastapi import APIRouter, Depends

from wordnet_api.people.blocks.schemas import BlockList
from wordnet_api.people.blocks.service import Blocks
from wordnet_api.people.players.dependencies import CallerDep, PlayerCursor, PlayerId
from wordnet_api.platform.core.problems import InvalidRequest, NotFound, RateLimited
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.paging import Limit

router = APIRouter(prefix="/v1/me/blocks", tags=["community"])

BlocksDep = Annotated[Blocks, Depends(provide(Blocks))]


@router.get("")
async def list_blocks(
    blocks: BlocksDep, caller: CallerDep, cursor: PlayerCursor = None, limit: Limit = 20
) -> BlockList:
    """The players whom you have blocked."""
    return await blocks.of_player(caller.player.id, cursor, limit)


@router.put(
    "/{player_id}", status_code=204, openapi_extra=raises(NotFound, InvalidRequest, RateLimited)
)
async def block_player(blocks: BlocksDep, caller: CallerDep, player_id: PlayerId) -> None:
    """Stop meeting a player through offers, rematches, the lobby or matchmaking.

    They no longer see you `online`, and unanswered offers between you are cancelled. Running games
    go on, and tournaments ignore blocks.
    """
    await blocks.block(caller.player.id, player_id)


@router.delete("/{player_id}", status_code=204, openapi_extra=raises(NotFound))
async def unblock_player(blocks: BlocksDep, caller: CallerDep, player_id: PlayerId) -> None:
    """Lift a block, if there is one."""
    await blocks.unblock(caller.player.id, player_id)
