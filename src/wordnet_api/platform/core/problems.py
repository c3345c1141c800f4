"""Every way that a request can fail. Each docstring is that error's entry in OpenAPI."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, NamedTuple


class Problem(Exception):
    status: ClassVar[int]
    code: ClassVar[str]

    def __init_subclass__(cls, status: int, code: str) -> None:
        cls.status, cls.code = status, code

    def __init__(self, detail: str | None = None, **extra: Any) -> None:
        self.detail = detail or self.__doc__ or ""
        self.extra = extra
        self.headers: dict[str, str] = {}
        super().__init__(self.detail)


class TryLater(Problem, status=503, code="busy"):
    def __init__(self, detail: str | None = None, retry_after: int = 1) -> None:
        super().__init__(detail)
        self.headers["Retry-After"] = str(retry_after)


class Unauthenticated(Problem, status=401, code="unauthenticated"):
    """The credentials are missing, wrong or expired."""

    def __init__(self, detail: str | None = None) -> None:
        super().__init__(detail)
        self.headers["WWW-Authenticate"] = "Bearer"


class Forbidden(Problem, status=403, code="forbidden"):
    """These credentials may not do this, or the cookie came from an origin that is not allowed."""


class HintsOff(Problem, status=403, code="hints_off"):
    """This game or daily round has no hints, or the position is from your running rated game."""


class AccountRequired(Problem, status=403, code="account_required"):
    """This is for accounts and bots. A guest can register with POST /v1/accounts."""


class NotAccepting(Problem, status=403, code="not_accepting"):
    """A block, or the game's `against`, keeps these players apart."""


class Suspended(Problem, status=403, code="suspended"):
    """This server's staff have suspended this player."""


class NotFound(Problem, status=404, code="not_found"):
    """There is no such thing, or it is not yours to see."""


class MethodNotAllowed(Problem, status=405, code="method_not_allowed"):
    """The path exists, but not with this method."""


class StaleTurn(Problem, status=409, code="stale_turn"):
    """The game is not at that turn. Read it again."""


class TurnExpired(Problem, status=409, code="turn_expired"):
    """That turn ran out of time before the action arrived."""


class NotYourTurn(Problem, status=409, code="not_your_turn"):
    """Another seat is to move."""


class GameOver(Problem, status=409, code="game_over"):
    """The game has finished or was cancelled."""


class GameNotStarted(Problem, status=409, code="game_not_started"):
    """The game is still waiting for players."""


class GameStarted(Problem, status=409, code="game_started"):
    """The game has started. To give it up now, resign."""


class GameNotFinished(Problem, status=409, code="game_not_finished"):
    """The game has not been played to its end."""


class GameFull(Problem, status=409, code="game_full"):
    """No seat is left for you in this game."""


class TournamentStarted(Problem, status=409, code="tournament_started"):
    """The tournament has started, and takes no more entrants."""


class TournamentOver(Problem, status=409, code="tournament_over"):
    """The tournament has finished or was cancelled."""


class TournamentFull(Problem, status=409, code="tournament_full"):
    """The tournament has as many entrants as its format takes."""


class NoPuzzle(Problem, status=409, code="no_puzzle"):
    """A bounded search found no such puzzle. Try again, or choose another theme or word list."""


class UsernameTaken(Problem, status=409, code="username_taken"):
    """An account has that username already, in some letter case."""


class EmailTaken(Problem, status=409, code="email_taken"):
    """Another account has confirmed that address since the link was sent."""


class LexiconInUse(Problem, status=409, code="lexicon_in_use"):
    """The word list is built in, is the server's default, or a game or a puzzle has used it."""


class CursorExpired(Problem, status=410, code="cursor_expired"):
    """The feed cannot resume from there. Read your lists again, and follow it from now."""


class TooLarge(Problem, status=413, code="too_large"):
    """The request body is over the size limit."""


class RefusedPlay(Problem, status=422, code="illegal_play"):
    """The play breaks the rules, and `violations` says how. It is still your turn."""


class RefusedAction(Problem, status=422, code="illegal_action"):
    """The rules do not allow that action now."""


class Fault(NamedTuple):
    """What is wrong with one field of a request, such as `body.tiles.0.cell`."""

    field: str
    message: str
    code: str = "invalid"


class InvalidRequest(Problem, status=422, code="invalid_request"):
    """The request is malformed, and `errors` names the fields at fault."""

    def __init__(self, *given: tuple[str, str] | Fault) -> None:
        faults = [Fault(*fault) for fault in given]
        super().__init__(
            "; ".join(f"{fault.field}: {fault.message}" for fault in faults),
            errors=[fault._asdict() for fault in faults],
        )


class OverBudget(Problem, status=422, code="too_complex"):
    """The search needs more work than one request may take, and `detail` says what to reduce."""


class RateLimited(TryLater, status=429, code="rate_limited"):
    """You are over one of your limits. Try again after `Retry-After` seconds."""


class InternalError(Problem, status=500, code="internal_error"):
    """The server hit a bug. Its log has the details, under this reply's `X-Request-ID`."""


class Busy(TryLater, status=503, code="busy"):
    """The server is overloaded or cannot use its database. Try again after `Retry-After`."""


@contextmanager
def unknown_in(field: str) -> Iterator[None]:
    """For an id in a body, where an unknown one is a fault of that field and not a 404."""
    try:
        yield
    except NotFound as error:
        raise InvalidRequest(Fault(field, error.detail, "unknown")) from None
