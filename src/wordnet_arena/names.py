"""Telling a level, a function and a program apart by the way that it is named."""

import re

from wordnet_arena.programs import Program
from wordnet_engine import LEVELS, Bot, Malformed

_FUNCTION = re.compile(r".+\.py:[^\s/\\]*|[^\s/\\]*:[^\s/\\]*")
_COMMAND = re.compile(r"\S\s+\S|[/\\]")


def read_bot(bot: str | Bot) -> str | Bot:
    """A level's name, a name that `load_bot` takes, or something to call."""
    if not isinstance(bot, str) or _FUNCTION.fullmatch(bot):
        return bot
    if bot.lower() in LEVELS:
        return bot.lower()
    if _COMMAND.search(bot):
        return Program(bot)
    raise Malformed(
        f"There is no bot {bot!r}: choose from {', '.join(LEVELS)}, name a function as "
        'mine.py:choose or package.module:function, or a program as "node mine.mjs" or ./mine.'
    )


def name_of(bot: str | Bot) -> str:
    if isinstance(bot, str):
        return bot
    if isinstance(bot, Program):
        return bot.command
    if hasattr(bot, "__qualname__"):
        return f"{bot.__module__}:{bot.__qualname__}"
    return repr(bot)
