"""Long polls on a game's events and on a player's list."""

import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from starlette.types import Receive

from wordnet_api.games import matches, store
from wordnet_api.games.match import Match
from wordnet_api.games.matches import Viewer
from wordnet_api.http.schemas import LARGEST_NUMBER
from wordnet_api.live.waiting import waiting_on
from wordnet_api.node import Node


class News(NamedTuple):
    events: list[tuple[int, str]]  # each one's seq and JSON
    more: bool
    over: bool
    overdue_at: int | None


async def open_game(node: Node, game_id: str, viewer: Viewer) -> Match:
    """Check access and settle what is due, but never hold events back while the computer thinks."""
    match, now = await matches.load(node, game_id, viewer), node.clock.now()
    if not match.is_due(now) or (match.computer_to_move and game_id in node.settling):
        return match
    return await matches.current(node, game_id, viewer, now)


async def news(node: Node, game_id: str, after: int) -> News:
    until = min(after + store.MOST_EVENTS, LARGEST_NUMBER)
    rows = await node.db.read(lambda db: store.news(db, game_id, after, until))
    return News(
        events=[(row["seq"], row["body"]) for row in rows if row["seq"]],
        more=rows[0]["last_event"] > until,
        over=rows[0]["status"] in ("finished", "cancelled"),
        overdue_at=rows[0]["overdue_at"],
    )


async def poll_events(
    node: Node, game_id: str, after: int, seconds: float, client: str, receive: Receive
) -> News:
    if not seconds:
        return await news(node, game_id, after)
    give_up = time.monotonic() + seconds
    with waiting_on(node, game_id, client, receive) as waiter:
        while True:
            found = await news(node, game_id, after)
            if found.events or found.over or waiter.done:
                return found
            if not await waiter.sleep(give_up - time.monotonic(), game_id, found.overdue_at):
                return found


async def poll_list(
    node: Node,
    player_id: str,
    read_page: Callable[[], Awaitable[dict[str, Any]]],
    seconds: float,
    receive: Receive,
) -> dict[str, Any]:
    if not seconds:
        return await read_page()
    give_up = time.monotonic() + seconds
    with waiting_on(node, player_id, player_id, receive) as waiter:
        while True:
            page = await read_page()
            if page["games"] or waiter.done:
                return page
            rows = await node.db.read(lambda db: store.next_deadlines(db, player_id, 1))
            soonest = (rows[0]["id"], rows[0]["overdue_at"]) if rows else ("", None)
            if not await waiter.sleep(give_up - time.monotonic(), *soonest):
                return page
