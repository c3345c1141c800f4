"""The replies that hold events."""

from wordnet_api.games.model.events import Event
from wordnet_api.games.schemas.games import Game
from wordnet_api.platform.core.schemas import Reply


class EventList(Reply):
    """Events, in order."""

    events: list[Event]
    """At most 1,000. Empty if there was nothing new."""


class ActionResult(Reply):
    """What an action led to."""

    events: list[Event]
    """The action's own events, then those of the computer turns that followed."""
    game: Game
    """The game now."""
