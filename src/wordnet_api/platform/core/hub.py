"""Wakes the requests that wait on a game or a player, when a commit names it.

A wake-up carries no data. Whoever wakes reads the database from where they left off, so nothing
queues up behind a slow reader and a repeated wake-up does no harm.
"""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from wordnet_api.platform.core import metrics
from wordnet_api.platform.core.limiter import Limiter
from wordnet_api.platform.core.problems import Busy
from wordnet_api.platform.core.settings import Settings

_CROWD = 100
_FEW = 2
_PAUSE_SECONDS = 0.001


class Hub:
    def __init__(self, settings: Settings, limiter: Limiter) -> None:
        self.closing = False
        self._settings = settings
        self._limiter = limiter
        self._to_wake: OrderedDict[Callable[[], None], None] = OrderedDict()
        self._listeners: dict[str, list[Callable[[], None]]] = {}
        self._held: Counter[str] = Counter()
        self.open_streams = 0

    @contextmanager
    def listen(self, topic: str, wake_up: Callable[[], None]) -> Iterator[None]:
        """Call `wake_up` whenever a commit announces `topic`, such as a game's id."""
        self._listeners.setdefault(topic, []).append(wake_up)
        try:
            yield
        finally:
            self._listeners[topic].remove(wake_up)
            if not self._listeners[topic]:
                del self._listeners[topic]

    @contextmanager
    def stream_slot(self, client: str) -> Iterator[None]:
        """Count a stream or a long poll against the caps, for as long as it is open."""
        if self.open_streams >= self._settings.max_streams:
            raise Busy("This server has as many open streams as it allows.", retry_after=5)
        most = self._settings.max_streams_per_player
        self._limiter.cap("open streams and long polls", self._held[client], most)
        self._count(client, +1)
        try:
            yield
        finally:
            self._count(client, -1)

    def wake(self, topics: Iterable[str] | None) -> None:
        """Wake those who listen to `topics`; with None, everyone.

        A crowd, such as a tournament's players at a new round, is woken a few at a time. All at
        once, it would be ahead of every move that arrived meanwhile.
        """
        listeners = self._listeners
        woken = [
            each
            for topic in (listeners if topics is None else topics)
            for each in listeners.get(topic, ())
        ]
        if len(woken) < _CROWD or self.closing:
            for wake_up in woken:
                wake_up()
            return
        was_quiet = not self._to_wake
        self._to_wake.update(dict.fromkeys(woken))
        if was_quiet:
            self._wake_a_few()

    def close(self) -> None:
        self.closing = True
        self.wake(None)

    def _wake_a_few(self) -> None:
        for _ in range(min(_FEW, len(self._to_wake))):
            self._to_wake.popitem(last=False)[0]()
        if self._to_wake:
            asyncio.get_running_loop().call_later(_PAUSE_SECONDS, self._wake_a_few)

    def _count(self, client: str, change: int) -> None:
        self.open_streams += change
        self._held[client] += change
        if not self._held[client]:
            del self._held[client]
        metrics.STREAMS.set(self.open_streams)
