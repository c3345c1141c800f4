from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from fastapi.responses import StreamingResponse

from wordnet_api.games.routes.dependencies import ListsDep
from wordnet_api.games.schemas.games import GameSummary
from wordnet_api.games.schemas.records import Record
from wordnet_api.hosting.personal_data.service import PersonalData
from wordnet_api.people.players.dependencies import CallerDep
from wordnet_api.people.players.service import need_session
from wordnet_api.platform.core.problems import Forbidden, RateLimited
from wordnet_api.platform.core.schemas import Reply
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import raises

router = APIRouter(prefix="/v1", tags=["players"])


class StoredGame(Reply):
    """A game in which you have a seat."""

    game: GameSummary
    """How it stands."""
    record: Record | None
    """Its deal and every move. Null unless it is finished."""


class StoredData(Reply):
    """What this server stores about you."""

    player: dict[str, Any]
    """Who you are, with your address and any suspension."""
    games: list[StoredGame]
    """Newest first."""
    stored: dict[str, list[dict[str, Any]]]
    """All else, by kind: `credentials`, `blocks`, `following`, `feed`, `ratings`, `reports_made`
    and more. These follow what is stored, so their fields may change in any release."""


@router.get("/me/data", response_model=StoredData, openapi_extra=raises(Forbidden, RateLimited))
async def get_my_data(
    data: Annotated[PersonalData, Depends(provide(PersonalData))],
    lists: ListsDep,
    caller: CallerDep,
    response: Response,
) -> Response:
    """All that is stored about you, streamed. A named token cannot ask for it.

    It leaves out reports about you, the staff's notes, hashes, and the seed and racks of any game
    that is not finished.
    """
    need_session(caller, "read all of its player's data")
    await lists.settle_for_player(caller.player.id)
    document = await data.open(caller.player.id)
    return StreamingResponse(document, headers=response.headers, media_type="application/json")
