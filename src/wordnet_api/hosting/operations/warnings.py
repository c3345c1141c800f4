"""What the operator should mend. Anyone may read these, so they name no file or host."""

from typing import Protocol

from wordnet_engine import COMPILED

INTERPRETED = (
    "The engine is running interpreted, so searches are about 50 times slower. "
    "Install a C compiler, then install Word Net again."
)


class Source(Protocol):
    warnings: list[str]


class Warnings:
    def __init__(self, *sources: Source | None) -> None:
        self._sources = [source for source in sources if source]

    def current(self) -> list[str]:
        found = [warning for source in self._sources for warning in source.warnings]
        return found if COMPILED else [INTERPRETED, *found]
