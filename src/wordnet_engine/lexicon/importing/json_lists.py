"""Find the entries of a JSON array of words, or of an object keyed by them."""

import json
import re
from typing import Any

from wordnet_engine.errors import Malformed
from wordnet_engine.lexicon.importing.decoding import tidy
from wordnet_engine.lexicon.importing.english import look_like_names
from wordnet_engine.lexicon.importing.entries import Entry
from wordnet_engine.lexicon.importing.headers import (
    DEFINITION_HEADINGS,
    PART_HEADINGS,
    WORD_HEADINGS,
)

_COMMENTS = re.compile(r"(?:[\ufeff\s]|(?:#|//)[^\r\n]*+)*+")
_OPENING = re.compile(_COMMENTS.pattern + r'[\[{][\s\[{]*("|[\]}]\s*$)')
_MOST_FIELDS = 10


def is_json(text: str) -> bool:
    return bool(_OPENING.match(text))


def json_items(text: str) -> list[Any]:
    """The array's items, or the object's as pairs."""
    try:
        data = json.loads(tidy(_COMMENTS.sub("", text, count=1)))
    except (ValueError, RecursionError) as error:
        cause = error if isinstance(error, ValueError) else "it is nested too deeply"
        raise Malformed(f"The word list starts as JSON, but is not valid JSON: {cause}.") from None
    if isinstance(data, dict) and len(data) <= _MOST_FIELDS:
        data = _unwrapped(data)
    if isinstance(data, list):
        return _unless_named(data)
    if data and all(map(_is_several_words, data.values())):
        raise Malformed(
            "The word list is a JSON object whose values are lists of words, so its keys may not "
            "be words. Save the words as one array."
        )
    return _unless_named(list(data.items()))


def json_entry(number: int, item: Any) -> Entry:
    """An item is a word, a word paired with its details, or an object with a `word` field."""
    word, details = item, None
    if isinstance(item, dict):
        word, details = _field(item, WORD_HEADINGS), item
    elif isinstance(item, list | tuple) and len(item) == 2:
        word, details = item
    if not isinstance(word, str):
        return Entry(number, json.dumps(item)[:200])
    label = None
    if isinstance(details, dict):
        label, details = _field(details, PART_HEADINGS), _field(details, DEFINITION_HEADINGS)
    texts = details if isinstance(details, list) else [details]
    definitions = tuple(text for text in texts if isinstance(text, str))
    word = tidy(word).strip()
    return Entry(number, word, word, definitions, label if isinstance(label, str) else "")


def _unwrapped(data: dict[str, Any]) -> Any:
    """The list in `{"name": "Pets", "words": [...]}` or `{"pets": [...]}`, or else the object."""
    inner = _field(data, {"WORDS", "TERMS", "ENTRIES"})
    if isinstance(inner, list | dict):
        return inner
    first = next(iter(data.values()), None)
    return first if len(data) == 1 and _is_several_words(first) else data


def _unless_named(items: list[Any]) -> list[Any]:
    """In `{"Anna": "cat"}`, the word is not the key."""
    first = items[:200]
    pairs = [each for each in first if isinstance(each, list | tuple) and len(each) == 2]
    keys = [key for key, value in pairs if f"{key}{value}".isalpha() and isinstance(value, str)]
    if len(keys) * 2 > len(first) and look_like_names(list(map(str, keys))):
        raise Malformed(
            f"The word list pairs words with what may be names, such as {str(keys[0])[:40]!r}. "
            "Save the words as one array."
        )
    return items


def _is_several_words(value: Any) -> bool:
    if not isinstance(value, list) or len(value) < 2:
        return False
    return sum(isinstance(each, str) and " " not in each for each in value) * 2 > len(value)


def _field(item: dict[str, Any], names: set[str]) -> Any:
    return next((value for name, value in item.items() if name.upper() in names), None)
