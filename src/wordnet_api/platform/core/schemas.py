"""The bases of every request and reply model, and the error reply."""

import operator
import re
import unicodedata
from collections.abc import Mapping
from datetime import date
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    AwareDatetime,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    WithJsonSchema,
)
from pydantic_core import PydanticCustomError
from pydantic_core.core_schema import custom_error_schema, str_schema

from wordnet_api.platform.core.choices import Choice
from wordnet_api.platform.core.clock import timestamp
from wordnet_api.platform.core.emails import LONGEST_EMAIL, checked_email

LARGEST_NUMBER = 2**31 - 1  # that PostgreSQL takes for an integer
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

Timestamp = Annotated[str, WithJsonSchema({"type": "string", "format": "date-time"})]
"""A moment as `core.clock.timestamp` writes it, always with milliseconds."""

is_none = partial(operator.is_, None)
"""As a field's `exclude_if`, it leaves the field out of replies instead of sending null."""


class Reply(BaseModel):
    """A reply, or a part of one. The docstring under each field is its description in OpenAPI."""

    model_config = ConfigDict(use_attribute_docstrings=True)


R = TypeVar("R", bound=Reply)


def with_timestamps(columns: Mapping[str, Any]) -> dict[str, Any]:
    """Every column that holds a moment has one of these endings."""
    return {
        name: timestamp(value) if f"_{name}".endswith(("_at", "_until")) else value
        for name, value in columns.items()
    }


def from_row(reply: type[R], row: BaseModel, **more: Any) -> R:
    """A reply whose other fields are the row's columns of the same names."""
    return reply(**with_timestamps(row.model_dump(include=set(reply.model_fields))) | more)


class Body(BaseModel):
    """A request body. An unknown field is refused, since it is probably a misspelt one."""

    model_config = ConfigDict(use_attribute_docstrings=True, extra="forbid", strict=True)


def shaped(pattern: str, expected: str) -> GetPydanticSchema:
    """A string that matches `pattern`, refused in words instead of with the pattern itself."""
    schema = custom_error_schema(
        str_schema(pattern=pattern), "malformed", custom_error_message=f"Expected {expected}"
    )
    return GetPydanticSchema(lambda _type, _handler: schema)


def one_line(text: str) -> str:
    if any(unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _REORDERING for c in text):
        raise ValueError("must not hold line breaks or control characters")
    return text


def _visible(name: str) -> str:
    if not any(unicodedata.category(c)[0] in "LNPS" for c in name):
        raise PydanticCustomError("blank", "must hold at least one visible character")
    return name.strip()


Name = Annotated[
    str, Field(min_length=1, max_length=40), AfterValidator(one_line), AfterValidator(_visible)
]
Line = Annotated[
    str, Field(min_length=1, max_length=500), AfterValidator(one_line), AfterValidator(_visible)
]
Email = Annotated[str, Field(max_length=LONGEST_EMAIL), AfterValidator(checked_email)]


def plain_lines(text: str) -> str:
    try:
        one_line(re.sub(r"[\r\n\t]", " ", text))
    except ValueError:
        raise ValueError("must not hold control characters") from None
    return text


def _written_as_a_date(value: object) -> object:
    """Pydantic would take a number, or digits in a string, as seconds or milliseconds."""
    if not (isinstance(value, str) and re.match(r"\d{4}-\d\d-", value)):
        raise ValueError("expected a date and time, such as 2027-01-31T18:00:00Z")
    return value


Moment = Annotated[AwareDatetime, Field(strict=False), BeforeValidator(_written_as_a_date)]
"""A moment in a request."""


def _only_a_date(value: object) -> object:
    if not (isinstance(value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", value)):
        raise ValueError("expected a date, such as 2027-01-31")
    return value


Day = Annotated[date, BeforeValidator(_only_a_date)]
"""A date in a query."""


class ViolationKind(Choice):
    PLACEMENT = "placement"
    WORD = "word"


class Violation(Reply):
    """One rule that a play breaks."""

    code: str
    """A stable name for the rule. In both games: `no_tiles`, `not_in_rack`, `off_board`,
    `cell_taken`, `cell_repeated`, `not_in_line`, `gap`, `no_word`, `start_not_covered`,
    `not_connected`, `not_a_word`. Only in Hex: `no_letter`, `through_void`, `pivot_not_between`,
    `pivot_without_turn`, `key_misplaced`, `second_letter`, `three_tile`, `offensive_word`. Later
    releases may add more."""
    kind: ViolationKind
    """Whether the fault is in where the tiles lie or in what they spell."""
    message: str
    """What is wrong, in English. The other fields are enough to say it in any language."""
    cells: list[str]
    """The cells to mark."""
    reason: str | None = Field(None, exclude_if=is_none)
    """Which case of the rule it is, where there are several. The API guide lists them."""
    tile: str | None = Field(None, exclude_if=is_none)
    """The tile that the rack lacks, or the letter at fault."""
    cell: str | None = Field(None, exclude_if=is_none)
    """Where that letter is."""
    other_cells: list[str] | None = Field(None, exclude_if=is_none)
    """The letters that it touches, or the key spaces that are still free."""
    words: list[str] | None = Field(None, exclude_if=is_none)
    """What the play spells that is no word."""
    spelling: list[str] | None = Field(None, exclude_if=is_none)
    """The tiles with which that word would be right."""
    direction: str | None = Field(None, exclude_if=is_none)
    """The name of the direction in which that word reads."""
    colour: str | None = Field(None, exclude_if=is_none)
    """The colour that the play must touch."""
    needed: int | None = Field(None, exclude_if=is_none)
    """How many tiles the play needs."""
    held: int | None = Field(None, exclude_if=is_none)
    """How many of them the rack holds."""


class FieldError(Reply):
    """One fault in a request."""

    field: str
    """Where it is, such as `body.tiles.0.cell` or `query.limit`."""
    message: str
    """What is wrong with it, for a programmer."""
    code: str
    """A stable name for the fault, from which to word it for a player: `missing`, `too_short`,
    `too_long`, `too_small`, `too_large`, `blank`, `offensive`, `unknown`, `your_own`, `repeated`,
    or else `invalid`. Later releases may add more."""


class Problem(Reply):
    """An error, as RFC 9457 `application/problem+json`."""

    type: str
    """Always `about:blank`. Use `code` to tell errors apart."""
    title: str
    """The name of the HTTP status."""
    status: int
    """The HTTP status."""
    code: str
    """A stable name for the error. Later releases may add more."""
    detail: str
    """The cause, in a sentence."""
    violations: list[Violation] = Field(default_factory=list)
    """With `illegal_play`: every rule that the play breaks."""
    errors: list[FieldError] = Field(default_factory=list)
    """With `invalid_request`: the fields at fault."""
    reason: str | None = None
    """With `suspended`: why, if staff said."""
    until: Timestamp | None = None
    """With `suspended`: when the suspension ends, if it does."""
