"""Ids that sort by age, and the secret codes that go with them."""

import re
import secrets

SORTABLE_ID = r"^[0-9a-f]{24}$"
is_sortable_id = re.compile(SORTABLE_ID).fullmatch


def sortable_id(now: int) -> str:
    """Sorting by age orders every list, and keeps new rows together in each index."""
    return f"{now:012x}{secrets.token_hex(6)}"


def secret_code() -> str:
    """An invite or a watch key."""
    return secrets.token_hex(12)


def same_secret(given: str | None, secret: str | None) -> bool:
    return bool(given and secret and secrets.compare_digest(given.encode(), secret.encode()))
