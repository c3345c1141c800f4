"""The short code that a class can copy from a screen, in place of a tournament's link."""

import re
import secrets

# No vowels, so that none spells a word, and nothing that looks like something else.
_CHARACTERS = "BCDFGHJKMNPQRTVWXY346789"
_HALF = 4


def new_code() -> str:
    return _grouped("".join(secrets.choice(_CHARACTERS) for _ in range(2 * _HALF)))


def as_stored(typed: str) -> str:
    """In any letter case, with or without the hyphen, and with any spaces."""
    return _grouped(re.sub(r"[^A-Z0-9]", "", typed.upper()))


def _grouped(code: str) -> str:
    return f"{code[:_HALF]}-{code[_HALF:]}"
