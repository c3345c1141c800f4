from typing import Annotated

from fastapi import APIRouter, Depends, Query

from wordnet_api.community.profiles.schemas import Profile, ProfileList
from wordnet_api.community.profiles.service import Profiles
from wordnet_api.community.ratings.routes import Pool, RatingsDep
from wordnet_api.community.ratings.schemas import RatingHistory
from wordnet_api.community.ratings.store import rated_games
from wordnet_api.games.routes.dependencies import ListsDep, PageSize
from wordnet_api.games.schemas.games import GameList
from wordnet_api.people.players.dependencies import CallerDep, PlayerCursor, PlayerId
from wordnet_api.people.players.player import PlayerKind
from wordnet_api.platform.core.problems import NotFound
from wordnet_api.platform.http.dependencies import Cursor, provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.paging import Limit, LongLimit, NumberCursor

router = APIRouter(prefix="/v1/players", tags=["community"])

ProfilesDep = Annotated[Profiles, Depends(provide(Profiles))]


@router.get("")
async def list_players(
    profiles: ProfilesDep,
    caller: CallerDep,
    username: Annotated[
        str | None, Query(description="The whole username, in any letter case.")
    ] = None,
    kind: Annotated[PlayerKind | None, Query(description="Only accounts, or only bots.")] = None,
    online: Annotated[bool | None, Query(description="Only those online, or only others.")] = None,
    cursor: PlayerCursor = None,
    limit: Limit = 20,
) -> ProfileList:
    """Find players. Without a `username`, only bots and those who have a rating are listed."""
    return await profiles.find(caller.player.id, username, kind, online, cursor, limit)


@router.get("/{player_id}", openapi_extra=raises(NotFound))
async def get_player(profiles: ProfilesDep, caller: CallerDep, player_id: PlayerId) -> Profile:
    """An account's or a bot's profile."""
    return await profiles.get(player_id, caller.player.id)


@router.get("/{player_id}/games", openapi_extra=raises(NotFound))
async def list_player_games(
    profiles: ProfilesDep,
    lists: ListsDep,
    caller: CallerDep,
    player_id: PlayerId,
    cursor: Cursor = None,
    limit: PageSize = 20,
) -> GameList:
    """Their finished rated games. Any player may read one, and its events, record and review."""
    await profiles.check_exists(player_id)
    return await lists.page(rated_games(player_id), caller.player.id, cursor, limit)


@router.get("/{player_id}/ratings/{pool}", openapi_extra=raises(NotFound))
async def get_rating_history(
    profiles: ProfilesDep,
    ratings: RatingsDep,
    _caller: CallerDep,
    player_id: PlayerId,
    pool: Pool,
    cursor: NumberCursor = None,
    limit: LongLimit = 1000,
) -> RatingHistory:
    """Their rating after each rated game, for a chart."""
    await profiles.check_exists(player_id)
    return await ratings.history(player_id, pool, cursor, limit)
