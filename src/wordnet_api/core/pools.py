"""Bounded threads for work that would block the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from wordnet_api.core import metrics
from wordnet_api.core.problems import Busy

T = TypeVar("T")


@dataclass(slots=True)
class _Share:
    threads: asyncio.Semaphore
    jobs: int = 0


class Pool:
    """No client gets more than half of the threads, or a quarter of the queue."""

    def __init__(self, name: str, threads: int, queue: int) -> None:
        self._name = name
        self._threads = threads
        self._queue = queue
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._shares: dict[str, _Share] = {}
        self._jobs = 0
        self._depth = metrics.QUEUE_DEPTH.labels(name)
        self._seconds = metrics.WORK.labels(name)

    @property
    def load(self) -> float:
        """Jobs for each thread. Above 1, some are waiting."""
        return self._jobs / self._threads

    async def run(self, client: str, work: Callable[[], T]) -> T:
        share = self._shares.get(client) or _Share(asyncio.Semaphore(max(1, self._threads // 2)))
        if self._jobs >= self._queue:
            raise Busy(f"The server's {self._name} queue is full.")
        if share.jobs >= max(1, self._queue // 4):
            raise Busy(f"You have {share.jobs} jobs in the {self._name} queue already.")
        self._shares[client] = share
        self._count(share, +1)
        try:
            async with share.threads:
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._executor, self._timed, work)
        finally:
            self._count(share, -1)
            if not share.jobs:
                del self._shares[client]

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _count(self, share: _Share, change: int) -> None:
        share.jobs += change
        self._jobs += change
        self._depth.set(self._jobs)

    def _timed(self, work: Callable[[], T]) -> T:
        with self._seconds.time():
            return work()
