"""The one middleware: request ids, CORS, safety headers, the access log and request metrics.

These are one layer of pure ASGI because every layer is paid for on every request.
"""

import os
import re
import time
from functools import lru_cache

from fastapi import Response
from prometheus_client import Histogram
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from structlog.contextvars import bind_contextvars

from wordnet_api.core import metrics
from wordnet_api.core.logs import log
from wordnet_api.core.problems import Forbidden, InternalError
from wordnet_api.core.settings import Settings
from wordnet_api.http.origins import PREFLIGHT_HEADERS, Headers, cors_headers
from wordnet_api.http.replies import no_content, problem_reply
from wordnet_api.http.routing import too_large

_REQUEST_ID = re.compile(rb"[\w.-]{1,64}")
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))
_ALWAYS: Headers = [(b"x-content-type-options", b"nosniff"), (b"vary", b"Origin")]


@lru_cache(maxsize=1024)
def _timer(method: str, route: str, status: int) -> Histogram:
    return metrics.REQUESTS.labels(method if method in _METHODS else "other", route, status)


class Envelope:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began = time.perf_counter()
        asked = dict(scope["headers"])
        request_id = asked.get(b"x-request-id", b"")
        if not _REQUEST_ID.fullmatch(request_id):
            request_id = os.urandom(8).hex().encode()
        bind_contextvars(request_id=request_id.decode())
        origin = asked.get(b"origin")
        cors = cors_headers(self._settings, origin.decode("latin-1")) if origin else []
        replied = False

        async def send_enveloped(message: Message) -> None:
            nonlocal replied
            if message["type"] == "http.response.start":
                replied = True
                own = message["headers"]
                headers = [*own, *_ALWAYS, *cors, (b"x-request-id", request_id)]
                if not any(name == b"cache-control" for name, _ in own):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
                _record(scope, message["status"], time.perf_counter() - began)
            await send(message)

        try:
            app = self._early_reply(scope, asked, bool(cors)) or self._app
            await app(scope, receive, send_enveloped)
        except ClientDisconnect:
            pass
        except Exception:
            log.exception("unhandled error")
            if not replied:
                await problem_reply(InternalError())(scope, receive, send_enveloped)

    def _early_reply(self, scope: Scope, asked: dict[bytes, bytes], cors: bool) -> Response | None:
        if scope["method"] == "OPTIONS" and b"access-control-request-method" in asked:
            if not cors:
                return problem_reply(Forbidden("This origin is not in WORDNET_CORS_ORIGINS."))
            response = no_content()
            wanted = asked.get(b"access-control-request-headers", b"authorization")
            response.raw_headers += [*PREFLIGHT_HEADERS, (b"access-control-allow-headers", wanted)]
            return response
        length, limit = asked.get(b"content-length", b""), self._settings.max_body_bytes
        if length.isdigit() and (len(length) > 18 or int(length) > limit):
            return problem_reply(too_large(limit))
        return None


def _record(scope: Scope, status: int, seconds: float) -> None:
    """The query is left out, because it can hold a game's key."""
    method = scope["method"]
    _timer(method, getattr(scope.get("route"), "path", "other"), status).observe(seconds)
    milliseconds = round(seconds * 1000, 1)
    log.info("request", method=method, path=scope["path"][:200], status=status, ms=milliseconds)
