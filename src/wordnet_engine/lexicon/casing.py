"""Language tags, and each language's upper case."""

import re
from unicodedata import normalize

from wordnet_engine.errors import Malformed, quoted

_TAG = re.compile("[a-z]{2,3}(-[a-z0-9]{1,8}){0,4}")
# Where a language's capitals differ from Unicode's default ones.
_CAPITALS = {
    "tr": {"i": "İ"},
    "az": {"i": "İ"},
    "crh": {"i": "İ"},
    "gag": {"i": "İ"},
    "hy": {"և": "ԵՎ"},
}


def language_tag(text: object) -> str:
    """A BCP 47 tag in its usual form: pt_br is pt-BR."""
    tag = text.lower().replace("_", "-") if isinstance(text, str) and text.isascii() else ""
    if not _TAG.fullmatch(tag):
        raise Malformed(f"Expected a language tag such as es, de or pt-BR, got {quoted(text)}.")
    first, *rest = tag.split("-")
    cases = {2: str.upper, 4: str.capitalize}
    return "-".join([first, *(cases.get(len(part), str.lower)(part) for part in rest)])


def primary(tag: str) -> str:
    """The language without its script or region."""
    return tag.partition("-")[0]


def upper(text: str, language: str) -> str:
    """In NFC, and in the language's capitals."""
    text = normalize("NFC", text)
    for small, capital in _CAPITALS.get(primary(language), {}).items():
        text = text.replace(small, capital)
    # Some capitals come apart into a letter and its marks.
    return normalize("NFC", text.upper())
