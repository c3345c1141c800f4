"""How a game is set up. These are stored and published just as they are."""

from pydantic import Field

from wordnet_api.games.model.choices import Against, Level, SeatType, WordCheck
from wordnet_api.games.model.house_rules import HouseRules
from wordnet_api.platform.core.schemas import Body, Reply, is_none

_HOUR = 3600
SMALLEST_BANK, LARGEST_BANK, LARGEST_INCREMENT = 30, 2_592_000, 86_400


class Opponent(Body):
    """Who takes one of the other seats."""

    type: SeatType
    """The computer, whoever has the game's `invite` code, anyone from the lobby, or one `player`,
    to whom the game is offered."""
    level: Level | None = None
    """For the computer only. The default is `medium`."""
    username: str | None = Field(None, max_length=256, exclude_if=is_none)
    """For a `player`, who is named by this or by `player_id`. Replies show them in `seats`."""
    player_id: str | None = Field(None, max_length=256, exclude_if=is_none)
    """For a `player`."""


class TimeBank(Body):
    """Each player's time for the whole game, as on a chess clock. An empty bank resigns."""

    seconds: int = Field(ge=SMALLEST_BANK, le=LARGEST_BANK, examples=[300])
    """What each player starts with."""
    increment: int = Field(0, ge=0, le=LARGEST_INCREMENT, examples=[5])
    """The seconds added after each turn that a player ends in time."""


def is_live(turn_seconds: int, time_bank: TimeBank | None) -> bool:
    """Whether a turn or a bank is under an hour, so that the players have to be there."""
    return 0 < turn_seconds < _HOUR or (time_bank is not None and time_bank.seconds < _HOUR)


class Options(Reply):
    """How a game was set up, with the defaults filled in."""

    opponents: list[Opponent]
    """What seats 1 and up were created as."""
    turn_seconds: int = Field(examples=[60])
    """The length of a turn. 0 is no limit."""
    time_bank: TimeBank | None = Field(None, exclude_if=is_none)
    """Each player's time for the whole game, if that is limited."""
    word_check: WordCheck
    """How words are checked."""
    hints: bool
    """Whether `/plays` answers."""
    starter: int | None
    """The seat chosen to move first, or null if that was left to chance."""
    seeded: bool
    """Whether the creator chose the seed."""
    forfeit_after: int | None = None
    """How many timeouts in a row resign the game, or null if none do."""
    rated: bool = False
    """Whether it changes ratings."""
    against: Against = Against.ANYONE
    """Who may take an `open` seat."""
    house_rules: HouseRules | None = Field(None, exclude_if=is_none)
    """Its changes to the rule set, if it has any."""

    @property
    def shared(self) -> bool:
        """Whether two or more outside players take part."""
        return any(opponent.type is not SeatType.COMPUTER for opponent in self.opponents)

    @property
    def is_live(self) -> bool:
        return is_live(self.turn_seconds, self.time_bank)
