from typing import Annotated

from fastapi import APIRouter, Depends

from wordnet_api.hosting.reports.schemas import NewReport, Report
from wordnet_api.hosting.reports.service import Reports
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.platform.core.problems import RateLimited
from wordnet_api.platform.core.schemas import from_row
from wordnet_api.platform.http.dependencies import IdempotencyKey, provide
from wordnet_api.platform.http.openapi import raises

router = APIRouter(prefix="/v1", tags=["community"])


@router.post("/reports", status_code=201, openapi_extra=raises(RateLimited))
async def create_report(
    reports: Annotated[Reports, Depends(provide(Reports))],
    caller: CallerDep,
    body: NewReport,
    idempotency_key: IdempotencyKey = None,
) -> Report:
    """Tell the server's staff about a player, who never learns who it was."""
    return from_row(Report, await reports.make(caller.player.id, body, idempotency_key))
