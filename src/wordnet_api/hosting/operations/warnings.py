"""What the operator should mend. Anyone may read these, so they name no file or host."""

from typing import Protocol

from wordnet_api.platform.core.settings import Settings
from wordnet_engine import COMPILED

INTERPRETED = (
    "The engine is running interpreted, so searches are about 50 times slower. "
    "Install a C compiler, then install Word Net again."
)
_HALF_SET_MAIL = (
    "Email is off until WORDNET_SMTP_URL, WORDNET_MAIL_FROM and WORDNET_PUBLIC_URL are all set."
)


class Source(Protocol):
    warnings: list[str]


class Warnings:
    def __init__(self, settings: Settings, *sources: Source | None) -> None:
        is_half_set = (settings.smtp_url or settings.mail_from) and not settings.sends_mail
        self._of_settings = [_HALF_SET_MAIL] if is_half_set else []
        self._sources = [source for source in sources if source]

    def current(self) -> list[str]:
        found = [warning for source in self._sources for warning in source.warnings]
        found += self._of_settings
        return found if COMPILED else [INTERPRETED, *found]
