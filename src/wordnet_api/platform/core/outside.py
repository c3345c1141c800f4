"""Checks on the settings that name services outside this one. No message quotes a value."""

import base64
import ipaddress
import re
from email.utils import parseaddr
from urllib.parse import urlsplit

from pydantic import SecretStr

from wordnet_api.platform.core.emails import checked_email

_SHORTEST_SECRET_BYTES = 24  # as Standard Webhooks requires
_SHORTEST_TOKEN = 16


def web_url(url: str) -> str:
    import httpx  # slow to import, and most servers name no outside service

    try:
        parsed = httpx.URL(url)
        sound = parsed.scheme in ("http", "https") and parsed.host and urlsplit(url).port != 0
    except (httpx.InvalidURL, ValueError):
        sound = False
    if not sound:
        raise ValueError("expected an http:// or https:// URL")
    return url


def trusted_url(url: str) -> str:
    """Whoever can answer for a URL that keys come from can sign in as anyone."""
    parsed = urlsplit(web_url(url))
    if parsed.scheme != "https" and not is_loopback(parsed.hostname or ""):
        raise ValueError("expected https://, or http:// on a loopback address")
    return url


def secret_url(url: SecretStr) -> SecretStr:
    web_url(url.get_secret_value())
    return url


def webhook_secret(secret: SecretStr) -> SecretStr:
    encoded = secret.get_secret_value().removeprefix("whsec_").rstrip("=")
    try:
        key = base64.b64decode(encoded + "=" * (-len(encoded) % 4), validate=True)
    except ValueError:
        key = b""
    if len(key) < _SHORTEST_SECRET_BYTES:
        raise ValueError(
            f"expected whsec_ and then at least {_SHORTEST_SECRET_BYTES} bytes in base64, "
            "such as `openssl rand -base64 32` gives"
        )
    return secret


def bearer_token(token: SecretStr) -> SecretStr:
    if not re.fullmatch(f"[!-~]{{{_SHORTEST_TOKEN},}}", token.get_secret_value()):
        raise ValueError(
            f"expected at least {_SHORTEST_TOKEN} ASCII characters with no space, "
            "such as `openssl rand -hex 24` gives"
        )
    return token


def public_url(url: str) -> str:
    parsed = urlsplit(web_url(url))
    if not re.fullmatch(r"[!-~]+", url) or re.search(r'[?#<>"]', url) or parsed.username:
        raise ValueError("expected the page's address, such as https://words.example.org")
    return url.rstrip("/")


def smtp_url(url: SecretStr) -> SecretStr:
    try:
        parsed = urlsplit(url.get_secret_value())
        sound = parsed.scheme in ("smtp", "smtps") and parsed.hostname and parsed.port != 0
        sound = sound and not (parsed.path.strip("/") or parsed.query or parsed.fragment)
    except ValueError:
        sound = False
    if not sound:
        raise ValueError(
            "expected smtp://user:password@host:587 or smtps://user:password@host:465, with no "
            "options, and with any @ : / ? # in the user or the password percent-encoded"
        )
    return url


def mail_sender(sender: str) -> str:
    """An address, alone or as in `Word Net <words@example.org>`."""
    if not sender.isprintable():
        raise ValueError("must not hold line breaks or control characters")
    checked_email(parseaddr(sender)[1])
    return sender


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
