import datetime

from pydantic import Field

from wordnet_api.people.players.schemas import RankedPlayer
from wordnet_api.platform.core.schemas import Reply
from wordnet_api.study.puzzles.schemas import Puzzle


class DailyRound(Reply):
    """One date's five puzzles, and how you have done."""

    date: datetime.date
    """The round's date."""
    puzzles: list[Puzzle]
    """Easiest first. Play each through `/puzzles/{id}`, with one try and no hint."""
    score: int = Field(examples=[412])
    """The sum of the puzzles' scores so far, out of 500."""
    finished: bool
    """Whether none of the puzzles is `open`."""
    counts: bool
    """Whether it is still this date anywhere on Earth. A round that is finished later counts for
    no streak or leaderboard."""
    streak: int = Field(examples=[3])
    """How many dates in a row you have finished this game's round on its day, in any word list.
    It is today's, whichever round you ask for, and 0 once you have missed a date."""
    share: str = Field(examples=["Word Net Bridge 2027-01-01\n🟩🟩🟨🟧⬛ 337/500\n🔥 3"])
    """A few lines to post, which give no answer away."""


class DailyRanking(Reply):
    """One place on a round's leaderboard."""

    rank: int = Field(examples=[1])
    """From 1. Equal scores share a rank."""
    player: RankedPlayer
    """Who."""
    score: int = Field(examples=[412])
    """Out of 500."""


class DailyLeaderboard(Reply):
    """A page of a round's leaderboard."""

    players: list[DailyRanking]
    """Best first."""
    next_cursor: str | None
    """Send this as `cursor` for the next page. Null on the last one."""
