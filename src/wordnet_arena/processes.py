"""A bot in a process of its own, which is sent only views and can be stopped at any moment."""

import multiprocessing
import pickle
import threading
import time
from dataclasses import replace
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import NamedTuple

from wordnet_arena.names import name_of, read_bot
from wordnet_arena.programs import Program
from wordnet_arena.worker import Answer, end_group, serve
from wordnet_engine import LEVELS, Bot, IllegalAction, Lexicon, Malformed, View

_LOADING_SECONDS = 120
_PARTING_SECONDS = 1
# A process is sent each word list once. Pickled with each view, it could be megabytes a move.
_ALREADY_SENT = Lexicon("already sent", ())


class _Running(NamedTuple):
    process: BaseProcess
    pipe: Connection
    lexicons: list[Lexicon]


class BotProcess:
    """A level, function or program. It starts when needed, and again after a hang or a crash."""

    def __init__(self, bot: str | Bot) -> None:
        bot = read_bot(bot)
        self.name = name_of(bot)
        self.is_level = isinstance(bot, str) and bot in LEVELS
        self.is_program = isinstance(bot, Program)
        try:
            self._pickled = pickle.dumps(bot)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise Malformed(
                f"{self.name} cannot go to another process. Define it at the top of a module."
            ) from error
        self._running: _Running | None = None
        self._closed = False
        self._lock = threading.Lock()
        self._asking = threading.Lock()

    def load(self, lexicon: Lexicon) -> None:
        """Wait until the bot can play on that list. Raises Malformed if it cannot be loaded."""
        with self._asking:
            self._loaded(lexicon)

    def ask(self, view: View, level_seed: str = "") -> Answer:
        """The bot's action, within the view's `seconds_left`. Loading is not counted."""
        with self._asking:
            try:
                running = self._loaded(view.lexicon)
            except Malformed as error:
                return Answer(None, str(error))
            number, seed = running.lexicons.index(view.lexicon), level_seed * self.is_level
            message = pickle.dumps((replace(view, lexicon=_ALREADY_SENT), number, seed))
            # The levels bound their own work, and must not lose because the machine is busy.
            limit, start = None if self.is_level else view.seconds_left, time.monotonic()
            answer = self._exchange(running.pipe, message, limit)
            answer = answer._replace(seconds=time.monotonic() - start)
            answer = answer._replace(trouble=answer.trouble or _objection(view, answer))
            if answer.trouble and self.is_program:
                self._stop()  # it may have printed more, which would pass for its next answer
            return answer

    def stop(self) -> None:
        """Give the bot a moment to end by itself, so that it can finish writing its files."""
        if self._asking.acquire(timeout=_PARTING_SECONDS):
            if running := self._running:
                running.pipe.close()
            self._asking.release()
        self._stop(_PARTING_SECONDS)

    def close(self) -> None:
        """Stop for good. Another thread may call this during a move."""
        self._closed = True
        self.stop()

    def _loaded(self, lexicon: Lexicon) -> _Running:
        if (running := self._running) is None:
            running = self._start()
            self._hand_over(running.pipe, self._pickled)
        if lexicon not in running.lexicons:
            self._hand_over(running.pipe, pickle.dumps(lexicon))
            running.lexicons.append(lexicon)
        return running

    def _start(self) -> _Running:
        with self._lock:
            if self._closed:
                raise RuntimeError(f"The process of {self.name} is closed.")
            context = multiprocessing.get_context("spawn")
            pipe, far_end = context.Pipe()
            process = context.Process(target=serve, args=(far_end,))
            process.start()
            far_end.close()
            self._running = _Running(process, pipe, [])
            return self._running

    def _hand_over(self, pipe: Connection, message: bytes) -> None:
        if trouble := self._exchange(pipe, message, _LOADING_SECONDS).trouble:
            self._stop()
            raise Malformed(f"Cannot load {self.name}. {trouble}")

    def _exchange(self, pipe: Connection, message: bytes, seconds: float | None) -> Answer:
        try:
            pipe.send_bytes(message)
            if pipe.poll(seconds):
                answer: Answer = pipe.recv()
                return answer
        except (EOFError, OSError):
            return Answer(
                None, f"Its process ended, with exit code {self._stop(_PARTING_SECONDS)}."
            )
        self._stop()
        advice = " Does it flush each line that it prints?" if self.is_program else ""
        return Answer(None, f"It gave no answer within {seconds:.3g} s.{advice}")

    def _stop(self, patience: float = 0) -> int | None:
        with self._lock:
            if self._running is None:
                return None
            process, self._running = self._running.process, None
            assert process.pid
            multiprocessing.connection.wait([process.sentinel], patience)
            end_group(process.pid)
            process.kill()
            process.join()
            return process.exitcode


def _objection(view: View, answer: Answer) -> str:
    """Why the action is illegal, if it is. Any game that fits the view allows the same ones."""
    assert answer.action and view.seat is not None
    if answer.action.type == "timeout":
        return "Its action is illegal. Only the clock can supply a timeout."
    try:
        view.sample(0).apply(view.seat, answer.action)
    except IllegalAction as error:
        return f"Its action is illegal. {error}"
    return ""
