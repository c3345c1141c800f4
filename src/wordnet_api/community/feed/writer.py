"""Adding to feeds, in the transaction that gives the cause."""

from typing import Any, NamedTuple

from wordnet_api.community.feed import store
from wordnet_api.community.feed.schemas import EntryType, FeedEntry
from wordnet_api.platform.core.clock import DAY, Clock, timestamp
from wordnet_api.platform.database.bus import Bus
from wordnet_api.platform.database.session import Session

_KEPT_FOR = 7 * DAY


class FeedGrew(NamedTuple):
    """A player's feed has a new last entry."""

    player_id: str


class FeedWriter:
    def __init__(self, clock: Clock, bus: Bus) -> None:
        self._clock = clock
        self._bus = bus

    def add(self, session: Session, player_id: str, kind: EntryType, at: int, **facts: Any) -> None:
        """To add to several feeds, go in order of player id, so that writers cannot deadlock."""
        entry = FeedEntry(seq=0, type=kind, at=timestamp(at), **facts)
        store.append(session, player_id, entry, self._clock.now() + _KEPT_FOR)
        session.announce(player_id)
        self._bus.publish(session, FeedGrew(player_id))
