"""Long polls and Server-Sent Events, on any numbered log.

FastAPI's EventSourceResponse reads ahead of a slow client, and runs three tasks for each stream.
"""

import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from typing import NamedTuple

from fastapi import Response
from fastapi.sse import format_sse_event
from starlette.datastructures import MutableHeaders
from starlette.types import Message, Receive, Scope, Send

from wordnet_api.platform.core.problems import Busy, Suspended, Unauthenticated
from wordnet_api.platform.http.waiting import Waiter

IS_HEAD = "wordnet.head"
"""In the scope of a HEAD request, which a route sees as a GET."""

TO_STREAM = "wordnet.stream"
"""Where in the scope an `EventStream` leaves itself, for the middleware to run."""

_KEEP_ALIVE_SECONDS = 15
_WATCHFUL_SECONDS = 4
_RETRY_SECONDS = 1
_HEADERS = {"cache-control": "no-store, no-transform", "x-accel-buffering": "no"}


class Batch(NamedTuple):
    """The next entries of a log."""

    entries: Sequence[tuple[int, str]]  # each one's seq and JSON
    more: bool = False  # further entries are stored already
    closed: bool = False  # no more will ever be added
    read_again_at: int | None = None  # a moment to read again at, even if nothing is committed


async def long_poll(
    waiting: AbstractContextManager[Waiter], read: Callable[[], Awaitable[Batch]], seconds: float
) -> Batch:
    """Read until there is something, for that long at most."""
    if not seconds:
        return await read()
    give_up = time.monotonic() + seconds
    with waiting as waiter:
        while True:
            batch = await read()
            if batch.entries or batch.closed or waiter.done:
                return batch
            if not await waiter.sleep(give_up - time.monotonic(), batch.read_again_at):
                return batch
            await waiter.check_access()


class EventStream(Response):
    """It reads the next entries only when the last are sent, so a slow reader costs no memory."""

    media_type = "text/event-stream"

    def __init__(
        self,
        waiting: AbstractContextManager[Waiter],
        read_after: Callable[[int], Awaitable[Batch]],
        after: int,
        headers: Sequence[tuple[bytes, bytes]] = (),
        *,
        says_start: bool = False,
        watchful: bool = False,
    ) -> None:
        """With `says_start`, a client is told `after`, in case it did not choose that itself.

        A `watchful` stream pings often, and tells of a commit that adds no entry.
        """
        self._watchful = watchful
        self._start_id = str(after) if says_start else None
        self.status_code, self.background = 200, None
        self.init_headers(_HEADERS)
        self.raw_headers += headers
        self._waiting, self._read_after, self._after = waiting, read_after, after

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """It only begins here, or it would hold FastAPI's state of the request for hours."""
        with ExitStack() as until_it_ends:
            waiter = until_it_ends.enter_context(self._waiting)
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            if IS_HEAD in scope:
                return await send({"type": "http.response.body"})
            self.raw_headers = []
            scope[TO_STREAM] = partial(self._go_on, until_it_ends.pop_all(), waiter)
            return None

    async def _go_on(self, until_it_ends: ExitStack, waiter: Waiter, send: Send) -> None:
        with until_it_ends:
            await self._write(
                send, format_sse_event(id=self._start_id, retry=_RETRY_SECONDS * 1000)
            )
            await self._follow(waiter, send)
            await send({"type": "http.response.body"})

    async def _follow(self, waiter: Waiter, send: Send) -> None:
        while not waiter.done:
            await self._keep_alive(send)
            try:
                await waiter.check_access()
                batch = await self._read_after(self._after)
            except (Unauthenticated, Suspended):
                return  # the client is told why when it reconnects
            except Busy:
                # Hold on: a client could do no better by reconnecting.
                await waiter.sleep(_RETRY_SECONDS)
                continue
            if batch.entries:
                self._after = batch.entries[-1][0]
                frames = [
                    format_sse_event(data_str=body, id=str(seq)) for seq, body in batch.entries
                ]
                await self._write(send, b"".join(frames))
            elif self._watchful:
                await self._write(send, format_sse_event(comment="changed"))
            if batch.more:
                continue
            if batch.closed:
                return
            while not (waiter.done or await waiter.sleep(self._quiet_left, batch.read_again_at)):
                await self._keep_alive(send)

    @property
    def _quiet_left(self) -> float:
        seconds = _WATCHFUL_SECONDS if self._watchful else _KEEP_ALIVE_SECONDS
        return self._wrote_at + seconds - time.monotonic()

    async def _keep_alive(self, send: Send) -> None:
        """A proxy closes a silent stream, even one that is busy waiting for the database."""
        if self._quiet_left <= 0:
            await self._write(send, format_sse_event(comment="ping"))

    async def _write(self, send: Send, chunk: bytes) -> None:
        await send({"type": "http.response.body", "body": chunk, "more_body": True})
        self._wrote_at = time.monotonic()


def statuses_to_retry(scope: Scope, asked: dict[bytes, bytes]) -> tuple[int, ...]:
    """An EventSource stops for good at any reply but 200, even at these passing ones."""
    is_event_source = asked.get(b"accept") == b"text/event-stream" and scope["method"] == "GET"
    if not (is_event_source and scope["path"].endswith("/stream")):
        return ()
    # A client's own old connection may still be counted against it when it reconnects.
    return (429, 500, 503) if b"last-event-id" in asked else (500, 503)


async def send_retry(refusal: Message, send: Send) -> None:
    """In place of such a reply: an empty stream, which says when to come back."""
    headers = MutableHeaders(scope=refusal)
    seconds = int(headers.get("retry-after", 5))
    body = format_sse_event(comment=f"{refusal['status']}", retry=seconds * 1000)
    headers["content-type"], headers["content-length"] = EventStream.media_type, str(len(body))
    await send({"type": "http.response.start", "status": 200, "headers": headers.raw})
    await send({"type": "http.response.body", "body": body})
