"""Jobs that run side by side until one fails: as tasks, or for the sync client as threads."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, NoReturn


class AsyncCrew:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()
        self._failures: asyncio.Queue[BaseException] = asyncio.Queue()

    def start(self, job: Callable[..., Coroutine[Any, Any, None]], *arguments: Any) -> None:
        task = asyncio.create_task(job(*arguments))
        self._tasks.add(task)
        task.add_done_callback(self._ended)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._failures.put_nowait(error)

    def check(self) -> None:
        """Cancelling stops a task, so it need not ask."""

    async def wait(self) -> NoReturn:
        """Raise the first failure, and stop the other jobs."""
        try:
            raise await self._failures.get()
        finally:
            # Again and again, since httpx can swallow a cancellation while it connects.
            while self._tasks:
                for task in self._tasks:
                    task.cancel()
                await asyncio.wait(self._tasks, timeout=0.1)


class AsyncBell:
    """Wakes one waiter. A ring that nobody was waiting for is kept."""

    def __init__(self) -> None:
        self._rung = asyncio.Event()

    def ring(self) -> None:
        self._rung.set()

    async def wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._rung.wait()
        self._rung.clear()


class _Stopped(BaseException):
    """Ends a thread, past any handler of a bot's errors."""


class Crew:
    def __init__(self) -> None:
        self._failures: SimpleQueue[BaseException] = SimpleQueue()
        self._stopped = False

    def start(self, job: Callable[..., None], *arguments: Any) -> None:
        def run() -> None:
            try:
                job(*arguments)
            except BaseException as error:
                self._failures.put(error)

        threading.Thread(target=run, name="wordnet_client", daemon=True).start()

    def check(self) -> None:
        """A thread cannot be cancelled, so a job calls this before it does anything more."""
        if self._stopped:
            raise _Stopped

    def wait(self) -> NoReturn:
        """Raise the first failure, and stop the other jobs."""
        try:
            while True:
                # A signal that reaches another thread does not end an untimed wait.
                with suppress(Empty):
                    failure = self._failures.get(timeout=1)
                    break
            raise failure
        finally:
            self._stopped = True


class Bell:
    """Wakes one waiter. A ring that nobody was waiting for is kept."""

    def __init__(self) -> None:
        self._rung = threading.Event()

    def ring(self) -> None:
        self._rung.set()

    def wait(self, seconds: float) -> None:
        self._rung.wait(seconds)
        self._rung.clear()
