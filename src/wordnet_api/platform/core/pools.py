"""Bounded threads for work that would block the event loop, shared out by what it costs."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from cachetools import LRUCache

from wordnet_api.platform.core import metrics
from wordnet_api.platform.core.problems import Busy

T = TypeVar("T")
HangUp = asyncio.Future[None]
"""Done once the client who asked for something has gone."""

_CLIENTS_REMEMBERED = 2048
_LEAST_SECONDS = 0.001
_LONGEST_DEBT_SECONDS = 120


class HungUp(Exception):
    """Work was dropped before it began, since nobody was left to take its result."""


@dataclass(slots=True, eq=False)
class _Job:
    work: Callable[[], Any]
    result: asyncio.Future[Any]
    arrived: float
    seconds: float = 0


@dataclass(slots=True, eq=False)
class _Share:
    """One client's jobs of one priority."""

    low_priority: bool
    waiting: list[_Job] = field(default_factory=list)
    running: int = 0
    last_seconds: float = _LEAST_SECONDS
    # Until then, this client has had more than an equal share, and queues as if just arrived.
    in_debt_until: float = 0

    def place(self) -> tuple[bool, float]:
        return self.low_priority, max(self.waiting[0].arrived, self.in_debt_until)

    def burden(self, jobs_less: int = 1) -> tuple[bool, float]:
        return self.low_priority, (len(self.waiting) - jobs_less) * self.last_seconds


class Pool:
    """Clients take turns, and one whose jobs take longer waits longer for the next.

    No client gets more than half of the threads, or a quarter of the queue. A full queue makes
    room by refusing a job of the client who has the most work in it.
    """

    def __init__(self, name: str, threads: int, queue: int) -> None:
        self._name = name
        self._threads = threads
        self._queue = queue
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._shares: LRUCache[str, _Share] = LRUCache(_CLIENTS_REMEMBERED)
        self._queueing: dict[_Share, None] = {}  # in order, to break ties
        self._jobs = self._running = self._running_low = 0
        self._depth = metrics.QUEUE_DEPTH.labels(name)
        self._seconds = metrics.WORK.labels(name)

    @property
    def load(self) -> float:
        """Jobs for each thread. Above 1, some are waiting."""
        return self._jobs / self._threads

    async def run(
        self,
        client: str,
        work: Callable[[], T],
        hang_up: HangUp | None = None,
        *,
        low_priority: bool = False,
    ) -> T:
        """Low-priority work goes after all other, and leaves a thread free for it."""
        if hang_up and hang_up.done():
            raise HungUp
        key = f"{low_priority:d}{client}"
        share = self._shares.get(key) or _Share(low_priority)
        self._shares[key] = share
        self._make_room(share)
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job = _Job(work, result, time.monotonic())
        share.waiting.append(job)
        self._queueing[share] = None
        self._count(+1)
        self._start_jobs()
        if hang_up:
            hang_up.add_done_callback(lambda _: self._drop(share, job, HungUp()))
        try:
            return await result
        except asyncio.CancelledError:
            self._drop(share, job, HungUp())
            raise

    def close(self) -> None:
        for share in list(self._queueing):
            for job in list(share.waiting):
                self._drop(share, job, Busy("The server is shutting down."))
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _make_room(self, share: _Share) -> None:
        held = len(share.waiting) + share.running
        if held >= max(1, self._queue // 4):
            raise Busy(f"You have {held} jobs in the {self._name} queue already.")
        if self._jobs >= self._queue:
            full = Busy(f"The server's {self._name} queue is full.")
            heaviest = max(self._queueing, key=_Share.burden, default=share)
            if heaviest.burden() <= share.burden(jobs_less=0):
                raise full
            self._drop(heaviest, heaviest.waiting[-1], full)

    def _drop(self, share: _Share, job: _Job, reason: Exception) -> None:
        """A job that has begun cannot be stopped, and keeps its thread to its end."""
        if job in share.waiting:
            self._dequeue(share, job)
            self._count(-1)
            if not job.result.done():
                job.result.set_exception(reason)

    def _dequeue(self, share: _Share, job: _Job) -> None:
        share.waiting.remove(job)
        if not share.waiting:
            del self._queueing[share]

    def _may_start(self, share: _Share) -> bool:
        if share.low_priority and self._running_low >= max(1, self._threads - 1):
            return False
        return share.running < max(1, self._threads // 2)

    def _start_jobs(self) -> None:
        while self._queueing and self._running < self._threads:
            share = min(filter(self._may_start, self._queueing), key=_Share.place, default=None)
            if share is None:
                return
            job = share.waiting[0]
            self._dequeue(share, job)
            self._count_running(share, +1)
            thread = job.result.get_loop().run_in_executor(self._executor, _timed, job)
            thread.add_done_callback(partial(self._finish, share, job))

    def _finish(self, share: _Share, job: _Job, thread: asyncio.Future[Any]) -> None:
        self._count_running(share, -1)
        self._count(-1)
        self._seconds.observe(job.seconds)
        share.last_seconds = max(job.seconds, _LEAST_SECONDS)
        now, debt = time.monotonic(), job.seconds * len(self._queueing)
        share.in_debt_until = min(max(share.in_debt_until, now) + debt, now + _LONGEST_DEBT_SECONDS)
        error = Busy("The server is shutting down.") if thread.cancelled() else thread.exception()
        if not job.result.done():
            if error:
                job.result.set_exception(error)
            else:
                job.result.set_result(thread.result())
        self._start_jobs()

    def _count(self, change: int) -> None:
        self._jobs += change
        self._depth.set(self._jobs)

    def _count_running(self, share: _Share, change: int) -> None:
        share.running += change
        self._running += change
        self._running_low += change * share.low_priority


def _timed(job: _Job) -> Any:
    began = time.monotonic()
    try:
        return job.work()
    finally:
        job.seconds = time.monotonic() - began
