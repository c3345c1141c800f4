import datetime

from pydantic import Field

from wordnet_api.games.model.house_rules import BonusCell
from wordnet_api.games.model.plays import Placement
from wordnet_api.games.schemas.plays import Placements, Play, Verdict
from wordnet_api.platform.core.schemas import Body, Reply, is_none
from wordnet_api.study.puzzles.choices import PuzzleStatus
from wordnet_engine import DEFAULT_LEXICON, DEFAULT_RULES


class PuzzleRequest(Body):
    """Which kind of puzzle you want."""

    rules: str = Field(DEFAULT_RULES, max_length=64)
    """An id from `/rules`."""
    lexicon: str = Field(DEFAULT_LEXICON, max_length=64)
    """An id from `/lexicons`. Left out, it is the server's default."""
    theme: str | None = Field(None, max_length=64, examples=["hook"])
    """One of the rule set's `puzzle_themes`."""


class Attempt(Body):
    """A try at a puzzle."""

    tiles: Placements
    """The tiles to lay, in any order."""


class Puzzle(Reply):
    """A position and a rack, and how far you have got with finding the best play."""

    id: str = Field(examples=["019b76daa8003f9c1e7b52d4"])
    """The puzzle's id. Anyone may try it, unless it is from a game of yours."""
    rules: str = Field(examples=[DEFAULT_RULES])
    """The rule set. `/rules/{id}` describes its board."""
    lexicon: str = Field(examples=[DEFAULT_LEXICON])
    """The word list."""
    board: list[Placement]
    """Every tile on the board, with the seat that laid it."""
    bonus_cells: list[BonusCell] | None = Field(None, exclude_if=is_none)
    """From a game with house rules that change them: all the bonus cells."""
    seat: int
    """The seat that you play."""
    rack: list[str] = Field(examples=[list("CATRENSO")])
    """Your tiles."""
    rating: int = Field(examples=[1450])
    """How hard it is, on the scale of players' puzzle ratings."""
    rated: bool
    """Whether it counts for your puzzle rating. A round's and a game's puzzles do not."""
    themes: list[str] = Field(examples=[["hook"]])
    """What its best play is like: some of the rule set's `puzzle_themes`."""
    status: PuzzleStatus
    """Yours."""
    tries_left: int = Field(examples=[3])
    """3 at first, or 1 in a daily round. Each new legal play uses one, and giving up all."""
    attempts: list[Play]
    """Your legal tries so far."""
    hint: list[str] | None = Field(None, examples=[["C7", "D7", "E7"]], exclude_if=is_none)
    """Once you have asked for it: the cells of a best play."""
    best: list[Play] | None = Field(None, exclude_if=is_none)
    """Once it is not `open`: the top plays, best first."""
    rating_change: int | None = Field(None, examples=[42], exclude_if=is_none)
    """Once it is not `open`: what it added to your puzzle rating, or 0 if it is not `rated`."""
    date: datetime.date | None = Field(None, exclude_if=is_none)
    """In a daily round: the round's."""
    score: int | None = Field(None, examples=[87], exclude_if=is_none)
    """In a daily round, once it is not `open`: your play's score as a percentage of the best."""
    game_id: str | None = Field(None, exclude_if=is_none)
    """From a game of yours: that game."""
    turn: int | None = Field(None, exclude_if=is_none)
    """From a game of yours: the turn."""


class AttemptResult(Reply):
    """What came of a try."""

    verdict: Verdict
    """What the rules say of the play. An illegal one has used no try."""
    puzzle: Puzzle
    """The puzzle, after it."""


class PuzzleList(Reply):
    """The puzzles from one of your games."""

    puzzles: list[Puzzle]
    """Up to five, with the greatest miss first."""


class PuzzleStats(Reply):
    """Your rating for one game's puzzles, in any language."""

    pool: str = Field(examples=["puzzles-bridge"])
    """`puzzles-bridge` or `puzzles-hex`."""
    rating: int = Field(examples=[1579])
    """1500 at first."""
    deviation: int = Field(examples=[242])
    """How unsure the rating is: 250 at first, and less as you go on."""
    played: int
    """The rated puzzles that it rests on."""
    won: int
    """Those that you solved at the first try, with no hint."""
