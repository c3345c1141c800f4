"""The kinds that tournaments use."""

from enum import auto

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

    @property
    def is_out(self) -> bool:
        return self is Part.WITHDRAWN or self is Part.REMOVED
