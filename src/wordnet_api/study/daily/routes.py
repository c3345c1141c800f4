from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query

from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.core.problems import NoPuzzle, NotFound, RateLimited
from wordnet_api.platform.core.schemas import Day, shaped
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.paging import A_CURSOR, CURSOR, Limit
from wordnet_api.study.daily.schemas import DailyLeaderboard, DailyRound
from wordnet_api.study.daily.service import LEADERBOARD_CURSOR, Daily

router = APIRouter(prefix="/v1/daily", tags=["puzzles"])

DailyDep = Annotated[Daily, Depends(provide(Daily))]
Game = Annotated[str, Path(description="`bridge` or `hex`.", examples=["bridge"])]
OwnDate = Annotated[
    Day | None, Query(description="The player's own date. The default is today in UTC.")
]
LexiconId = Annotated[
    str | None, Query(max_length=64, description="An id from `/lexicons`, or else the default.")
]


@router.get("/{game}", openapi_extra=raises(NotFound, NoPuzzle, RateLimited))
async def get_daily_round(
    daily: DailyDep, caller: CallerDep, game: Game, date: OwnDate = None, lexicon: LexiconId = None
) -> DailyRound:
    """Five puzzles of rising difficulty, the same for everyone on this server.

    A round opens when its date begins anywhere on Earth, and counts until that has ended
    everywhere. The 30 before can be played, and count for nothing.
    """
    return await daily.read(await daily.named(game, date, lexicon), caller.player.id)


@router.get("/{game}/leaderboard", openapi_extra=raises(NotFound))
async def get_daily_leaderboard(
    daily: DailyDep,
    _caller: CallerDep,
    game: Game,
    date: OwnDate = None,
    lexicon: LexiconId = None,
    cursor: Annotated[Annotated[str, shaped(LEADERBOARD_CURSOR, A_CURSOR)] | None, CURSOR] = None,
    limit: Limit = 20,
) -> DailyLeaderboard:
    """The accounts that finished a round on its day. One played as a guest is not listed."""
    return await daily.leaderboard(await daily.named(game, date, lexicon), cursor, limit)
