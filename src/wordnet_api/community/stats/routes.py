from fastapi import APIRouter

from wordnet_api.community.stats.schemas import Stats
from wordnet_api.community.stats.service import stats_of
from wordnet_api.games.routes.dependencies import ListsDep
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.http.dependencies import DatabaseDep

router = APIRouter(prefix="/v1", tags=["community"])


@router.get("/me/stats")
async def get_stats(db: DatabaseDep, lists: ListsDep, caller: CallerDep) -> Stats:
    """Your results in every finished game, and your puzzle ratings. Only you can see them."""
    await lists.settle_for_player(caller.player.id)
    return await db.read(stats_of, caller.player.id)
