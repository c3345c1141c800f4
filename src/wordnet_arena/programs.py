"""A bot in any language: a program that reads and writes lines of JSON."""

import json
import os
import shlex
import subprocess
from contextlib import suppress
from typing import Self

from wordnet_arena import messages
from wordnet_arena.messages import Message
from wordnet_engine import Action, IllegalAction, Malformed, View

_LONGEST_LINE = 1 << 22
_SHOWN = 80
_PARTING_SECONDS = 1


class Program:
    """A command, as a function of a view. It raises Malformed if the program breaks the protocol.

    It sets no time limit: a `BotProcess` does that. Use it in a `with`, or `close` it.
    """

    def __init__(self, command: str) -> None:
        try:
            # Windows splits a command itself, and its paths have backslashes.
            self._arguments = command if os.name == "nt" else shlex.split(command)
        except ValueError as error:
            raise Malformed(f"Cannot read the command {command!r}: {error}.") from None
        if not self._arguments:
            raise Malformed("A program needs a command.")
        self.command = command
        self._process: subprocess.Popen[bytes] | None = None
        self._plays = 0

    def __repr__(self) -> str:
        return f"Program({self.command!r})"

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (self.command,)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> None:
        """Wait until it is ready, if it is not running yet."""
        if self._process:
            return
        try:
            pipe = subprocess.PIPE
            self._process = subprocess.Popen(self._arguments, stdin=pipe, stdout=pipe)
        except OSError as error:
            advice = " Name a function as mine.py:choose." if self.command.endswith(".py") else ""
            raise Malformed(f"It cannot be run: {error.strerror}.{advice}") from None
        try:
            self._plays = messages.plays_wanted(self._read())
        except Malformed:
            self.close()
            raise

    def __call__(self, view: View) -> Action:
        self.start()
        try:
            self._write(messages.turn(view, self._plays))
            while ask := messages.QUESTIONS.get((message := self._read())["type"]):
                self._write({"type": message["type"], **ask(view, message)})
            return Action.from_json(message, view.lexicon.tiles)
        except (Malformed, IllegalAction) as error:
            self.close()
            raise Malformed(str(error)) from None

    def close(self) -> int | None:
        """End its input, and give it a moment to finish. Returns its exit code, if it ran."""
        process, self._process = self._process, None
        if process is None:
            return None
        assert process.stdin and process.stdout
        with suppress(OSError):
            process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_PARTING_SECONDS)
        process.kill()
        process.stdout.close()
        return process.wait()

    def _write(self, message: Message) -> None:
        assert self._process and self._process.stdin
        with suppress(OSError):  # it has ended, which reading will report
            self._process.stdin.write(json.dumps(message).encode() + b"\n")
            self._process.stdin.flush()

    def _read(self) -> Message:
        assert self._process and self._process.stdout
        while (line := self._process.stdout.readline(_LONGEST_LINE)).isspace():
            pass
        if not line:
            raise Malformed(f"Its process ended, with exit code {self.close()}.")
        with suppress(ValueError, RecursionError):
            message = json.loads(line)
            if isinstance(message, dict) and isinstance(message.get("type"), str):
                return message
        shown = line[:_SHOWN].decode(errors="replace").strip()
        raise Malformed(
            f"It printed {shown!r}, which is not a JSON object with a `type`. "
            "Print anything else to standard error."
        )
