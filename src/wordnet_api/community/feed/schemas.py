from enum import auto

from pydantic import Field

from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.outcome import Outcome
from wordnet_api.platform.core.choices import Choice
from wordnet_api.platform.core.schemas import Reply, Timestamp, is_none


class EntryType(Choice):
    OFFER = auto()
    GAME_STARTED = auto()
    YOUR_TURN = auto()
    GAME_ENDED = auto()
    TOURNAMENT_ROUND = auto()
    TOURNAMENT_ENDED = auto()
    TOURNAMENT_REMOVED = auto()
    MESSAGE = auto()
    RESET_LINK = auto()


class Phrase(Choice):
    HELLO = auto()
    GOOD_LUCK = auto()
    NICE_PLAY = auto()
    OOPS = auto()
    THANKS = auto()
    GOOD_GAME = auto()
    ONE_MORE = auto()


class FeedEntry(Reply):
    """Something that concerns you. It holds no rack: read the game that it names."""

    seq: int = Field(examples=[1])
    """Its place in your feed. Each is above the one before."""
    type: EntryType
    """What happened. Later releases may add more types."""
    at: Timestamp
    """When."""
    game_id: str | None = Field(None, exclude_if=is_none)
    """The game, if it is about one."""
    tournament_id: str | None = Field(None, exclude_if=is_none)
    """The tournament, if it is about one or one of its games."""
    turn: int | None = Field(None, exclude_if=is_none)
    """`your_turn`: the turn."""
    deadline: Timestamp | None = Field(None, exclude_if=is_none)
    """`your_turn`: when it runs out."""
    status: Status | None = Field(None, exclude_if=is_none)
    """`game_ended` and `tournament_ended`: `finished` or `cancelled`."""
    outcome: Outcome | None = Field(None, exclude_if=is_none)
    """`game_ended`: the result of a finished game."""
    rating_change: int | None = Field(None, exclude_if=is_none)
    """`game_ended`: what a rated game added to your rating."""
    round: int | None = Field(None, exclude_if=is_none)
    """`tournament_round`: the round that has been paired."""
    phrase: Phrase | None = Field(None, exclude_if=is_none)
    """`message`: what was said. Show it in your own words."""
    seat: int | None = Field(None, exclude_if=is_none)
    """`message`: the seat of the player who said it."""
    mailed: bool | None = Field(None, exclude_if=is_none)
    """`reset_link`: an admin has made a link that sets your password. True if it went to your
    address, and false if the admin holds it."""


class FeedPage(Reply):
    """Entries of your feed, in order."""

    events: list[FeedEntry]
    """Empty if there was nothing new."""
    last_event: int
    """Send this as `after` to carry on."""
