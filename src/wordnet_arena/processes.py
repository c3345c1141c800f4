"""A bot in a process of its own, which is sent only views and can be stopped at any moment."""

import contextlib
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from wordnet_engine import LEVELS, Action, Bot, Lexicon, Malformed, View, computer_action, load_bot

_LOADING_SECONDS = 120
_PARTING_SECONDS = 1
# A process is sent the word list once. Pickled with each view, it could be megabytes a move.
_ALREADY_SENT = Lexicon("already sent", ())


class Answer(NamedTuple):
    """An action and the CPU seconds that it took, or else what went wrong."""

    action: Action | None
    seconds: float = 0.0
    trouble: str = ""
    waited: float = 0.0
    """By the clock on the wall, from when the bot was loaded and asked."""


def name_of(bot: str | Bot) -> str:
    if isinstance(bot, str):
        return bot
    if hasattr(bot, "__qualname__"):
        return f"{bot.__module__}:{bot.__qualname__}"
    return repr(bot)


class BotProcess:
    """It starts when first needed, and again after a hang or a crash."""

    def __init__(self, bot: str | Bot, lexicon: Lexicon, move_seconds: float) -> None:
        self.name = name_of(bot)
        try:
            self._job = pickle.dumps((bot, lexicon))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise Malformed(
                f"{self.name} cannot go to another process. Define it at the top of a module."
            ) from error
        self._move_seconds = move_seconds
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False
        self._lock = threading.Lock()
        self._asking = threading.Lock()

    def start(self) -> Connection:
        """Wait until the bot is loaded. Raises Malformed if it cannot be."""
        with self._lock:
            if self._closed:
                raise RuntimeError("The match is over.")
            if self._running:
                return self._running[1]
            context = multiprocessing.get_context("spawn")
            pipe, far_end = context.Pipe()
            process = context.Process(target=_serve, args=(far_end,))
            process.start()
            far_end.close()
            self._running = process, pipe
        if trouble := self._exchange(pipe, self._job, _LOADING_SECONDS).trouble:
            raise Malformed(f"Cannot load {self.name}. {trouble}")
        return pipe

    def ask(self, view: View, level_seed: str, bank: float | None) -> Answer:
        """`bank` is what the seat's time bank holds, if the match has banks."""
        seed = level_seed
        # The levels bound their own work, and must not lose because the machine is busy.
        if self.name not in LEVELS:
            seconds = self._move_seconds if bank is None else min(bank, self._move_seconds)
            view, seed = replace(view, seconds_left=seconds, bank_seconds=bank), ""
        with self._asking:
            try:
                pipe = self.start()
            except Malformed as error:
                return Answer(None, trouble=str(error))
            message = pickle.dumps((replace(view, lexicon=_ALREADY_SENT), seed))
            start = time.monotonic()
            answer = self._exchange(pipe, message, view.seconds_left)
            waited = time.monotonic() - start
        if view.bank_seconds is not None and waited >= view.bank_seconds:
            return Answer(None, trouble=f"Its time bank ran out, from {view.bank_seconds:.3g} s.")
        return answer._replace(waited=waited)

    def close(self) -> None:
        """Give the bot a moment to end by itself, so that it can finish writing its files."""
        self._closed = True
        if self._asking.acquire(timeout=_PARTING_SECONDS):
            if running := self._running:
                running[1].close()
            self._asking.release()
        self._stop(_PARTING_SECONDS)

    def _exchange(self, pipe: Connection, message: bytes, seconds: float | None) -> Answer:
        try:
            pipe.send_bytes(message)
            if pipe.poll(seconds):
                answer: Answer = pipe.recv()
                return answer
        except (EOFError, OSError):
            code = self._stop(_PARTING_SECONDS)
            return Answer(None, trouble=f"Its process ended, with exit code {code}.")
        self._stop()
        return Answer(None, trouble=f"It gave no answer within {seconds:g} s.")

    def _stop(self, patience: float = 0) -> int | None:
        with self._lock:
            if self._running is None:
                return None
            (process, _), self._running = self._running, None
            assert process.pid
            multiprocessing.connection.wait([process.sentinel], patience)
            _end_group(process.pid)
            process.kill()
            process.join()
            return process.exitcode


def _end_group(leader: int) -> None:
    """End a bot's process along with any that it started."""
    if hasattr(os, "killpg"):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _serve(pipe: Connection) -> None:
    """The body of a bot's process."""
    if hasattr(os, "setpgid"):
        os.setpgid(0, 0)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # What a bot prints must not spoil the report on standard output.
    os.dup2(2, 1)
    with contextlib.suppress(EOFError, OSError):
        try:
            bot, lexicon = pipe.recv()
            choose = _load(bot, lexicon)
        except Exception as error:
            pipe.send(Answer(None, trouble=_describe(error)))
            return
        pipe.send(Answer(None))
        while True:
            view, seed = pipe.recv()
            pipe.send(_answer(choose, replace(view, lexicon=lexicon), seed))


def _load(bot: str | Bot, lexicon: Lexicon) -> Callable[[View, str], Action]:
    if isinstance(bot, str) and bot in LEVELS:
        lexicon.prepare()
        return lambda view, seed: computer_action(view, bot, seed)
    function = load_bot(bot)
    lexicon.prepare()
    return lambda view, _: function(view)


def _answer(choose: Callable[[View, str], Action], view: View, seed: str) -> Answer:
    start = time.process_time()
    try:
        return Answer(choose(view, seed), time.process_time() - start)
    except Exception as error:
        return Answer(None, trouble=_describe(error))
    finally:
        # A process that is killed would lose what the bot has printed.
        print(end="", flush=True)


def _describe(error: Exception) -> str:
    """The error, with the part of its traceback that lies in the bot."""
    loader = load_bot.__code__.co_filename
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename not in (__file__, loader) and "importlib" not in frame.filename
    ]
    if isinstance(error, Malformed) and not frames:
        return str(error)
    lines = [*traceback.format_list(frames), *traceback.format_exception_only(error)]
    return "It raised an exception:\n" + "".join(lines).rstrip()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        _end_group(os.getpid())
        os._exit(1)
