from functools import partial
from typing import Annotated

from fastapi import Header, Query, Response

from wordnet_api.core.problems import NotFound, RateLimited
from wordnet_api.games import lists
from wordnet_api.games.routes.parameters import Cursor, GameId, Key, PageSize, WatcherCall
from wordnet_api.games.schemas.games import EventList, GameList, Status
from wordnet_api.http.openapi import raises
from wordnet_api.http.replies import json_text, no_content, reply
from wordnet_api.http.routing import router
from wordnet_api.http.schemas import LARGEST_NUMBER
from wordnet_api.live import service
from wordnet_api.live.stream import EventStream
from wordnet_api.players.credentials import PlayerCall

LONGEST_WAIT = 60

routes = router("live")

After = Annotated[
    int, Query(ge=0, le=LARGEST_NUMBER, description="Give the events whose `seq` is above this.")
]
Wait = Annotated[
    float,
    Query(
        ge=0, le=LONGEST_WAIT, description="If there is nothing yet, wait this many seconds for it."
    ),
]
_STREAM_EXAMPLE = (
    'id: 1\ndata: {"seq":1,"type":"started","scores":[0,0],"to_move":0,'
    '"at":"2027-01-01T12:00:00.000Z","deadline":"2027-01-01T12:01:00.000Z"}\n\n'
)


@routes.get("/games", tags=["games"], response_model=GameList, openapi_extra=raises(RateLimited))
async def list_games(
    call: PlayerCall,
    status: Annotated[Status | None, Query(description="Only games with this status.")] = None,
    my_turn: Annotated[bool, Query(description="Only games in which you are to move.")] = False,
    wait: Wait = 0,
    cursor: Cursor = None,
    limit: PageSize = 20,
) -> Response:
    """Your games, newest first, without boards or racks. It starts no clock.

    With `my_turn=true&wait=30` this is a bot's inbox: it answers as soon as you are to move.
    """
    node, player_id = call.node, call.player.id
    await lists.settle_for_player(node, player_id)
    read_page = partial(lists.of_player, node, player_id, status, my_turn, cursor, limit)
    return reply(await service.poll_list(node, player_id, read_page, wait, call.receive))


@routes.get(
    "/games/{game_id}/events", response_model=EventList, openapi_extra=raises(NotFound, RateLimited)
)
async def list_events(
    call: WatcherCall, game_id: GameId, after: After = 0, wait: Wait = 0, key: Key = None
) -> Response:
    """A game's events, in order. With `wait` this is a long poll. It starts no clock.

    Once the game is over it answers at once, even with nothing.
    """
    await service.open_game(call.node, game_id, call.viewer(key))
    found = await service.poll_events(call.node, game_id, after, wait, call.who, call.receive)
    return json_text(f'{{"events":[{",".join(body for _, body in found.events)}]}}')


@routes.get(
    "/games/{game_id}/stream",
    response_class=Response,
    responses={
        200: {
            "description": "Each message has an Event as its `data`, and its `seq` as its `id`.",
            "content": {
                EventStream.media_type: {
                    "schema": {"type": "string"},
                    "example": _STREAM_EXAMPLE,
                }
            },
        },
        204: {"description": "The game is over, and you have all its events."},
    },
    openapi_extra=raises(NotFound, RateLimited),
)
async def stream_events(
    call: WatcherCall,
    game_id: GameId,
    after: After = 0,
    key: Key = None,
    last_event_id: Annotated[
        int | None,
        Header(
            alias="Last-Event-ID",
            ge=0,
            le=LARGEST_NUMBER,
            description="Overrides `after`. EventSource sends it when it reconnects.",
        ),
    ] = None,
) -> Response:
    """The same events as Server-Sent Events. It starts no clock.

    Messages have no event name, so `onmessage` gets them all. EventSource cannot send a bearer
    token: use the cookie, or the game's `watch_key` as `key`. The stream closes after the game's
    last event, and reconnecting then gets the 204 that makes EventSource stop.
    """
    match = await service.open_game(call.node, game_id, call.viewer(key))
    after = after if last_event_id is None else last_event_id
    if match.over and after >= match.last_event:
        return no_content()
    return EventStream(call.node, game_id, after, call.who)
