"""What the rules say of a play: its itemised score, or its faults."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from wordnet_engine.errors import Violation


class Word(NamedTuple):
    """`cells` holds the letters. `path` is the same with any pivots between them."""

    text: str
    cells: tuple[str, ...]
    score: int
    path: tuple[str, ...]

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"cells": list(self.cells), "path": list(self.path)}


class ScoreItem(NamedTuple):
    kind: str
    label: str
    points: int

    def as_json(self) -> dict[str, Any]:
        return self._asdict()


@dataclass(frozen=True, slots=True)
class Verdict:
    words: tuple[Word, ...] = ()
    breakdown: tuple[ScoreItem, ...] = ()
    violations: tuple[Violation, ...] = ()

    @classmethod
    def refusal(cls, violations: Iterable[Violation]) -> Self:
        return cls(violations=tuple(violations))

    @property
    def legal(self) -> bool:
        return not self.violations

    @property
    def score(self) -> int:
        return sum([item.points for item in self.breakdown])

    def as_json(self) -> dict[str, Any]:
        return {
            "legal": self.legal,
            "score": self.score,
            "words": [word.as_json() for word in self.words],
            "breakdown": [item.as_json() for item in self.breakdown],
            "violations": [violation.as_json() for violation in self.violations],
        }


def misplaced(code: str, message: str, cells: Iterable[str], **facts: Any) -> Violation:
    return Violation(code, "placement", message, tuple(cells), **facts)


def listed(names: Sequence[str]) -> str:
    """Names as a sentence lists them: "A1, B1 and C1"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))
