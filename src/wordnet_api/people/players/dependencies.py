"""Who is calling. A route asks for `CallerDep`, or for `VisitorDep` if anyone may call it."""

from abc import ABC, abstractmethod
from typing import Annotated, Any, Generic, TypeVar

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import cookie_parser

from wordnet_api.people.players.authentication import YEAR, Authenticator, Caller
from wordnet_api.people.players.player import PLAYER_ID, access_topic
from wordnet_api.platform.core.clock import SECOND, Clock
from wordnet_api.platform.core.problems import Forbidden, Unauthenticated
from wordnet_api.platform.core.schemas import shaped
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.http.dependencies import address_of, service
from wordnet_api.platform.http.origins import COOKIE, may_use_cookie
from wordnet_api.platform.http.paging import A_CURSOR, CURSOR
from wordnet_api.platform.http.waiting import Access

T = TypeVar("T")
_WHERE_FROM = "The `token` from creating a guest or an account, signing in, or `/tokens`."


class Credentials:
    """The token or cookie that a request carries, and the cookie that its reply sets."""

    def __init__(self, request: Request, response: Response, bearer: str | None) -> None:
        self.request, self.response = request, response
        self.token = bearer or _session_cookie(request)
        self.clock = service(request, Clock)
        # FastAPI has read the whole body by now, and this decides whether an action is late.
        self.arrived = self.clock.now()
        self._by_cookie = not bearer
        self._cookie_is_ours = False

    @property
    def address(self) -> str:
        return address_of(self.request)

    async def identify(self, row: Any = None) -> Caller | None:
        """Credentials that are no longer valid count as none."""
        if not self.token:
            return None
        authenticator = service(self.request, Authenticator)
        caller = await authenticator.identify(self.token, lambda: self.address, self.arrived, row)
        if caller and self._by_cookie:
            self._cookie_is_ours = True
            if self.request.method != "GET" and not self._may_use_cookie():
                raise Forbidden(
                    "The session cookie cannot be used from this origin. Send a bearer token, "
                    "or add the origin to WORDNET_CORS_ORIGINS."
                )
            if caller.extended:
                self.set_cookie(self.token)
        return caller

    def access(self, caller: Caller) -> Access:
        """For a stream or a long poll, which must end when these credentials do."""
        authenticator, clock = service(self.request, Authenticator), self.clock
        token = caller.token
        return Access(
            access_topic(caller.player.id), lambda: authenticator.confirm(token, clock.now())
        )

    def refusal(self) -> Unauthenticated:
        if "authorization" in self.request.headers or COOKIE in self.request.cookies:
            return Unauthenticated("The token or cookie is wrong, expired or revoked.")
        return Unauthenticated(
            "Send `Authorization: Bearer <token>` or the cookie. POST /v1/guests gives both."
        )

    def set_cookie(self, token: str) -> None:
        """An empty token clears the cookie."""
        # Otherwise any site could replace a visitor's cookie, and a guest would lose their games.
        if not self._may_use_cookie():
            return
        del self.response.headers["set-cookie"]
        root = service(self.request, Settings).root_path
        if root and self._cookie_is_ours and len(_session_cookies(self.request)) == 1:
            # Set before there was a sub-path, it would go on reaching the host's other apps.
            self.response.delete_cookie(COOKIE)
        self.response.set_cookie(
            COOKIE,
            token,
            max_age=YEAR // SECOND if token else 0,
            path=root or "/",
            httponly=True,
            samesite="lax",
            secure=self.request.scope["scheme"] == "https",
        )

    def clear_own_cookie(self) -> None:
        """Clear the cookie, unless it belongs to some other session than the caller's."""
        if _session_cookie(self.request) == self.token:
            self.set_cookie("")

    def _may_use_cookie(self) -> bool:
        return may_use_cookie(service(self.request, Settings), self.request)


def _session_cookie(request: Request) -> str | None:
    return next(iter(_session_cookies(request)), None) or None


def _session_cookies(request: Request) -> list[str]:
    """That of the longest path comes first. `request.cookies` would give only the last."""
    pairs = (pair for line in request.headers.getlist("cookie") for pair in line.split(";"))
    return [found[COOKIE] for found in map(cookie_parser, pairs) if COOKIE in found]


class BearerOrCookie(HTTPBearer, ABC, Generic[T]):
    """A dependency that reads the credentials and goes on from them.

    Each dependency adds a twentieth to the cost of a read, so the busiest routes have only one.
    """

    def __init__(self) -> None:
        super().__init__(
            scheme_name="bearer",
            description=_WHERE_FROM,
            auto_error=False,
        )

    async def __call__(self, request: Request, response: Response) -> T:  # type: ignore[override]
        scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
        bearer = token if scheme.lower() == "bearer" else None
        return await self.make(Credentials(request, response, bearer))

    @abstractmethod
    async def make(self, credentials: Credentials) -> T: ...


class _GetCredentials(BearerOrCookie[Credentials]):
    async def make(self, credentials: Credentials) -> Credentials:
        return credentials


CredentialsDep = Annotated[Credentials, Depends(_GetCredentials())]


async def get_visitor(credentials: CredentialsDep) -> Caller | None:
    return await credentials.identify()


async def get_caller(credentials: CredentialsDep) -> Caller:
    if caller := await credentials.identify():
        return caller
    raise credentials.refusal()


VisitorDep = Annotated[Caller | None, Depends(get_visitor)]
CallerDep = Annotated[Caller, Depends(get_caller)]

PlayerId = Annotated[str, Path(description="The player's `id`.")]
PlayerCursor = Annotated[Annotated[str, shaped(PLAYER_ID, A_CURSOR)] | None, CURSOR]
