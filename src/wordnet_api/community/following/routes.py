from typing import Annotated

from fastapi import APIRouter, Depends

from wordnet_api.community.following.service import Follows
from wordnet_api.community.profiles.schemas import ProfileList
from wordnet_api.people.players.dependencies import CallerDep, PlayerCursor, PlayerId
from wordnet_api.platform.core.problems import InvalidRequest, NotAccepting, NotFound, RateLimited
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.paging import Limit

router = APIRouter(prefix="/v1/me/following", tags=["community"])

FollowsDep = Annotated[Follows, Depends(provide(Follows))]


@router.get("")
async def list_following(
    follows: FollowsDep, caller: CallerDep, cursor: PlayerCursor = None, limit: Limit = 20
) -> ProfileList:
    """The players whom you follow, and whether each is `online`."""
    return await follows.of_player(caller.player.id, cursor, limit)


@router.put(
    "/{player_id}",
    status_code=204,
    openapi_extra=raises(NotFound, NotAccepting, InvalidRequest, RateLimited),
)
async def follow_player(follows: FollowsDep, caller: CallerDep, player_id: PlayerId) -> None:
    """Follow an account or a bot. They are not told. A block by either of you undoes it."""
    await follows.follow(caller.player.id, player_id)


@router.delete("/{player_id}", status_code=204, openapi_extra=raises(NotFound))
async def unfollow_player(follows: FollowsDep, caller: CallerDep, player_id: PlayerId) -> None:
    """Stop following a player, if you do."""
    await follows.unfollow(caller.player.id, player_id)
