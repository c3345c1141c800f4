"""Starting makers as they are needed, and stopping those that have had nothing to do."""

import threading
import time
from typing import Any

from wordnet_api.platform.core.problems import Busy
from wordnet_api.study.puzzles import maker
from wordnet_api.study.puzzles.maker import Maker, Work
from wordnet_engine import Lexicon

_IDLE_SECONDS = 300
_MOST_WORDS_COPIED = 1_000_000


class Makers:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: dict[Maker, float] = {}  # since when, and so the last to be used is last
        self._busy: set[Maker] = set()

    def do(self, work: Work, lexicon: Lexicon, is_built_in: bool) -> list[dict[str, Any]]:
        """This blocks, so call it on a thread."""
        if len(lexicon) > _MOST_WORDS_COPIED:  # a second copy could take all the memory
            return maker.do(work, lexicon)
        with self._lock:
            one = self._idle.popitem()[0] if self._idle else Maker()
            self._busy.add(one)
        try:
            return one.do(work, lexicon, is_built_in)
        except maker.DEATHS:
            one.close()
            raise Busy("The process that makes puzzles has stopped.") from None
        finally:
            with self._lock:
                self._busy.remove(one)
                if one.is_open:
                    self._idle[one] = time.monotonic()

    def close_idle(self, seconds: float = _IDLE_SECONDS) -> None:
        with self._lock:
            for one, since in list(self._idle.items()):
                if since + seconds <= time.monotonic():
                    del self._idle[one]
                    one.close()

    def close(self) -> None:
        with self._lock:
            for one in self._busy:
                one.stop()
        self.close_idle(0)
