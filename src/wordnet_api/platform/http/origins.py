"""Which web pages may call the API, and which of those may use the cookie.

Starlette's CORSMiddleware cannot allow the cookie for some origins and only tokens for others.
"""

import re
from urllib.parse import urlsplit

from fastapi import Request, Response

from wordnet_api.platform.core.problems import Forbidden
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.http.errors import problem_reply

COOKIE = "wordnet_session"
_LOCALHOST = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d{1,5})?")


def cors_headers(settings: Settings, origin: str) -> list[tuple[bytes, bytes]]:
    """What lets a page on `origin` read a reply. Empty if it may not."""
    configured = settings.cors_origins
    with_token = "*" in configured if configured else _LOCALHOST.fullmatch(origin)
    with_cookie = origin != "*" and origin in configured
    if not (with_cookie or with_token):
        return []
    headers = [
        (b"access-control-allow-origin", origin.encode("latin-1")),
        (b"access-control-expose-headers", b"Retry-After, X-Request-ID, ETag"),
    ]
    if with_cookie:
        headers.append((b"access-control-allow-credentials", b"true"))
    return headers


def public_headers(settings: Settings, origin: str | None) -> dict[str, str]:
    """What a reply that any page may read needs, besides `cors_headers`."""
    is_refused = origin is not None and not cors_headers(settings, origin)
    return {"Access-Control-Allow-Origin": "*"} if is_refused else {}


def may_use_cookie(settings: Settings, request: Request) -> bool:
    """True for our own page, a configured origin, and a program that is not a browser."""
    origin, site = request.headers.get("origin"), request.headers.get("sec-fetch-site")
    if origin is None:
        return site in (None, "same-origin", "none")
    if origin != "*" and origin in settings.cors_origins:
        return True
    if site is not None:
        return site == "same-origin"
    try:
        return urlsplit(origin).netloc == request.headers.get("host")
    except ValueError:
        return False


def preflight_reply(wanted_headers: str, allowed: bool) -> Response:
    if not allowed:
        return problem_reply(Forbidden("This origin is not in WORDNET_CORS_ORIGINS."))
    headers = {
        "access-control-allow-methods": "GET, HEAD, POST, PUT, PATCH, DELETE",
        "access-control-allow-headers": wanted_headers,
        "access-control-max-age": "7200",
    }
    return Response(status_code=204, headers=headers)
