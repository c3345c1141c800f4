"""The statuses, kinds and types that games use."""

from enum import auto

from wordnet_api.people.players.player import PlayerKind
from wordnet_api.platform.core.choices import Choice


class Status(Choice):
    WAITING = auto()
    ACTIVE = auto()
    FINISHED = auto()
    CANCELLED = auto()

    @property
    def is_over(self) -> bool:
        return self is Status.FINISHED or self is Status.CANCELLED


class SeatType(Choice):
    """Who a seat is for."""

    COMPUTER = auto()
    INVITE = auto()
    OPEN = auto()
    PLAYER = auto()  # one player, chosen when the game was made


class SeatKind(Choice):
    """Who is in a seat."""

    GUEST = auto()
    ACCOUNT = auto()
    BOT = auto()
    COMPUTER = auto()
    EMPTY = auto()


class Level(Choice):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()


class WordCheck(Choice):
    IMMEDIATE = auto()
    CHALLENGE = auto()


class Against(Choice):
    """Whom a player will meet."""

    ANYONE = auto()
    PEOPLE = auto()
    BOTS = auto()

    def admits(self, kind: PlayerKind) -> bool:
        return self is Against.ANYONE or (self is Against.BOTS) == (kind is PlayerKind.BOT)

    @classmethod
    def admitting(cls, kind: PlayerKind) -> list["Against"]:
        return [against for against in cls if against.admits(kind)]


class ClockState(Choice):
    OFF = auto()
    WAITING = auto()
    RUNNING = auto()


class ActionType(Choice):
    PLAY = auto()
    PASS = auto()
    EXCHANGE = auto()
    CHALLENGE = auto()
    RESIGN = auto()


class MoveType(Choice):
    """An action, or the timeout that the server makes in place of one."""

    PLAY = auto()
    PASS = auto()
    TIMEOUT = auto()
    EXCHANGE = auto()
    CHALLENGE = auto()
    RESIGN = auto()


class EventType(Choice):
    JOINED = auto()
    LEFT = auto()
    STARTED = auto()
    PLAY = auto()
    PASS = auto()
    TIMEOUT = auto()
    EXCHANGE = auto()
    CHALLENGE = auto()
    RESIGN = auto()
    FINISHED = auto()
    CANCELLED = auto()
    CLOCK = auto()


class CancelReason(Choice):
    LEFT = auto()
    UNANSWERED = auto()
    FIRST_TURN_TIMEOUT = auto()
    OFFLINE = auto()
    NO_SHOW = auto()
    TOURNAMENT_CANCELLED = auto()
    STAFF = auto()


class DeclineReason(Choice):
    LATER = auto()
    TOO_FAST = auto()
    TOO_SLOW = auto()
    RULES = auto()
    RATED = auto()
    CASUAL = auto()
