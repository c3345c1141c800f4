from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from wordnet_api.games.routes.dependencies import GameId, Key, MoverDep, RecordsDep, WatcherDep
from wordnet_api.games.schemas.plays import DEEPEST_PLAY, MOST_PLAYS, Plays, check_depth
from wordnet_api.games.schemas.records import Record, Review
from wordnet_api.games.services.hints import Hints
from wordnet_api.platform.core import problems
from wordnet_api.platform.http.dependencies import provide
from wordnet_api.platform.http.openapi import ANONYMOUS_TOO, raises
from wordnet_api.platform.http.streams import IS_HEAD
from wordnet_api.platform.http.waiting import HangUpDep

router = APIRouter(prefix="/v1", tags=["games"])

HintsDep = Annotated[Hints, Depends(provide(Hints))]

_NOT_RUNNING = (problems.NotFound, problems.GameNotStarted, problems.GameOver)
_NOT_FINISHED = (problems.NotFound, problems.GameNotFinished, problems.RateLimited)


@router.get(
    "/games/{game_id}/plays",
    openapi_extra=raises(
        *_NOT_RUNNING,
        problems.HintsOff,
        problems.NotYourTurn,
        problems.OverBudget,
        problems.RateLimited,
    ),
)
async def list_plays(
    hints: HintsDep,
    hang_up: HangUpDep,
    http: Request,
    request: MoverDep,
    game_id: GameId,
    limit: Annotated[int, Query(ge=1, le=MOST_PLAYS, description="The most plays to list.")] = 20,
    offset: Annotated[
        int,
        Query(ge=0, lt=DEEPEST_PLAY, description="Plays to skip. With `limit`, 10,000 at most."),
    ] = 0,
    count: Annotated[bool, Query(description="Also count every play, which is slower.")] = False,
) -> Plays:
    """The legal plays for your rack, best first. It must be your turn, in a game with `hints`."""
    check_depth("query", limit, offset)
    if IS_HEAD in http.scope:
        await hints.check(game_id, request.viewer())
        return Plays(total=None, plays=[])
    return await hints.plays(game_id, request.viewer(), limit, offset, count, hang_up)


@router.get("/games/{game_id}/record", openapi_extra=raises(*_NOT_FINISHED) | ANONYMOUS_TOO)
async def get_record(
    records: RecordsDep, hang_up: HangUpDep, request: WatcherDep, game_id: GameId, key: Key = None
) -> Record:
    """A finished game's seed and every move, for `wordnet verify` to replay."""
    record = await records.record(game_id, request.viewer(key), request.client, hang_up)
    return Record.model_validate(record.as_json())


@router.get(
    "/games/{game_id}/review",
    openapi_extra=raises(*_NOT_FINISHED, problems.OverBudget) | ANONYMOUS_TOO,
)
async def get_review(
    records: RecordsDep, hang_up: HangUpDep, request: WatcherDep, game_id: GameId, key: Key = None
) -> Review:
    """A finished game's turns, each beside the best plays that its rack had, with the chance of
    winning that it gave up.

    The first request computes it, which can take a few seconds.
    """
    review = await records.review(game_id, request.viewer(key), request.client, hang_up)
    return Review.model_validate_json(review)
