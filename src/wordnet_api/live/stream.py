"""A game's events as Server-Sent Events."""

from fastapi import Response
from fastapi.sse import format_sse_event
from starlette.types import Receive, Scope, Send

from wordnet_api.core.problems import Busy
from wordnet_api.live.service import news
from wordnet_api.live.waiting import Waiter, waiting_on
from wordnet_api.node import Node

_KEEP_ALIVE_SECONDS = 15
_RETRY_SECONDS = 1
_HEADERS = {"cache-control": "no-store, no-transform", "x-accel-buffering": "no"}


class EventStream(Response):
    """It reads the next events only when the last are sent, so a slow reader costs no memory."""

    media_type = "text/event-stream"

    def __init__(self, node: Node, game_id: str, after: int, client: str) -> None:
        self.status_code, self.background = 200, None
        self.init_headers(_HEADERS)
        self._node, self._game_id, self._after, self._client = node, game_id, after, client

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with waiting_on(self._node, self._game_id, self._client, receive) as waiter:
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            await _write(send, format_sse_event(retry=_RETRY_SECONDS * 1000))
            await self._follow(waiter, send)
            await send({"type": "http.response.body"})

    async def _follow(self, waiter: Waiter, send: Send) -> None:
        while not waiter.done:
            try:
                found = await news(self._node, self._game_id, self._after)
            except Busy:
                # Hold on: EventSource gives up for good if its reconnection gets a 503.
                await waiter.sleep(_RETRY_SECONDS)
                continue
            if found.events:
                self._after = found.events[-1][0]
                frames = [
                    format_sse_event(data_str=body, id=str(seq)) for seq, body in found.events
                ]
                await _write(send, b"".join(frames))
            if found.more:
                continue
            if found.over:
                return
            while not (
                waiter.done
                or await waiter.sleep(_KEEP_ALIVE_SECONDS, self._game_id, found.overdue_at)
            ):
                await _write(send, format_sse_event(comment="ping"))


async def _write(send: Send, chunk: bytes) -> None:
    await send({"type": "http.response.body", "body": chunk, "more_body": True})
