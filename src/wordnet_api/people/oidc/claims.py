"""What a token must say, beyond a good signature, to sign someone in."""

import time
from collections.abc import Collection
from typing import Any, NamedTuple

_LONGEST_SUBJECT = 255
_CLOCKS_DIFFER_BY = 60  # seconds
FRESH_FOR_MINUTES = 10
_SIGN_IN_TYPES = ("at+jwt", "id_token+jwt")
_KEYCLOAKS_OTHER_TYPES = ("Logout", "Refresh", "Offline")


class Identity(NamedTuple):
    issuer: str
    subject: str
    used_second_factor: bool
    is_fresh: bool


def objection(
    header: dict[str, Any], claims: dict[str, Any], clients: Collection[str]
) -> str | None:
    subject, not_before = claims["sub"], claims.get("nbf", 0)
    if not (0 < len(subject) <= _LONGEST_SUBJECT and subject.isprintable()):
        return "its `sub` is not a plain id"
    if not isinstance(not_before, int | float) or not_before > time.time() + _CLOCKS_DIFFER_BY:
        return "it is not valid yet"
    if _has_another_purpose(header, claims):
        return "it was made for another purpose, such as signing out"
    for name in ("azp", "client_id"):
        if name in claims and claims[name] not in clients:
            return f"its `{name}` is another client, and not in WORDNET_OIDC_OTHER_CLIENTS"
    if _is_anonymous(claims):
        return "it is an anonymous user's, who can play as a guest with POST /v1/guests"
    return None


def used_second_factor(claims: dict[str, Any]) -> bool:
    """Supabase gives a token after the password alone, even to someone who has a second factor."""
    return claims.get("aal") in ("aal2", "aal3")


def is_fresh(claims: dict[str, Any]) -> bool:
    issued_at = claims.get("iat")
    return isinstance(issued_at, int | float) and issued_at > time.time() - 60 * FRESH_FOR_MINUTES


def _has_another_purpose(header: dict[str, Any], claims: dict[str, Any]) -> bool:
    media_type = str(header.get("typ")).lower().removeprefix("application/")
    is_special = media_type.endswith("+jwt") and media_type not in _SIGN_IN_TYPES
    return is_special or "events" in claims or claims.get("typ") in _KEYCLOAKS_OTHER_TYPES


def _is_anonymous(claims: dict[str, Any]) -> bool:
    """As Supabase says it, or Firebase."""
    firebase = claims.get("firebase")
    provider = firebase.get("sign_in_provider") if isinstance(firebase, dict) else None
    return bool(claims.get("is_anonymous")) or provider == "anonymous"
