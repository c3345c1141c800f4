"""What a player's rounds add up to. Nothing here does I/O."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta

from wordnet_api.study.puzzles.rounds import Round, earliest_date

_A_DAY = timedelta(days=1)
_SQUARES = {100: "🟩", 75: "🟨", 1: "🟧", 0: "⬛"}
"""By the least score that earns each."""
_NOT_PLAYED = "⬜"


def streak(dates: Collection[date], now: int) -> int:
    """A streak lasts for as long as the date after its last can still be finished on its day."""
    last = max(dates, default=date.min)
    if last + _A_DAY < earliest_date(now):
        return 0
    length = 1
    while last - length * _A_DAY in dates:
        length += 1
    return length


def share(daily: Round, scores: Sequence[int | None], days_running: int) -> str:
    """It has no words to translate."""
    total = sum(filter(None, scores))
    lines = [
        f"Word Net {daily.game.title()} {daily.date}",
        f"{''.join(map(_square, scores))} {total}/{100 * len(scores)}",
    ]
    return "\n".join([*lines, f"🔥 {days_running}"] if days_running else lines)


def _square(score: int | None) -> str:
    if score is None:
        return _NOT_PLAYED
    return next(square for least, square in _SQUARES.items() if score >= least)
