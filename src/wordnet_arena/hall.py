"""Playing games at several tables at once, and counting them in their order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import TypeVar

from wordnet_arena.processes import BotProcess
from wordnet_engine import Bot

Job = TypeVar("Job")
Done = TypeVar("Done")
Table = list[BotProcess]
"""A process for each bot. One runs only from when it is first needed."""

# Jobs begun ahead of the one being waited for, at each table.
_LOOK_AHEAD = 8


class Hall:
    def __init__(self, bots: Sequence[str | Bot], tables: int) -> None:
        self.tables = [[BotProcess(bot) for bot in bots] for _ in range(tables)]
        self._pool = ThreadPoolExecutor(tables)

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        for table in self.tables:
            for bot in table:
                bot.close()
        self._pool.shutdown()

    def run(
        self, work: Callable[[Table, Job], Done], jobs: Iterable[Job]
    ) -> Generator[Done, None, None]:
        """Each job at a free table. Taking the quickest results first would bias a test."""
        free: SimpleQueue[Table] = SimpleQueue()
        for table in self.tables:
            free.put(table)

        def at_a_table(job: Job) -> Done:
            table = free.get()
            try:
                return work(table, job)
            finally:
                free.put(table)

        waiting: deque[Future[Done]] = deque()
        for job in jobs:
            waiting.append(self._pool.submit(at_a_table, job))
            if len(waiting) > _LOOK_AHEAD * len(self.tables):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
