"""A player's games, and the lobby."""

from typing import Any

from wordnet_api.database.base import Row
from wordnet_api.games import matches, present, store
from wordnet_api.node import Node

_SETTLED_AT_ONCE = 100


async def of_player(
    node: Node, player_id: str, status: str | None, my_turn: bool, cursor: str | None, limit: int
) -> dict[str, Any]:
    found = await node.db.read(
        lambda db: store.of_player(db, player_id, status, my_turn, cursor, limit + 1)
    )
    return await _page(node, found, player_id, limit)


async def lobby(node: Node, player_id: str, cursor: str | None, limit: int) -> dict[str, Any]:
    for _ in matches.attempts():
        found = await node.db.read(lambda db: store.in_lobby(db, cursor, limit + 1))
        expired = [rows[0]["id"] for rows in found if rows[0]["due_at"] <= node.clock.now()]
        if not expired:
            break
        for game_id in expired:
            await matches.settle(node, game_id)
    return await _page(node, found, player_id, limit)


async def settle_for_player(node: Node, player_id: str) -> None:
    """Settle what is overdue in a player's games, so that their list is true."""
    now = node.clock.now()
    for row in await node.db.read(lambda db: store.next_deadlines(db, player_id, _SETTLED_AT_ONCE)):
        already_thinking = row["deadline"] is None and row["id"] in node.settling
        if row["due_at"] <= now and not already_thinking:
            await matches.settle(node, row["id"], now)


async def _page(node: Node, found: list[list[Row]], player_id: str, limit: int) -> dict[str, Any]:
    now = node.clock.now()
    games = [
        present.summary(await matches.restore(node, rows), player_id, now) for rows in found[:limit]
    ]
    return {"games": games, "next_cursor": games[-1]["id"] if len(found) > limit else None}
