from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Response

from wordnet_api.games.live.service import Following
from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.events import Event
from wordnet_api.games.routes.dependencies import GameId, Key, ListsDep, PageSize, WatcherDep
from wordnet_api.games.schemas.events import EventList
from wordnet_api.games.schemas.games import GameList
from wordnet_api.people.players.dependencies import CallerDep, CredentialsDep
from wordnet_api.platform.core.problems import NotFound, RateLimited
from wordnet_api.platform.core.schemas import LARGEST_NUMBER
from wordnet_api.platform.http.dependencies import Cursor, Wait, provide
from wordnet_api.platform.http.openapi import ANONYMOUS_TOO, raises, stream_of
from wordnet_api.platform.http.streams import EventStream, long_poll
from wordnet_api.platform.http.waiting import WaitingDep

router = APIRouter(prefix="/v1", tags=["live"])

FollowingDep = Annotated[Following, Depends(provide(Following))]
After = Annotated[
    int, Query(ge=0, le=LARGEST_NUMBER, description="Give the events whose `seq` is above this.")
]
LastEventId = Annotated[
    int | None,
    Header(
        alias="Last-Event-ID",
        ge=0,
        le=LARGEST_NUMBER,
        description="Overrides `after`. EventSource sends it when it reconnects.",
    ),
]
Watchful = Annotated[
    bool,
    Query(
        description="Send the comment `ping` after 4 quiet seconds, and `changed` when the game "
        "may have changed with no event, as it does when a waiting clock starts."
    ),
]
_STREAM_EXAMPLE = (
    'id: 1\ndata: {"seq":1,"type":"started","scores":[0,0],"to_move":0,'
    '"at":"2027-01-01T12:00:00.000Z","deadline":"2027-01-01T12:01:00.000Z"}\n\n'
)


@router.get("/games", openapi_extra=raises(RateLimited))
async def list_games(
    lists: ListsDep,
    following: FollowingDep,
    waiting: WaitingDep,
    caller: CallerDep,
    credentials: CredentialsDep,
    status: Annotated[Status | None, Query(description="Only games with this status.")] = None,
    my_turn: Annotated[bool, Query(description="Only games in which you are to move.")] = False,
    offered: Annotated[
        bool, Query(description="Only offers and rematches that wait for your answer.")
    ] = False,
    wait: Wait = 0,
    cursor: Cursor = None,
    limit: PageSize = 20,
) -> GameList:
    """Your games, newest first, without boards or racks. It starts no clock.

    With `my_turn=true&wait=30` this is a bot's inbox: it answers as soon as you are to move.
    """
    player_id = caller.player.id
    await lists.settle_for_player(player_id)
    read_page = partial(
        lists.of_player, player_id, cursor, limit, status=status, my_turn=my_turn, offered=offered
    )
    if not wait:
        return await read_page()
    with following.online(waiting, player_id, credentials.access(caller)) as waiter:
        return await following.wait_for_games(waiter, player_id, read_page, wait)


@router.get("/games/{game_id}/events", openapi_extra=raises(NotFound, RateLimited) | ANONYMOUS_TOO)
async def list_events(
    following: FollowingDep,
    waiting: WaitingDep,
    request: WatcherDep,
    game_id: GameId,
    after: After = 0,
    wait: Wait = 0,
    key: Key = None,
) -> EventList:
    """A game's events, in order. With `wait` this is a long poll. It starts no clock.

    Once the game is over it answers at once, even with nothing.
    """
    game = await following.open_game(game_id, request.viewer(key))
    read = partial(following.events, game_id, after)
    batch = await long_poll(following.at_game(waiting, game, request, key), read, wait)
    return EventList(events=[Event.model_validate_json(body) for _, body in batch.entries])


@router.get(
    "/games/{game_id}/stream",
    response_class=Response,
    responses={
        200: {
            "description": "Each message has an Event as its `data`, and its `seq` as its `id`.",
            "content": {
                EventStream.media_type: {
                    "schema": stream_of(Event),
                    "example": _STREAM_EXAMPLE,
                }
            },
        },
        204: {"description": "The game is over, and you have all its events."},
    },
    openapi_extra=raises(NotFound, RateLimited) | ANONYMOUS_TOO,
)
async def stream_events(
    following: FollowingDep,
    waiting: WaitingDep,
    request: WatcherDep,
    response: Response,
    game_id: GameId,
    after: After = 0,
    key: Key = None,
    last_event_id: LastEventId = None,
    watchful: Watchful = False,
) -> Response:
    """The same events as Server-Sent Events. It starts no clock.

    Messages have no event name, so `onmessage` gets them all. EventSource cannot send a bearer
    token: use the cookie, or the game's `watch_key` as `key`. The stream closes after the game's
    last event, and reconnecting then gets the 204 that makes EventSource stop.
    """
    game = await following.open_game(game_id, request.viewer(key))
    after = after if last_event_id is None else last_event_id
    if game.status.is_over and after >= game.last_event:
        return Response(status_code=204, headers=response.headers)
    read_after = partial(following.events, game_id)
    wait = following.at_game(waiting, game, request, key)
    return EventStream(wait, read_after, after, response.raw_headers, watchful=watchful)
