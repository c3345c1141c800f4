"""Refusing variables that were meant as settings, and would otherwise be ignored in silence."""

import os
import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from dotenv import dotenv_values
from pydantic_settings import BaseSettings, InitSettingsSource

_PREFIX = "WORDNET_"
_DATABASE = "WORDNET_DATABASE_URL"
_OF_OTHER_PROGRAMS = re.compile(
    # The bots', the build's and the tests'.
    r"WORDNET_(TOKEN|BOUNDS_CHECKS|TEST_\w+)"
    # What Kubernetes sets for each service whose name begins with wordnet.
    r"|\w+_SERVICE_(HOST|PORT\w*)|\w+_PORT_\d+_(TCP|UDP|SCTP)\w*"
)
_ANOTHER_DATABASE = re.compile(r"(WORD_?NET_*)?(DATABASE_?UR[LI]|POSTGRES(QL)?_URL)")
_WAY_OUT = f"Set {_DATABASE} to the database's URL, or to sqlite:///wordnet.db for a local file"


class EveryVariable(InitSettingsSource):
    """Gives all of the environment and the `.env` file as one value, for `check_variables`."""

    def __init__(self, settings_cls: type[BaseSettings], env_file: str | None) -> None:
        found = (dotenv_values(env_file, encoding="utf-8-sig") if env_file else {}) | os.environ
        in_capitals = {name.upper(): value or "" for name, value in found.items()}
        super().__init__(settings_cls, {"every_variable": in_capitals})


def check_variables(given: Mapping[str, Any], settings: Iterable[str]) -> None:
    """No message quotes a value, since it may hold a password."""
    variables: dict[str, str] = given["every_variable"]
    known = [_PREFIX + name.upper() for name in settings]
    for name, value in variables.items():
        if (
            value
            and name.startswith(_PREFIX)
            and name not in known
            and not _is_foreign(name, value)
        ):
            raise ValueError(f"{name} is not a setting. {_advice(name, value, known)}")
    if "database_url" in given:
        return
    for name, value in variables.items():
        if name == _DATABASE or (value and _ANOTHER_DATABASE.fullmatch(name)):
            state = "is empty" if name == _DATABASE else f"is set but {_DATABASE} is not"
            raise ValueError(
                f"{name} {state}, so games would go to a local file, which many hosts erase at "
                f"each restart. {_WAY_OUT}"
            )


def is_kubernetes_link(value: object) -> bool:
    return isinstance(value, str) and value.startswith(("tcp://", "udp://", "sctp://"))


def _is_foreign(name: str, value: str) -> bool:
    is_link = name.endswith("_PORT") and is_kubernetes_link(value)
    return is_link or bool(_OF_OTHER_PROGRAMS.fullmatch(name))


def _advice(name: str, value: str, known: list[str]) -> str:
    if value.startswith(("postgres", "sqlite")):
        return f"Did you mean {_DATABASE}?"
    close = get_close_matches(name, known, 1, cutoff=0.8)
    return f"Did you mean {close[0]}?" if close else "Unset it, or give it another prefix."
