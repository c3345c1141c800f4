from typing import Annotated

from fastapi import APIRouter, Depends

from wordnet_api.games.schemas.plays import Plays, Verdict
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.core.problems import Forbidden, HintsOff, OverBudget, RateLimited
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.waiting import HangUpDep
from wordnet_api.study.analysis.schemas import PlaysRequest, VerdictRequest
from wordnet_api.study.analysis.service import Analysis


async def check_open(settings: Annotated[Settings, Depends(provide(Settings))]) -> None:
    if not settings.analysis:
        raise Forbidden("Analysis is turned off on this server.")


router = APIRouter(prefix="/v1/analysis", tags=["analysis"], dependencies=[Depends(check_open)])

AnalysisDep = Annotated[Analysis, Depends(provide(Analysis))]


@router.post("/verdict", openapi_extra=raises(HintsOff))
async def judge_play(analysis: AnalysisDep, caller: CallerDep, body: VerdictRequest) -> Verdict:
    """Judge and score a play on any board, as if the rack held its tiles.

    A position from a rated game that you are still playing is refused.
    """
    return await analysis.judge(body, caller.player.id)


@router.post("/plays", openapi_extra=raises(HintsOff, OverBudget, RateLimited))
async def find_plays(
    analysis: AnalysisDep, caller: CallerDep, hang_up: HangUpDep, body: PlaysRequest
) -> Plays:
    """The legal plays for any rack on any board, best first.

    A position from a rated game that you are still playing is refused.
    """
    return await analysis.plays(body, caller.player.id, hang_up)
