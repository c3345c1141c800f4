"""How a long poll or a stream sleeps, holding no database connection."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import Annotated, NamedTuple

from fastapi import Depends, Request
from starlette.types import Receive

from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.hub import Hub
from wordnet_api.platform.core.pools import HangUp
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.http.dependencies import service


class Access(NamedTuple):
    """What a request was let in by, and may lose while it waits."""

    topic: str  # announced when that may have happened
    confirm: Callable[[], Awaitable[None]]  # raises a Problem if it has


class Waiter:
    """One request's wait for a commit that announces a topic."""

    def __init__(self, hub: Hub, clock: Clock, access: Access | None) -> None:
        self._hub = hub
        self._clock = clock
        self._access = access
        # Not an Event, whose queue of sleepers would cost every stream 800 bytes.
        self._sleep: asyncio.Future[None] | None = None
        self._woken = False
        self._hung_up = False
        self._in_doubt = True  # access may have ended before anyone was listening

    @property
    def done(self) -> bool:
        """Whether the client has hung up, or the server is shutting down."""
        return self._hung_up or self._hub.closing

    async def sleep(self, seconds: float, alarm_at: int | None = None) -> bool:
        """Returns True if a commit or the alarm ended the sleep, so that there may be news."""
        if not self._woken:
            loop = asyncio.get_running_loop()
            self._sleep = loop.create_future()
            timer = loop.call_later(seconds, self._end_sleep)
            cancel = None if alarm_at is None else self._clock.alarm(alarm_at, self.wake)
            try:
                await self._sleep
            finally:
                timer.cancel()
                if cancel:
                    cancel()
        woken, self._woken = self._woken, False
        return woken and not self.done

    async def check_access(self) -> None:
        """Call this after a sleep, before reading on."""
        if self._access and self._in_doubt:
            self._in_doubt = False
            try:
                await self._access.confirm()
            except Busy:
                self._in_doubt = True
                raise

    def wake(self) -> None:
        self._woken = True
        self._end_sleep()

    def doubt_access(self) -> None:
        self._in_doubt = True
        self.wake()

    async def notice_hang_up(self, receive: Receive) -> None:
        await until_hang_up(receive)
        self._hung_up = True
        self.wake()

    def _end_sleep(self) -> None:
        if self._sleep and not self._sleep.done():
            self._sleep.set_result(None)


class Waiting:
    """Lets one request wait."""

    def __init__(self, hub: Hub, clock: Clock, receive: Receive) -> None:
        self._hub = hub
        self._clock = clock
        self._receive = receive

    @contextmanager
    def on(self, topic: str, client: str, access: Access | None) -> Iterator[Waiter]:
        """Enter this before the first read, so that no commit can fall between the two."""
        hub, waiter = self._hub, Waiter(self._hub, self._clock, access)
        guard = hub.listen(access.topic, waiter.doubt_access) if access else nullcontext()
        with hub.stream_slot(client), hub.listen(topic, waiter.wake), guard:
            hang_up = asyncio.create_task(waiter.notice_hang_up(self._receive))
            try:
                yield waiter
            finally:
                hang_up.cancel()


async def until_hang_up(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def get_waiting(request: Request) -> Waiting:
    return Waiting(service(request, Hub), service(request, Clock), request.receive)


async def get_hang_up(request: Request) -> AsyncIterator[HangUp]:
    hang_up = asyncio.create_task(until_hang_up(request.receive))
    try:
        yield hang_up
    finally:
        hang_up.cancel()


WaitingDep = Annotated[Waiting, Depends(get_waiting)]
HangUpDep = Annotated[HangUp, Depends(get_hang_up)]
