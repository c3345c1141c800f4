"""Wakes the requests that wait on a game or a player, when a commit names it.

A wake-up carries no data. Whoever wakes reads the database from where they left off, so nothing
queues up behind a slow reader and a repeated wake-up does no harm.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from wordnet_api.core import metrics
from wordnet_api.core.limiter import Limiter
from wordnet_api.core.problems import Busy
from wordnet_api.core.settings import Settings


class Hub:
    def __init__(self, settings: Settings, limiter: Limiter) -> None:
        self.closing = False
        self._settings = settings
        self._limiter = limiter
        self._bells: dict[str, set[asyncio.Event]] = {}
        self._held: Counter[str] = Counter()
        self._open = 0

    @contextmanager
    def listen(self, topic: str, client: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever `topic`, a game's or a player's id, is announced."""
        if self._open >= self._settings.max_streams:
            raise Busy("This server has as many open streams as it allows.", retry_after=5)
        most = self._settings.max_streams_per_player
        self._limiter.cap("open streams and long polls", self._held[client], most)
        bell = asyncio.Event()
        self._bells.setdefault(topic, set()).add(bell)
        self._count(client, +1)
        try:
            yield bell
        finally:
            self._count(client, -1)
            self._bells[topic].remove(bell)
            if not self._bells[topic]:
                del self._bells[topic]

    def wake(self, topics: Iterable[str] | None) -> None:
        """Wake those who listen to `topics`; with None, everyone."""
        for topic in self._bells if topics is None else topics:
            for bell in self._bells.get(topic, ()):
                bell.set()

    def close(self) -> None:
        self.closing = True
        self.wake(None)

    def _count(self, client: str, change: int) -> None:
        self._open += change
        self._held[client] += change
        if not self._held[client]:
            del self._held[client]
        metrics.STREAMS.set(self._open)
