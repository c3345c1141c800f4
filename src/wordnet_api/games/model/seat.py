"""A place in a game."""

from dataclasses import dataclass
from enum import IntEnum

from wordnet_api.games.model.choices import Level, SeatType
from wordnet_api.games.model.options import Options
from wordnet_api.people.players.player import Player


class Contact(IntEnum):
    """The most that a player has been seen to do about a game since it started."""

    NONE = 0
    BACKGROUND = 1
    FOREGROUND = 2

    @classmethod
    def of(cls, foreground: bool) -> "Contact":
        return cls.FOREGROUND if foreground else cls.BACKGROUND


@dataclass(slots=True)
class Seat:
    number: int
    type: SeatType
    level: Level | None = None  # the computer's
    player: Player | None = None  # a person or an HTTP bot
    ready: bool = False  # a player who is not has been offered the seat, and has yet to accept
    has_acted: bool = False
    contact: Contact = Contact.NONE  # no longer kept once they have acted
    timeouts: int = 0  # in a row
    rating: int | None = None  # in a rated game, before that game counts
    rating_change: int | None = None

    @property
    def is_computer(self) -> bool:
        return self.type is SeatType.COMPUTER

    @property
    def had_a_turn(self) -> bool:
        return self.has_acted or self.timeouts > 0

    @property
    def never_came(self) -> bool:
        """Whether the player's first turn ran out, and they have not acted since."""
        return self.timeouts > 0 and not self.has_acted

    @property
    def is_free(self) -> bool:
        return self.player is None and not self.is_computer


def empty_seats(options: Options) -> list[Seat]:
    """The published options describe the seats from 1 on. Seat 0 is always for a chosen player."""
    return [
        Seat(0, SeatType.PLAYER),
        *[
            Seat(number, opponent.type, opponent.level, ready=opponent.type is SeatType.COMPUTER)
            for number, opponent in enumerate(options.opponents, 1)
        ],
    ]
