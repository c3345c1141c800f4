"""How a game is set up. These are stored and published just as they are."""

from pydantic import Field

from wordnet_api.games.model.choices import Against, Level, SeatType, WordCheck
from wordnet_api.platform.core.schemas import Body, Reply, is_none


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


class Options(Reply):
    """How a game was set up, with the defaults filled in."""

    opponents: list[Opponent]
    """What seats 1 and up were created as."""
    turn_seconds: int = Field(examples=[60])
    """The length of a turn. 0 is no clock."""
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

    @property
    def shared(self) -> bool:
        """Whether two or more outside players take part."""
        return any(opponent.type is not SeatType.COMPUTER for opponent in self.opponents)

    @property
    def is_live(self) -> bool:
        """Whether turns are under an hour, so that the players have to be there."""
        return self.turn_seconds < 3600
