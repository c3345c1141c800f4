"""What the bus carries when a game is committed."""

from dataclasses import dataclass

from wordnet_api.games.model.choices import Status
from wordnet_api.games.model.events import Event
from wordnet_api.games.model.hosted_game import HostedGame, Stored
from wordnet_api.games.model.seat import Seat


@dataclass(frozen=True, slots=True)
class GameChanged:
    game: HostedGame
    """As it is after the change."""
    events: list[Event]
    """There may be none: starting a lone player's clock makes no event, for one."""
    before: Stored | None
    """None for a new game."""

    def became(self, status: Status) -> bool:
        """True in exactly one of a game's commits, if it ever has that status."""
        return self.game.status is status and (not self.before or self.before.status is not status)

    def is_newly_seated(self, seat: Seat) -> bool:
        """Whether its player has just come to it, perhaps as the account of a guest who had it."""
        before = {(n, player) for n, player, _ in self.before.occupants} if self.before else ()
        return seat.player is not None and (seat.number, seat.player.id) not in before

    @property
    def moves_seats(self) -> bool:
        """Whether the game is new, or has a new status or other players."""
        before, game = self.before, self.game
        return not before or (before.status, before.occupants) != (game.status, game.occupants)
