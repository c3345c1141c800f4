"""Which requests to refuse while the server is too far behind to answer all in good time."""

import re

from wordnet_api.platform.core.overload import Overload
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database

# Not the catalog, which is cheap, nor streams: they have their own limit, and a refusal would make
# EventSource give up for good.
_MAY_BE_SHED = re.compile(r"/v1/(?!rules|lexicons|.*/stream$)")
# What a player needs while a clock runs: to hear of their turn, see the game, and move.
_KEEPS_A_GAME_GOING = re.compile(r"/v1/(games/\w+(/actions|/events)?|me/events)$")


class Shedding:
    def __init__(self, settings: Settings, db: Database) -> None:
        self._db = db
        self._overload = Overload(settings.max_lag_seconds)
        self._queue = settings.database_queue

    def refuses(self, path: str, query: bytes) -> bool:
        if not _MAY_BE_SHED.search(path):
            return False
        is_inbox = path.endswith("/v1/games") and b"my_turn=true" in query
        is_urgent = is_inbox or bool(_KEEPS_A_GAME_GOING.search(path))
        # Half of the queue is kept for requests that have begun, so that they can end.
        longest_backlog = self._queue / (2 if is_urgent else 4)
        return self._db.backlog >= longest_backlog or not self._overload.admit(is_urgent)
