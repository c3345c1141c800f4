"""A process that makes puzzles. On a thread, their plain Python would slow every move.

It is not one of multiprocessing's, which would import the server's own `__main__` again, and
would outlive a server that is killed. This one ends with its standard input.
"""

import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from wordnet_engine import Lexicon, Puzzle, TooComplex

Work = Callable[[Lexicon], Iterable[Puzzle] | Puzzle | None]
"""It has to pickle."""
DEATHS = (OSError, EOFError, pickle.UnpicklingError)
_NICENESS = 10


def do(work: Work, lexicon: Lexicon) -> list[dict[str, Any]]:
    made = work(lexicon) or ()
    return [puzzle.as_json() for puzzle in ([made] if isinstance(made, Puzzle) else made)]


class Maker:
    """For one thread at a time."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._has_graphs_of: str | None = None

    def do(self, work: Work, lexicon: Lexicon, is_built_in: bool) -> list[dict[str, Any]]:
        """Raises one of `DEATHS` if the process has died."""
        assert self._process.stdin and self._process.stdout
        has_graphs = is_built_in or self._has_graphs_of == lexicon.id
        graphs = None if has_graphs else lexicon.save_graphs()
        self._has_graphs_of = lexicon.id
        pickle.dump((work, lexicon, graphs), self._process.stdin)
        self._process.stdin.flush()
        reply: list[dict[str, Any]] | TooComplex = pickle.load(self._process.stdout)
        if isinstance(reply, TooComplex):
            raise reply
        return reply

    @property
    def is_open(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        """From any thread."""
        self._process.kill()

    def close(self) -> None:
        self.stop()
        with suppress(OSError), self._process:
            pass


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal's Ctrl-C is for the server
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with suppress(EOFError, BrokenPipeError):
        while True:
            work, lexicon, graphs = pickle.load(sys.stdin.buffer)
            if graphs:
                lexicon.load_graphs(graphs)
            try:
                reply: object = do(work, lexicon)
            except TooComplex as error:
                reply = error
            pickle.dump(reply, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
