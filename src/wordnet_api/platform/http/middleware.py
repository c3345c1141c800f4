"""What happens to every request, before its route and after.

It is one layer of pure ASGI: each further one would cost every request its time, and every open
stream its memory.
"""

import time
from typing import Any

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from wordnet_api.platform.core.logs import REQUEST_ID, log
from wordnet_api.platform.core.pools import HungUp
from wordnet_api.platform.core.problems import Busy, InternalError
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.database.database import Database
from wordnet_api.platform.http import bodies, origins, request_log, streams
from wordnet_api.platform.http.errors import problem_reply
from wordnet_api.platform.http.shedding import Shedding

_ALWAYS = [(b"x-content-type-options", b"nosniff"), (b"vary", b"Origin")]


class EveryRequest:
    def __init__(self, app: ASGIApp, settings: Settings, db: Database) -> None:
        self._app = app
        self._settings = settings
        self._shedding = Shedding(settings, db)
        self._upload_path = settings.root_path + bodies.UPLOAD_PATH
        proxies: Any = ProxyHeadersMiddleware
        self._app_behind_proxy: ASGIApp = proxies(app, list(settings.trusted_proxies))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        asked: dict[bytes, bytes] = dict(reversed(scope["headers"]))  # the first of each name
        self._put_under_root(scope)
        origin = asked.get(b"origin")
        cors = origins.cors_headers(self._settings, origin.decode("latin-1")) if origin else []
        reply = _Reply(scope, asked, cors, send)
        app = self._choose_app(scope, asked, is_allowed=bool(cors))
        del asked  # a stream would hold on to it for hours
        if scope["method"] == "HEAD":
            scope = reply.scope = _as_get(scope)
        elif scope["method"] != "GET":
            others = [header for header in scope["headers"] if header[0] != b"content-type"]
            scope["headers"] = [*others, (b"content-type", b"application/json")]
            receive = bodies.as_json(receive, self._longest_body(scope))
        try:
            await app(scope, receive, reply.send)
            if stream := scope.pop(streams.TO_STREAM, None):
                _forget_routing(scope)
                await stream(send)
        except (ClientDisconnect, HungUp):
            pass
        except Exception:  # FastAPI's own 500 would lack the reply's headers
            log.exception("unhandled error")
            if not reply.has_begun:
                await problem_reply(InternalError())(scope, receive, reply.send)
        return None

    def _longest_body(self, scope: Scope) -> int:
        is_upload = scope["path"] == self._upload_path
        return self._settings.max_upload_bytes if is_upload else self._settings.max_body_bytes

    def _put_under_root(self, scope: Scope) -> None:
        """A proxy may or may not have stripped the sub-path."""
        if root := self._settings.root_path:
            scope["root_path"] = root
            if not f"{scope['path']}/".startswith(f"{root}/"):
                scope["path"] = root + scope["path"]

    def _choose_app(self, scope: Scope, asked: dict[bytes, bytes], is_allowed: bool) -> ASGIApp:
        if scope["method"] == "OPTIONS" and b"access-control-request-method" in asked:
            wanted = asked.get(b"access-control-request-headers", b"authorization")
            return origins.preflight_reply(wanted.decode("latin-1"), is_allowed)
        if self._shedding.refuses(scope["path"], scope["query_string"]):
            return problem_reply(
                Busy("The server has more requests than it can answer in good time.")
            )
        if (length := asked.get(b"content-length")) and bodies.is_over(
            length, limit := self._longest_body(scope)
        ):
            return problem_reply(bodies.too_large(limit))
        is_forwarded = b"x-forwarded-for" in asked or b"x-forwarded-proto" in asked
        return self._app_behind_proxy if is_forwarded else self._app


def _forget_routing(scope: Scope) -> None:
    """An open stream keeps its scope, of which the server needs only the request line."""
    for key in scope.keys() - {"type", "method", "path", "http_version"}:
        del scope[key]


def _as_get(scope: Scope) -> Scope:
    """So that HEAD works wherever GET does, with no second operation for each in OpenAPI."""
    as_get = {**scope, "method": "GET", streams.IS_HEAD: True}
    if _is_about_a_game(scope):  # a reply with no body shows no rack, so it starts no clock
        as_get["query_string"] += b"&background=true"
    return as_get


def _is_about_a_game(scope: Scope) -> bool:
    return "/v1/games/" in scope["path"]


class _Reply:
    """Gives a reply its headers, and logs it as it begins."""

    __slots__ = (
        *("_began", "_cors", "_id", "_is_replaced", "_method", "_retried", "_send"),
        *("has_begun", "scope"),
    )

    def __init__(
        self, scope: Scope, asked: dict[bytes, bytes], cors: list[tuple[bytes, bytes]], send: Send
    ) -> None:
        self._began = time.perf_counter()
        self.scope, self._method, self._cors, self._send = scope, scope["method"], cors, send
        self._id = request_log.id_for(asked.get(b"x-request-id", b""))
        self._retried = streams.statuses_to_retry(scope, asked)
        self.has_begun = self._is_replaced = False
        REQUEST_ID.set(self._id)

    async def send(self, message: Message) -> None:
        if not self.has_begun:
            self._begin(message)
            if message["status"] in self._retried:
                self._is_replaced = True
                await streams.send_retry(message, self._send)
        elif self._method == "HEAD":
            message["body"] = b""
        if not self._is_replaced:
            await self._send(message)

    def _begin(self, message: Message) -> None:
        self.has_begun, scope, own = True, self.scope, message["headers"]
        if self._method == "HEAD" and _is_about_a_game(scope):  # GET's would be longer
            own = [header for header in own if header[0] != b"content-length"]
        message["headers"] = [*own, *_ALWAYS, *self._cors, (b"x-request-id", self._id.encode())]
        if b"cache-control" not in dict(own):
            message["headers"].append((b"cache-control", b"no-store"))
        route, seconds = (
            getattr(scope.get("route"), "path", "other"),
            time.perf_counter() - self._began,
        )
        request_log.record(self._method, scope["path"], route, message["status"], seconds)
