from enum import auto

from pydantic import Field

from wordnet_api.games.model.choices import Level
from wordnet_api.platform.core.choices import Choice
from wordnet_api.platform.core.schemas import Reply
from wordnet_api.study.puzzles.schemas import PuzzleStats


class Result(Choice):
    WON = auto()
    DRAWN = auto()
    LOST = auto()


class _Tally(Reply):
    played: int
    """Finished games. A cancelled one does not count."""
    won: int
    """Those that you won alone."""
    drawn: int
    """Those in which you shared first place."""
    lost: int
    """The rest."""


class LevelStats(_Tally):
    """Your results in games that had the computer at one level."""

    level: Level
    """The level."""


class BestPlay(Reply):
    """Your highest-scoring play that stood."""

    game_id: str
    """The game that it was in."""
    score: int = Field(examples=[112])
    """What it scored."""
    words: list[str] = Field(examples=[["QUARTZES"]])
    """The words that counted."""


class PoolStats(_Tally):
    """Your results in one game and language, rated or not."""

    pool: str = Field(examples=["bridge"])
    """`bridge` or `hex` in English, or with a language, as in `bridge-es`."""
    scored: int
    """The games that `mean_score` and `best_play` come from: those with no house rules."""
    mean_score: float = Field(examples=[412.5])
    """Your final score, on average. It is 0 while `scored` is."""
    best_play: BestPlay | None
    """Null if you have never scored with a play."""
    levels: list[LevelStats]
    """Against each level of the computer that you have met, easiest first."""


class Stats(Reply):
    """Your statistics."""

    pools: list[PoolStats]
    """One for each game that you have finished at least once."""
    puzzles: list[PuzzleStats]
    """One for each game in which you have a puzzle rating."""
