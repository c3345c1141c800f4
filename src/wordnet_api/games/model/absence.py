"""What it costs a player to let a turn run out."""

from collections.abc import Sequence
from enum import Enum, auto

from wordnet_api.games.model.choices import SeatType
from wordnet_api.games.model.options import Options
from wordnet_api.games.model.seat import Contact, Seat


class Penalty(Enum):
    PASS = auto()
    FORFEIT = auto()
    NO_SHOW = auto()  # a forfeit at the first timeout
    CANCEL = auto()  # nobody loses a game that they never saw begin


def penalty(seat: Seat, options: Options, tournament_seats: Sequence[Seat]) -> Penalty:
    """For a timeout that is not counted yet. Only a tournament's game gives all its seats."""
    if not seat.had_a_turn and tournament_seats:
        if any(other.never_came for other in tournament_seats):
            return Penalty.CANCEL
        return Penalty.NO_SHOW if any(o.has_acted for o in tournament_seats) else Penalty.PASS
    if not seat.had_a_turn and options.shared and _may_have_missed_the_start(seat, options):
        return Penalty.CANCEL
    if options.forfeit_after and seat.timeouts + 1 >= options.forfeit_after:
        return Penalty.FORFEIT
    return Penalty.PASS


def no_show(tournament_seats: Sequence[Seat]) -> Seat | None:
    """A player who missed their first turn forfeits once the other has shown up."""
    absent = next((seat for seat in tournament_seats if seat.never_came), None)
    return absent if absent and any(seat.has_acted for seat in tournament_seats) else None


def _may_have_missed_the_start(seat: Seat, options: Options) -> bool:
    if options.rated:  # or a player could look at the deal, and dodge a bad one
        return seat.contact is Contact.NONE
    from_the_lobby = any(opponent.type is SeatType.OPEN for opponent in options.opponents)
    return from_the_lobby or seat.contact < Contact.FOREGROUND
