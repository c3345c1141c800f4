"""How a game ended."""

from pydantic import Field

from wordnet_api.platform.core.schemas import Reply


class Adjustment(Reply):
    """A change to a score at the end of the game."""

    seat: int
    """Whose score."""
    points: int
    """What was added. Negative for the tiles left on a rack."""


class Outcome(Reply):
    """How a game ended."""

    reason: str = Field(examples=["target"])
    """Bridge: `target`, `board_full`, `passes`, `rounds` or `resigned`.
    Hex: `out`, `no_moves`, `stalled` or `resigned`."""
    winners: list[int]
    """Seats, ascending. Several in a draw."""
    adjustments: list[Adjustment]
    """Already included in the scores."""
