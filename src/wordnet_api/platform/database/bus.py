"""The one way for a feature to react to what another does."""

from collections import defaultdict
from collections.abc import Callable
from enum import IntEnum, auto
from typing import Any, TypeVar

from wordnet_api.platform.database.session import Session

E = TypeVar("E")


class Stage(IntEnum):
    """The order in which an event's handlers run, named for the rows that they write.

    Every commit then takes its locks in this order, and so no two deadlock. A handler also sees
    what earlier stages did: a feed tells of a new rating, and statistics follow the seats.
    """

    PLAYERS = auto()
    RELATIONS = auto()  # follows and reports
    ENTRIES = auto()  # who plays in a tournament, which decides where its games go
    GAMES = auto()
    TOURNAMENTS = auto()
    SEEKS = auto()
    RATINGS = auto()
    STATISTICS = auto()
    FEEDS = auto()
    DELIVERIES = auto()


class Bus:
    """Handlers run in the transaction that publishes the event.

    What they write is committed with it, exactly once. If one raises, nothing is.
    """

    def __init__(self) -> None:
        self._handlers: defaultdict[type, list[tuple[Stage, Callable[[Session, Any], None]]]]
        self._handlers = defaultdict(list)

    def on(self, kind: type[E], stage: Stage, handler: Callable[[Session, E], None]) -> None:
        self._handlers[kind].append((stage, handler))
        self._handlers[kind].sort(key=lambda staged: staged[0])

    def publish(self, session: Session, event: object) -> None:
        for _, handler in self._handlers[type(event)]:
            handler(session, event)
