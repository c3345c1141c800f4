"""Sleeping until a commit, a deadline, a hang-up or a shutdown, holding no database connection."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starlette.types import Receive

from wordnet_api.core.clock import SECOND
from wordnet_api.games import matches
from wordnet_api.node import Node


class Waiter:
    def __init__(self, node: Node, bell: asyncio.Event, hang_up: asyncio.Task[None]) -> None:
        self._node = node
        self._bell = bell
        self._hang_up = hang_up

    @property
    def done(self) -> bool:
        return self._hang_up.done() or self._node.hub.closing

    async def sleep(self, seconds: float, game_id: str = "", overdue_at: int | None = None) -> bool:
        """Returns whether there may be news. Settles `game_id` when `overdue_at` comes."""
        clock = self._node.clock
        if overdue_at is not None and overdue_at <= clock.now():
            matches.start_settling(self._node, game_id)
            overdue_at = clock.now() + SECOND  # to try again, should that fail
        call_off = None if overdue_at is None else clock.alarm(overdue_at, self._bell.set)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self._bell.wait()
        finally:
            if call_off:
                call_off()
        rang = self._bell.is_set()
        self._bell.clear()
        return rang and not self.done


@contextmanager
def waiting_on(node: Node, topic: str, client: str, receive: Receive) -> Iterator[Waiter]:
    """Enter this before the first read, so that no commit can fall between the two."""
    with node.hub.listen(topic, client) as bell:

        async def notice_hang_up() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            bell.set()

        hang_up = asyncio.create_task(notice_hang_up())
        try:
            yield Waiter(node, bell, hang_up)
        finally:
            hang_up.cancel()
