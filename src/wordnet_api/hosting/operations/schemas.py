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


class Server(Reply):
    """What this server offers."""

    version: str
    """The release."""
    email: bool
    """Whether it sends mail, and so takes addresses and resets passwords."""
    outside_sign_in: bool
    """Whether `POST /sessions` takes a provider's `id_token`."""
    analysis: bool
    """Whether `/analysis` is open."""


class Readiness(Health):
    """The server can take requests."""

    version: str
    """The release."""
    engine: EngineMode
    """How the move generator runs."""
    warnings: list[str]
    """Anything that the operator should mend."""
