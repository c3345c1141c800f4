"""Who is calling. A route asks for `CallerDep`, or for `VisitorDep` if anyone may call it."""

from typing import Annotated, Any

from fastapi import Depends, Path, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import cookie_parser

from wordnet_api.core.clock import SECOND, Clock
from wordnet_api.core.problems import Forbidden, Unauthenticated
from wordnet_api.core.settings import Settings
from wordnet_api.http.dependencies import address_of, service
from wordnet_api.http.origins import COOKIE, may_use_cookie
from wordnet_api.http.paging import A_CURSOR, CURSOR
from wordnet_api.http.schemas import shaped
from wordnet_api.http.waiting import Access
from wordnet_api.players.authentication import YEAR, Authenticator, Caller
from wordnet_api.players.player import PLAYER_ID, access_topic


class Credentials:
    """The token or cookie that a request carries, and the cookie that its reply sets."""

    def __init__(
        self, request: Request, response: Response, bearer: str | None, cookie: str | None
    ) -> None:
        self.token = bearer or cookie
        self.clock = service(request, Clock)
        # FastAPI has read the whole body by now, and this decides whether an action is late.
        self.arrived = self.clock.now()
        self._request = request
        self._response = response
        self._cookie = cookie
        self._by_cookie = not bearer
        self._cookie_is_ours = False

    @property
    def address(self) -> str:
        return address_of(self._request)

    async def identify(self, row: Any = None) -> Caller | None:
        """Credentials that are no longer valid count as none."""
        if not self.token:
            return None
        authenticator = service(self._request, Authenticator)
        caller = await authenticator.identify(self.token, lambda: self.address, self.arrived, row)
        if caller and self._by_cookie:
            self._cookie_is_ours = True
            if self._request.method != "GET" and not self._may_use_cookie():
                raise Forbidden(
                    "The session cookie cannot be used from this origin. Send a bearer token, "
                    "or add the origin to WORDNET_CORS_ORIGINS."
                )
            if caller.extended:
                self.set_cookie(self.token)
        return caller

    def access(self, caller: Caller) -> Access:
        """For a stream or a long poll, which must end when these credentials do."""
        authenticator, clock = service(self._request, Authenticator), self.clock
        token = caller.token
        return Access(
            access_topic(caller.player.id), lambda: authenticator.confirm(token, clock.now())
        )

    def refusal(self) -> Unauthenticated:
        if "authorization" in self._request.headers or COOKIE in self._request.cookies:
            return Unauthenticated("The token or cookie is wrong, expired or revoked.")
        return Unauthenticated(
            "Send `Authorization: Bearer <token>` or the cookie. POST /v1/guests gives both."
        )

    def set_cookie(self, token: str) -> None:
        """An empty token clears the cookie."""
        # Otherwise any site could replace a visitor's cookie, and a guest would lose their games.
        if not self._may_use_cookie():
            return
        del self._response.headers["set-cookie"]
        root = service(self._request, Settings).root_path
        if root and self._cookie_is_ours and len(_session_cookies(self._request)) == 1:
            # Set before there was a sub-path, it would go on reaching the host's other apps.
            self._response.delete_cookie(COOKIE)
        self._response.set_cookie(
            COOKIE,
            token,
            max_age=YEAR // SECOND if token else 0,
            path=root or "/",
            httponly=True,
            samesite="lax",
            secure=self._request.scope["scheme"] == "https",
        )

    def clear_own_cookie(self) -> None:
        """Clear the cookie, unless it belongs to some other session than the caller's."""
        if self._cookie == self.token:
            self.set_cookie("")

    def _may_use_cookie(self) -> bool:
        return may_use_cookie(service(self._request, Settings), self._request)


def _session_cookies(request: Request) -> list[str]:
    """That of the longest path comes first. `request.cookies` would give only the last."""
    pairs = (pair for line in request.headers.getlist("cookie") for pair in line.split(";"))
    return [found[COOKIE] for found in map(cookie_parser, pairs) if COOKIE in found]


class _BearerOrCookie(HTTPBearer):
    """One dependency for both, since each dependency adds a twentieth to the cost of a read."""

    async def __call__(self, request: Request, response: Response) -> Credentials:  # type: ignore[override]
        bearer = await super().__call__(request)
        cookie = next(iter(_session_cookies(request)), None) or None
        return Credentials(request, response, bearer.credentials if bearer else None, cookie)


get_credentials = _BearerOrCookie(
    scheme_name="bearer",
    description="The `token` from creating a guest or an account, signing in, or `/tokens`.",
    auto_error=False,
)
CredentialsDep = Annotated[Credentials, Depends(get_credentials)]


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
