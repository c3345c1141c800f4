from enum import auto
from typing import Literal

from wordnet_api.platform.core.choices import Choice
from wordnet_api.platform.core.schemas import Reply


class EngineMode(Choice):
    COMPILED = auto()
    INTERPRETED = auto()


class Health(Reply):
    """The process is alive."""

    status: Literal["ok"]
    """Always `ok`."""


class Readiness(Health):
    """The server can take requests."""

    version: str
    """The release."""
    engine: EngineMode
    """How the move generator runs."""
    warnings: list[str]
    """Anything that the operator should mend."""
