from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from wordnet_api.community.feed.schemas import FeedEntry, FeedPage
from wordnet_api.community.feed.service import Feeds
from wordnet_api.games.live.routes import FollowingDep, LastEventId
from wordnet_api.games.live.service import MOST_EVENTS
from wordnet_api.people.players.dependencies import CallerDep, CredentialsDep
from wordnet_api.platform.core.problems import CursorExpired, RateLimited
from wordnet_api.platform.core.schemas import LARGEST_NUMBER
from wordnet_api.platform.http.dependencies import Wait, provide
from wordnet_api.platform.http.openapi import raises, stream_of
from wordnet_api.platform.http.paging import LongLimit
from wordnet_api.platform.http.streams import EventStream, long_poll
from wordnet_api.platform.http.waiting import WaitingDep

router = APIRouter(prefix="/v1/me", tags=["live"])

FeedsDep = Annotated[Feeds, Depends(provide(Feeds))]
After = Annotated[
    int | None,
    Query(
        ge=0,
        le=LARGEST_NUMBER,
        description="Give the entries whose `seq` is above this. 0 gives all that are kept, which "
        "is seven days' worth. Left out, the feed starts from now.",
    ),
]
_STREAM_EXAMPLE = (
    'data: {"seq":1,"type":"offer","at":"2027-01-01T12:00:00.000Z",'
    '"game_id":"019b76daa8003f9c1e7b52d4"}\nid: 1\n\n'
)


@router.get("/events", openapi_extra=raises(CursorExpired, RateLimited))
async def list_feed(
    feeds: FeedsDep,
    following: FollowingDep,
    waiting: WaitingDep,
    caller: CallerDep,
    credentials: CredentialsDep,
    after: After = None,
    wait: Wait = 0,
    limit: LongLimit = MOST_EVENTS,
) -> FeedPage:
    """Your feed: offers, your turns, and the starts and ends of your shared games and tournaments.

    With `wait` this is a long poll. Resuming from `last_event` misses and repeats nothing.
    """
    player_id = caller.player.id
    after = await feeds.open(player_id, after)
    read = partial(feeds.follow if wait else feeds.read, player_id, after, limit)
    online = following.online(waiting, player_id, credentials.access(caller))
    batch = await long_poll(online, read, wait)
    events = [FeedEntry.model_validate_json(body) for _, body in batch.entries]
    return FeedPage(events=events, last_event=events[-1].seq if events else after)


@router.get(
    "/stream",
    response_class=Response,
    responses={
        200: {
            "description": "Each message has a FeedEntry as its `data`, and its `seq` as its `id`.",
            "content": {
                EventStream.media_type: {"schema": stream_of(FeedEntry), "example": _STREAM_EXAMPLE}
            },
        }
    },
    openapi_extra=raises(CursorExpired, RateLimited),
)
async def stream_feed(
    feeds: FeedsDep,
    following: FollowingDep,
    waiting: WaitingDep,
    caller: CallerDep,
    credentials: CredentialsDep,
    response: Response,
    after: After = None,
    last_event_id: LastEventId = None,
) -> Response:
    """Your feed as Server-Sent Events. EventSource cannot send a bearer token, so use the cookie.

    The first message has only an `id`, the place that the stream starts from, so that even a
    connection that is cut before any entry resumes with nothing missed.
    """
    player_id = caller.player.id
    after = await feeds.open(player_id, after if last_event_id is None else last_event_id)
    await feeds.read(player_id, after, limit=1)  # while an expired cursor can still be refused
    read_after = partial(feeds.stream, player_id)
    online = following.online(waiting, player_id, credentials.access(caller))
    return EventStream(online, read_after, after, response.raw_headers, says_start=True)
