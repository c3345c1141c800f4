"""Work that goes on for as long as the server runs."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from typing import Any

_TIDYING_SECONDS = 1


@asynccontextmanager
async def in_background(work: Coroutine[Any, Any, None]) -> AsyncIterator[None]:
    task = asyncio.create_task(work)
    try:
        yield
    finally:
        await stop(task)


async def stop(task: asyncio.Task[None]) -> None:
    """Cancel until it ends. Python 3.11's `wait_for`, which libraries use too, can lose one."""
    while task.cancel():
        await asyncio.wait([task], timeout=_TIDYING_SECONDS)
