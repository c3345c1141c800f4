from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query

from wordnet_api.hosting.admin.report_queue import ReportQueue
from wordnet_api.hosting.admin.routes.dependencies import ModeratorDep
from wordnet_api.hosting.admin.schemas.reports import Closing, QueuedReport, ReportList
from wordnet_api.hosting.reports.schemas import ReportStatus
from wordnet_api.platform.core.problems import NotFound
from wordnet_api.platform.http.dependencies import Cursor, provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.paging import Limit

router = APIRouter(prefix="/v1/admin/reports", tags=["staff"])

QueueDep = Annotated[ReportQueue, Depends(provide(ReportQueue))]


@router.get("")
async def list_reports(
    queue: QueueDep,
    actor: ModeratorDep,
    status: Annotated[ReportStatus | None, Query(description="Only open, or closed.")] = None,
    cursor: Cursor = None,
    limit: Limit = 20,
) -> ReportList:
    """For moderators: what players have reported. One about staff is only for the other admins."""
    return await queue.page(actor, status, cursor, limit)


@router.post("/{report_id}/close", openapi_extra=raises(NotFound))
async def close_report(
    queue: QueueDep,
    actor: ModeratorDep,
    report_id: Annotated[str, Path(description="The report's `id`.")],
    body: Closing | None = None,
) -> QueuedReport:
    """For moderators: mark a report as dealt with. One that is closed already keeps its note."""
    return await queue.close(actor, report_id, body.note if body else None)
