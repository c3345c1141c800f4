"""What happens in a game. One model serves the handlers, the log, the replies and the streams."""

from functools import cached_property

from pydantic import Field

from wordnet_api.games.model.choices import EventType
from wordnet_api.games.model.outcome import Outcome
from wordnet_api.games.model.plays import Placement, ScoreItem, Word
from wordnet_api.platform.core.schemas import Reply, Timestamp, is_none


class Event(Reply):
    """Something that happened. It holds only public facts, and is the same for every viewer."""

    seq: int = Field(examples=[2])
    """Its place in the game: from 1, with no gaps."""
    type: EventType
    """What happened. `clock` gives a new `deadline`, after an outage.
    Later releases may add more types."""
    at: Timestamp
    """When. A timeout happens at its deadline, however late the server gets to it."""
    scores: list[int] = Field(examples=[[35, 0]])
    """Each seat's score after it."""
    to_move: int | None
    """Whose turn it is after it."""
    deadline: Timestamp | None
    """That turn's deadline, if its clock is running by then."""
    banks: list[float | None] | None = Field(None, exclude_if=is_none)
    """With a time bank: each seat's seconds as of `at`, and null for the computer."""
    seat: int | None = Field(None, exclude_if=is_none)
    """The seat that it is about."""
    turn: int | None = Field(None, exclude_if=is_none)
    """The turn that it happened on."""
    player_id: str | None = Field(None, exclude_if=is_none)
    """`joined` and `left`: who."""
    tiles: list[Placement] | None = Field(None, exclude_if=is_none)
    """`play`: the tiles laid. `challenge`: the tiles taken off the board."""
    score: int | None = Field(None, exclude_if=is_none)
    """`play`: what it scored."""
    words: list[Word] | None = Field(None, exclude_if=is_none)
    """`play`: the words that count."""
    breakdown: list[ScoreItem] | None = Field(None, exclude_if=is_none)
    """`play`: items that add up to `score`."""
    count: int | None = Field(None, exclude_if=is_none)
    """`exchange`: how many tiles."""
    upheld: bool | None = Field(None, exclude_if=is_none)
    """`challenge`: true if the play was faulty, and has been taken back."""
    forfeit: bool | None = Field(None, exclude_if=is_none)
    """`resign`: true if the server resigned for a player who let their time run out."""
    out_of_time: bool | None = Field(None, exclude_if=is_none)
    """`resign`: true if that was because their time bank was empty."""
    no_show: bool | None = Field(None, exclude_if=is_none)
    """`resign`: true if that was because they never came to a tournament's game."""
    removed: bool | None = Field(None, exclude_if=is_none)
    """`resign`: true if the server resigned for a player whom a tournament's organiser removed."""
    outcome: Outcome | None = Field(None, exclude_if=is_none)
    """`finished`: the result."""
    reason: str | None = Field(None, exclude_if=is_none)
    """`cancelled`: `left` (the creator left, or an offer was declined), `unanswered` (nobody
    came), `first_turn_timeout`, `offline` (the player who asked for a match has gone), `no_show`
    (neither player came to a tournament's game), `tournament_cancelled` or `staff`."""
    decline_reason: str | None = Field(None, exclude_if=is_none)
    """`cancelled`: the `reason` that the player who left gave, if any."""

    @cached_property
    def text(self) -> str:
        """Its JSON, made once for the row and the reply. A stream sends the row's."""
        return self.model_dump_json()
