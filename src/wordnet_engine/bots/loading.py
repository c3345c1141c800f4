"""Finding a bot that someone else wrote."""

import hashlib
import importlib
import importlib.util
import sys
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from types import ModuleType

from wordnet_engine.errors import Malformed, quoted
from wordnet_engine.game.views import View
from wordnet_engine.values.actions import Action
from wordnet_engine.values.plays import Play

Bot = Callable[[View], Action | Play]


def load_bot(bot: str | Bot) -> Callable[[View], Action]:
    """The function at `mine.py:choose` or `package.module:function`, made to return an Action.

    This runs the bot's module, whose own errors pass through. A file's folder, or else the current
    one, joins `sys.path`. A name that leads to no function raises Malformed, and so does a later
    answer that is neither an Action nor a Play. The function itself may be given instead.
    """
    function: object = _find(bot) if isinstance(bot, str) else bot
    if not callable(function):
        raise Malformed(f"A bot is a function that takes a view, and {bot} is not one.")

    def choose(view: View) -> Action:
        answer = function(view)
        if isinstance(answer, Play):
            return Action.play(answer)
        if not isinstance(answer, Action):
            raise Malformed(f"A bot must return an Action or a Play, not {quoted(answer)}.")
        return answer

    return choose


def _find(name: str) -> object:
    source, _, attribute = name.rpartition(":")
    is_file = source.endswith(".py")
    parts = attribute.split(".") + ([] if is_file else source.split("."))
    if not all(part.isidentifier() for part in parts):
        raise Malformed(
            f"Expected a bot as mine.py:choose or package.module:function, got {name!r}."
        )
    module = _run_file(Path(source)) if is_file else _import(source)
    try:
        return reduce(getattr, attribute.split("."), module)
    except AttributeError:
        raise Malformed(f"{source} has no function {attribute}.") from None


def _import(name: str) -> ModuleType:
    _search_in(Path.cwd())
    try:
        return importlib.import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise  # The module is there, and something that it imports is not.
        raise Malformed(f"There is no module {name}, here or among the installed ones.") from None


def _run_file(file: Path) -> ModuleType:
    if not file.is_file():
        raise Malformed(f"There is no file {file}.")
    file = file.resolve()
    _search_in(file.parent)
    # Under its own name, its functions can go to a process pool. That name may be taken.
    if file.stem.isidentifier() and file.stem != "__main__":
        found = importlib.util.find_spec(file.stem)
        if found and found.origin and Path(found.origin).resolve() == file:
            return importlib.import_module(file.stem)
    name = f"bot_{hashlib.sha256(bytes(file)).hexdigest()[:16]}"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _search_in(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    importlib.invalidate_caches()
