"""The result of a search for plays."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol

from wordnet_engine.placements import Placements, write_placements
from wordnet_engine.verdicts import Verdict


class Play(NamedTuple):
    tiles: Placements
    score: int

    def __repr__(self) -> str:
        return f"<Play {write_placements(self.tiles)} for {self.score}>"


class Found(Protocol):
    """A generator's plays, each still packed in a number that is larger for a better play."""

    @property
    def total(self) -> int: ...

    def packed(self) -> list[int]: ...

    def unpack(self, packed: int) -> Play: ...


class Plays:
    """Plays, best first, which become Python objects only when they are read."""

    def __init__(
        self, found: Found, offset: int, counted: bool, judge: Callable[[Placements], Verdict]
    ) -> None:
        self.total = found.total if counted else None
        self._found = found
        self._offset = offset
        self._judge = judge
        self._sorted: list[int] | None = None

    def _ranked(self) -> list[int]:
        if self._sorted is None:
            self._sorted = sorted(self._found.packed(), reverse=True)[self._offset :]
        return self._sorted

    def __len__(self) -> int:
        return len(self._ranked())

    def __getitem__(self, rank: int) -> Play:
        return self._found.unpack(self._ranked()[rank])

    def __iter__(self) -> Iterator[Play]:
        return map(self._found.unpack, self._ranked())

    def as_json(self) -> dict[str, Any]:
        return {
            "total": self.total,
            "plays": [
                {
                    "tiles": [tile.as_json() for tile in play.tiles],
                    "score": play.score,
                    "words": [word.as_json() for word in self._judge(play.tiles).words],
                }
                for play in self
            ],
        }
