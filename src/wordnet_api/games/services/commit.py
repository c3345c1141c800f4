"""The one way that a change to a game is stored."""

from functools import partial

from wordnet_api.games.model.change import GameChanged
from wordnet_api.games.model.choices import EventType
from wordnet_api.games.model.hosted_game import TIMEOUT, HostedGame, NewEvent
from wordnet_api.games.store import saving
from wordnet_api.platform.core import metrics
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.database.session import Session

_COUNTED = (EventType.STARTED, EventType.FINISHED, EventType.CANCELLED)


class GameCommit:
    def __init__(self, db: Database, bus: Bus) -> None:
        self._db = db
        self._bus = bus

    async def save(self, game: HostedGame) -> None:
        """Commit a game. Raises LostRace if it has changed since it was read."""
        await self._db.write(self.write, game)

    def write(self, session: Session, game: HostedGame) -> None:
        """The same, as one part of a larger transaction."""
        new_events = game.new_events
        change = GameChanged(game, [event for event, _ in new_events], game.stored)
        saving.save(session, game)
        session.announce(game.id, *[player.id for player in game.players])
        self._bus.publish(session, change)
        session.after_commit(partial(_count, game.rules.id, new_events))


def _count(rules_id: str, new_events: list[NewEvent]) -> None:
    for event, action in new_events:
        if event.type in _COUNTED:
            metrics.GAMES.labels(rules_id, event.type).inc()
        if action == TIMEOUT or event.forfeit:
            metrics.TIMEOUTS.labels(rules_id).inc()
