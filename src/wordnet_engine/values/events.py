"""Events: what everyone may know about an action, and about how a game ended."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from wordnet_engine.values.placements import Placements
from wordnet_engine.values.verdicts import Verdict


class Adjustment(NamedTuple):
    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Outcome:
    reason: str
    winners: tuple[int, ...]
    adjustments: tuple[Adjustment, ...] = ()

    @classmethod
    def by_score(
        cls,
        reason: str,
        scores: Sequence[int],
        seats: Sequence[int],
        adjustments: Iterable[Adjustment] = (),
    ) -> Self:
        """The highest of the final scores wins, among the seats that are still in."""
        best = max(scores[seat] for seat in seats)
        winners = tuple(seat for seat in seats if scores[seat] == best)
        return cls(reason, winners, tuple(adjustments))

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        adjustments = (Adjustment(item["seat"], item["points"]) for item in data["adjustments"])
        return cls(data["reason"], tuple(data["winners"]), tuple(adjustments))

    def as_json(self) -> dict[str, Any]:
        return {
            "reason": self.reason,
            "winners": list(self.winners),
            "adjustments": [adjustment._asdict() for adjustment in self.adjustments],
        }


@dataclass(frozen=True, slots=True, kw_only=True)
class Event:
    """`turn` is the turn that it happened on; `scores` and `to_move` are those that follow it."""

    type: str
    scores: tuple[int, ...]
    to_move: int | None
    seat: int | None = None
    turn: int | None = None
    restarts_clock: bool = False
    """Whether a turn with a full clock begins. A challenger goes on with the clock it had."""
    tiles: Placements = ()
    """The tiles that a play laid, or that a challenge took off the board."""
    verdict: Verdict | None = None
    count: int | None = None
    upheld: bool | None = None
    outcome: Outcome | None = None

    def as_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "type": self.type,
            "scores": list(self.scores),
            "to_move": self.to_move,
        }
        for name in ("seat", "turn", "count", "upheld"):
            if (value := getattr(self, name)) is not None:
                data[name] = value
        if self.tiles or self.upheld is not None:
            data["tiles"] = [tile.as_json() for tile in self.tiles]
        if self.verdict is not None:
            data["score"] = self.verdict.score
            data["words"] = [word.as_json() for word in self.verdict.words]
            data["breakdown"] = [item.as_json() for item in self.verdict.breakdown]
        if self.outcome is not None:
            data["outcome"] = self.outcome.as_json()
        return data
