"""The result of a round robin."""

import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from wordnet_arena.estimates import interval
from wordnet_arena.faults import Fault
from wordnet_arena.referee import Result, Showing
from wordnet_engine import HouseRules, Rules

_HEADINGS = "Rank,Bot,Score,95% interval,Won,Drawn,Lost,Faults,Lead,Median move,Longest"


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    """One bot's line of the table. A draw counts as half a win, and a fault is among the losses."""

    rank: int
    bot: str
    win_rate: float
    interval: tuple[float, float]
    wins: int
    draws: int
    losses: int
    faults: int
    mean_lead: float
    median_move_seconds: float
    longest_move_seconds: float
    against: dict[str, float] = field(hash=False)
    """Its win rate against each of the others."""

    def _cells(self) -> list[str]:
        return [
            str(self.rank),
            self.bot,
            f"{self.win_rate:.1%}",
            "{:.0%} to {:.0%}".format(*self.interval),
            *map(str, (self.wins, self.draws, self.losses, self.faults)),
            f"{self.mean_lead:+.0f}",
            f"{self.median_move_seconds:.3f} s",
            f"{self.longest_move_seconds:.3f} s",
        ]


@dataclass(frozen=True, slots=True, kw_only=True)
class Standings:
    """It prints as `wordnet arena --round-robin` does."""

    rules: str
    house_rules: HouseRules
    lexicon: str
    games: int
    table: tuple[Standing, ...]
    """The best first. Equal win rates share a rank."""
    left_out: dict[str, str] = field(hash=False)
    """The bots that could not be loaded, and why."""
    faults: tuple[Fault, ...] = field(repr=False)

    @classmethod
    def _of(
        cls,
        played: Mapping[tuple[str, str], Sequence[Result]],
        left_out: dict[str, str],
        rules: Rules,
        lexicon: str,
    ) -> Self:
        met: dict[str, dict[str, list[Showing]]] = defaultdict(dict)
        for pair, results in played.items():
            for side in (0, 1):
                met[pair[side]][pair[1 - side]] = [each.showings[side] for each in results]
        faults = [fault for results in played.values() for each in results for fault in each.faults]
        points = {bot: sum(g.won for games in met[bot].values() for g in games) for bot in met}
        table = [
            _standing(
                bot, 1 + sum(more > points[bot] for more in points.values()), met[bot], faults
            )
            for bot in met
        ]
        return cls(
            rules=rules.id,
            house_rules=rules.house_rules,
            lexicon=lexicon,
            games=sum(map(len, played.values())),
            table=tuple(sorted(table, key=lambda each: (each.rank, -each.mean_lead))),
            left_out=left_out,
            faults=tuple(faults),
        )

    def __str__(self) -> str:
        first_faults = {fault.bot: fault for fault in reversed(self.faults)}
        rows = [_HEADINGS.split(","), *(each._cells() for each in self.table)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        layout = "  ".join(f"{{:{'<' if n == 1 else '>'}{w}}}" for n, w in enumerate(widths))
        rules = f"{self.rules} with house rules" if self.house_rules else self.rules
        lines = [
            *map(str, sorted(first_faults.values(), key=lambda fault: fault.game)),
            *self.left_out.values(),
            f"{len(self.table)} bots played {self.games:,} games of {rules}.",
            *(layout.format(*row) for row in rows),
        ]
        if self.left_out:
            lines.append(f"Left out, for the reasons above: {', '.join(self.left_out)}.")
        if len(self.faults) > len(first_faults):
            lines.append("Each bot's first fault is above, and the JSON report has them all.")
        return "\n".join(lines)

    def as_json(self) -> dict[str, Any]:
        return {
            "rules": self.rules,
            "house_rules": self.house_rules.as_json(),
            "lexicon": self.lexicon,
            "games": self.games,
            "table": [_rounded(asdict(each)) for each in self.table],
            "left_out": self.left_out,
            "faults": [fault.as_json() for fault in self.faults],
        }


def _standing(
    bot: str, rank: int, met: Mapping[str, Sequence[Showing]], faults: Sequence[Fault]
) -> Standing:
    # A deal's games stay together, against all opponents, since they share their luck.
    games = [game for same_seat in zip(*met.values(), strict=True) for game in same_seat]
    wins = [game.won for game in games]
    seconds = [move for game in games for move in game.seconds] or [0.0]
    return Standing(
        rank=rank,
        bot=bot,
        win_rate=statistics.fmean(wins),
        interval=interval(wins, 2 * len(met)),
        wins=wins.count(1),
        draws=wins.count(0.5),
        losses=wins.count(0),
        faults=sum(fault.bot == bot for fault in faults),
        mean_lead=statistics.fmean(game.lead for game in games),
        median_move_seconds=statistics.median(seconds),
        longest_move_seconds=max(seconds),
        against={other: statistics.fmean(game.won for game in met[other]) for other in met},
    )


def _rounded(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _rounded(each) for name, each in value.items()}
    if isinstance(value, tuple):
        return list(map(_rounded, value))
    return round(value, 4) if isinstance(value, float) else value
