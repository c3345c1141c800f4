"""Work that many requests may want at once, done once."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeVar

from wordnet_api.platform.core.logs import log
from wordnet_api.platform.core.pools import HungUp
from wordnet_api.platform.core.problems import Problem

T = TypeVar("T")


class SingleFlight(Generic[T]):
    """At most one task for each key. It runs to its end even if all who asked for it hang up."""

    def __init__(self) -> None:
        self._tasks: dict[str, asyncio.Task[T]] = {}
        self._closed = False
        self._again: dict[str, Callable[[], Coroutine[Any, Any, T]]] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._tasks

    def start(self, key: str, work: Callable[[], Coroutine[Any, Any, T]]) -> asyncio.Task[T]:
        task = self._tasks.get(key)
        if task is None or task.done():
            task = self._tasks[key] = asyncio.create_task(work())
            task.add_done_callback(lambda done: self._finished(key, done))
        return task

    def start_afresh(self, key: str, work: Callable[[], Coroutine[Any, Any, T]]) -> None:
        """For news that a running task may have missed: another follows it."""
        if key in self._tasks:
            self._again[key] = work
        elif not self._closed:
            self.start(key, work)

    async def join(self, key: str, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        return await asyncio.shield(self.start(key, work))

    async def close(self) -> None:
        self._closed = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _finished(self, key: str, task: asyncio.Task[T]) -> None:
        if self._tasks.get(key) is task:
            del self._tasks[key]
            if work := self._again.pop(key, None):
                self.start_afresh(key, work)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, Problem | HungUp):
            log.error("background work failed", subject=key, exc_info=error)
