from typing import Annotated

from fastapi import APIRouter, Depends, Query

from wordnet_api.games.routes.dependencies import GameId
from wordnet_api.games.schemas.games import GameSummary
from wordnet_api.hosting.admin.cancelling import Cancelling
from wordnet_api.hosting.admin.log import StaffLog
from wordnet_api.hosting.admin.notices import Notices
from wordnet_api.hosting.admin.overview import Overseer
from wordnet_api.hosting.admin.routes.dependencies import AdminDep, ReasonDep
from wordnet_api.hosting.admin.schemas.log import LogPage
from wordnet_api.hosting.admin.schemas.server import NewNotice, Notice, Overview
from wordnet_api.people.players.player import PLAYER_ID
from wordnet_api.platform.core.problems import Busy, GameNotStarted, GameOver, NotFound
from wordnet_api.platform.core.schemas import shaped
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises
from wordnet_api.platform.http.paging import Limit, NumberCursor

router = APIRouter(prefix="/v1")

NoticesDep = Annotated[Notices, Depends(provide(Notices))]
AnId = Annotated[str, shaped(PLAYER_ID, "a player's id")]


@router.get("/notice", tags=["operations"], openapi_extra=raises(Busy))
async def get_notice(notices: NoticesDep) -> Notice:
    """The line that the server's staff want everyone to see, if there is one."""
    return await notices.current()


@router.put("/admin/notice", tags=["staff"])
async def set_notice(notices: NoticesDep, actor: AdminDep, body: NewNotice) -> Notice:
    """For admins: put up a line that `GET /notice` gives to everyone, in place of any other."""
    return await notices.set(actor, body.text)


@router.delete("/admin/notice", status_code=204, tags=["staff"])
async def clear_notice(notices: NoticesDep, actor: AdminDep) -> None:
    """For admins: take the notice down, if there is one."""
    await notices.clear(actor)


@router.get("/admin/overview", tags=["staff"])
async def get_overview(
    overseer: Annotated[Overseer, Depends(provide(Overseer))], actor: AdminDep
) -> Overview:
    """For admins: how busy the server is, and what needs attention."""
    return await overseer.overview(actor)


@router.get("/admin/log", tags=["staff"])
async def list_log(
    log: Annotated[StaffLog, Depends(provide(StaffLog))],
    actor: AdminDep,
    player_id: Annotated[AnId | None, Query(description="Only what was done to them.")] = None,
    actor_id: Annotated[AnId | None, Query(description="Only what they did.")] = None,
    cursor: NumberCursor = None,
    limit: Limit = 20,
) -> LogPage:
    """For admins: who did what, when and why, by route or by command. Nothing edits it."""
    return await log.page(actor, player_id, actor_id, cursor, limit)


@router.post(
    "/admin/games/{game_id}/cancel",
    tags=["staff"],
    openapi_extra=raises(NotFound, GameNotStarted, GameOver),
)
async def cancel_game(
    cancelling: Annotated[Cancelling, Depends(provide(Cancelling))],
    actor: AdminDep,
    game_id: GameId,
    reason: ReasonDep,
) -> GameSummary:
    """For admins: end a running game with no result. Its `cancelled` event says `staff`.

    No rating changes. In a tournament it scores nothing, and is no missed round. A game in which
    you or another admin have a seat is refused with 403.
    """
    return await cancelling.cancel(actor, game_id, reason)
