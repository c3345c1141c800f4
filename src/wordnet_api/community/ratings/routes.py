from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query

from wordnet_api.community.ratings.schemas import Board, Leaderboard
from wordnet_api.community.ratings.service import LEADERBOARD_CURSOR, Ratings
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.core.problems import NotFound
from wordnet_api.platform.core.schemas import shaped
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.paging import A_CURSOR, CURSOR, Limit

router = APIRouter(prefix="/v1", tags=["community"])

RatingsDep = Annotated[Ratings, Depends(provide(Ratings))]
Pool = Annotated[
    str,
    Path(
        description="`bridge` or `hex` in English, or with a language: `bridge-es`, `hex-fr`.",
        examples=["bridge"],
    ),
]


@router.get("/leaderboards/{pool}", openapi_extra=raises(NotFound))
async def get_leaderboard(
    ratings: RatingsDep,
    _caller: CallerDep,
    pool: Pool,
    kind: Annotated[Board, Query(description="People's table, or the bots'.")] = Board.ACCOUNT,
    cursor: Annotated[Annotated[str, shaped(LEADERBOARD_CURSOR, A_CURSOR)] | None, CURSOR] = None,
    limit: Limit = 20,
) -> Leaderboard:
    """The best players, without provisional ones or those with no rated game in 90 days."""
    return await ratings.leaderboard(pool, kind, cursor, limit)
