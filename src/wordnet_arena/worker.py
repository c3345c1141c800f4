"""What runs inside a bot's own process."""

import contextlib
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from wordnet_arena.programs import Program
from wordnet_engine import LEVELS, Action, Bot, Lexicon, Malformed, View, computer_action, load_bot

_AMPLE_SECONDS = 20  # with less left, the expert thinks less

_Chooser = Callable[[View, str], Action]


class Answer(NamedTuple):
    """An action, or else the `trouble` that there was."""

    action: Action | None
    trouble: str = ""
    seconds: float = 0.0
    """By the clock on the wall, from when the bot was loaded and asked."""
    cpu_seconds: float | None = None
    """Of the bot's own process. A program's is not known."""


def serve(pipe: Connection) -> None:
    """It is sent the bot, and then word lists and views. It answers each."""
    if hasattr(os, "setpgid"):
        os.setpgid(0, 0)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # What a bot prints must not spoil the report on standard output.
    os.dup2(2, 1)
    with contextlib.suppress(EOFError, OSError), contextlib.ExitStack() as stack:
        try:
            bot = pipe.recv()
            if isinstance(bot, Program):
                stack.enter_context(bot).start()
            choose = _load(bot)
        except (Exception, SystemExit) as error:
            pipe.send(Answer(None, _describe(error)))
            return
        pipe.send(Answer(None))
        lexicons: list[Lexicon] = []
        while True:
            if isinstance(message := pipe.recv(), Lexicon):
                message.prepare()
                lexicons.append(message)
                pipe.send(Answer(None))
            else:
                view, number, seed = message
                answer = _answer(choose, replace(view, lexicon=lexicons[number]), seed)
                pipe.send(answer._replace(cpu_seconds=None) if isinstance(bot, Program) else answer)


def end_group(leader: int) -> None:
    """End a bot's process along with any that it started."""
    if hasattr(os, "killpg"):
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def _load(bot: str | Bot) -> _Chooser:
    if isinstance(bot, str) and bot in LEVELS:
        return lambda view, seed: computer_action(view, bot, seed, _effort(view))
    function = load_bot(bot)
    return lambda view, _: function(view)


def _effort(view: View) -> float:
    return 1 if view.seconds_left is None else min(1, view.seconds_left / _AMPLE_SECONDS)


def _answer(choose: _Chooser, view: View, seed: str) -> Answer:
    start = time.process_time()
    try:
        return Answer(choose(view, seed), cpu_seconds=time.process_time() - start)
    except (Exception, SystemExit) as error:
        return Answer(None, _describe(error))
    finally:
        # A process that is killed would lose what the bot has printed.
        print(end="", flush=True)


def _describe(error: BaseException) -> str:
    """The error, with the part of its traceback that lies in the bot."""
    loader, arena = load_bot.__code__.co_filename, Path(__file__).parent
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename != loader
        and Path(frame.filename).parent != arena
        and "importlib" not in frame.filename
    ]
    if isinstance(error, Malformed) and not frames:
        return str(error)
    lines = [*traceback.format_list(frames), *traceback.format_exception_only(error)]
    return "It raised an exception:\n" + "".join(lines).rstrip()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        end_group(os.getpid())
        os._exit(1)
