"""The result of a match."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from wordnet_arena.estimates import elo, interval
from wordnet_arena.faults import Fault
from wordnet_arena.referee import Result
from wordnet_engine import HouseRules

_FAULTS_SHOWN = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Report:
    """How the first bot did. Intervals are at 95%. It prints as `wordnet arena` does."""

    rules: str
    house_rules: HouseRules
    lexicon: str
    bots: tuple[str, ...]
    games: int
    win_rate: float
    interval: tuple[float, float]
    elo: float
    elo_interval: tuple[float, float]
    mean_lead: float
    median_move_seconds: float
    longest_move_seconds: float
    median_cpu_seconds: float | None
    longest_cpu_seconds: float | None
    sprt: tuple[float, float] | None
    accepted: str | None
    """With `sprt`: H0 for its first Elo difference, H1 for its second, or None if undecided."""
    faults: tuple[Fault, ...] = field(repr=False)

    @classmethod
    def _of(cls, results: Sequence[Result], bots: tuple[str, ...], **facts: Any) -> Self:
        games = [each.showings[0] for each in results]
        wins, scores = [each.won for each in games], [each.score for each in games]
        seconds = [move for each in games for move in each.seconds] or [0.0]
        cpu_seconds = [move for each in games for move in each.cpu_seconds]
        low, high = interval(scores, len(bots))
        return cls(
            bots=bots,
            games=len(results),
            win_rate=statistics.fmean(wins),
            interval=interval(wins, len(bots)),
            elo=elo(statistics.fmean(scores)),
            elo_interval=(elo(low), elo(high)),
            mean_lead=statistics.fmean(each.lead for each in games),
            median_move_seconds=statistics.median(seconds),
            longest_move_seconds=max(seconds),
            median_cpu_seconds=statistics.median(cpu_seconds) if cpu_seconds else None,
            longest_cpu_seconds=max(cpu_seconds, default=None),
            faults=tuple(fault for each in results for fault in each.faults),
            **facts,
        )

    def __str__(self) -> str:
        first, *others = self.bots
        (low, high), (elo_low, elo_high) = self.interval, self.elo_interval
        rules = f"{self.rules} with house rules" if self.house_rules else self.rules
        lines = [
            *map(str, self.faults[:_FAULTS_SHOWN]),
            f"{first} won {self.win_rate:.1%} of {self.games} games of {rules} against "
            f"{', '.join(others)} (95% interval {low:.1%} to {high:.1%}), "
            f"with a mean lead of {self.mean_lead:+.0f}.",
            f"Its moves took {self.median_move_seconds:.3f} s at the median, "
            f"and {self.longest_move_seconds:.3f} s at most.",
            f"Elo difference: {self.elo:+.0f} (95% interval {elo_low:+.0f} to {elo_high:+.0f}).",
        ]
        if self.sprt:
            lines.append(self._verdict(*self.sprt))
        for bot, count in Counter(fault.bot for fault in self.faults).items():
            lines.append(f"Faults by {bot}: {count}. Each lost it the game.")
        if len(self.faults) > _FAULTS_SHOWN:
            lines.append(f"The first {_FAULTS_SHOWN} are above, and the JSON report has them all.")
        return "\n".join(lines)

    def _verdict(self, elo0: float, elo1: float) -> str:
        if self.accepted is None:
            return f"SPRT: undecided between {elo0:+g} and {elo1:+g} Elo. It needs more games."
        likelier, other = (elo1, elo0) if self.accepted == "H1" else (elo0, elo1)
        return f"SPRT: {self.accepted} accepted, {likelier:+g} Elo rather than {other:+g}."

    def as_json(self) -> dict[str, Any]:
        """An infinite Elo, as after winning every game, is null."""
        return {
            "rules": self.rules,
            "house_rules": self.house_rules.as_json(),
            "lexicon": self.lexicon,
            "levels": list(self.bots),
            "games": self.games,
            "win_rate": round(self.win_rate, 4),
            "interval": [round(end, 4) for end in self.interval],
            "elo": _finite(self.elo),
            "elo_interval": [_finite(end) for end in self.elo_interval],
            "mean_lead": round(self.mean_lead, 1),
            "median_move_seconds": round(self.median_move_seconds, 4),
            "longest_move_seconds": round(self.longest_move_seconds, 4),
            "median_cpu_seconds": self.median_cpu_seconds and round(self.median_cpu_seconds, 4),
            "longest_cpu_seconds": self.longest_cpu_seconds and round(self.longest_cpu_seconds, 4),
            "sprt": self.sprt
            and {"elo0": self.sprt[0], "elo1": self.sprt[1], "accepted": self.accepted},
            "faults": [fault.as_json() for fault in self.faults],
        }


def _finite(number: float) -> float | None:
    return round(number, 1) if math.isfinite(number) else None
