"""The kinds that tournaments use."""

from enum import auto

from wordnet_api.games.model.events import Event
from wordnet_api.platform.core.choices import Choice


class Format(Choice):
    SWISS = auto()
    ROUND_ROBIN = auto()

    @property
    def most_entrants(self) -> int:
        return 256 if self is Format.SWISS else 32


class Entry(Choice):
    INVITE = auto()
    OPEN = auto()


class Part(Choice):
    """The part that a member takes."""

    PLAYING = auto()
    WITHDRAWN = auto()
    REMOVED = auto()  # withdrawn by the organiser
    NONE = auto()  # an organiser who does not play, or someone who left before the start
    BARRED = auto()  # removed before the start

    @property
    def is_entrant(self) -> bool:
        return self is not Part.NONE and self is not Part.BARRED

    @property
    def is_removed(self) -> bool:
        return self is Part.REMOVED or self is Part.BARRED

    @property
    def is_out(self) -> bool:
        return self is Part.WITHDRAWN or self is Part.REMOVED


class CalledOff(Choice):
    """Why a tournament was cancelled."""

    BY_ORGANISER = auto()
    TOO_FEW_ENTRANTS = auto()
    NEVER_STARTED = auto()
    ORGANISER_GONE = auto()


class Resignation(Choice):
    """How the loser came to resign: by choice, or in one of the ways that are a forfeit."""

    CHOSEN = auto()
    NO_SHOW = auto()
    TIMEOUTS = auto()
    OUT_OF_TIME = auto()
    REMOVED = auto()

    @classmethod
    def of(cls, event: Event) -> "Resignation":
        causes = {
            cls.REMOVED: event.removed,
            cls.NO_SHOW: event.no_show,
            cls.OUT_OF_TIME: event.out_of_time,
            cls.TIMEOUTS: event.forfeit,
        }
        return next((cause for cause, holds in causes.items() if holds), cls.CHOSEN)
