"""Everything that the engine raises on purpose."""

from typing import Any, Literal, NamedTuple


class Violation(NamedTuple):
    """One fault of a play.

    `code` and `reason` say which sentence `message` is, and the other fields fill it in.
    """

    code: str
    kind: Literal["placement", "word"]
    message: str
    cells: tuple[str, ...]
    reason: str | None = None
    tile: str | None = None
    cell: str | None = None
    other_cells: tuple[str, ...] | None = None
    words: tuple[str, ...] | None = None
    spelling: tuple[str, ...] | None = None
    direction: str | None = None
    colour: str | None = None
    needed: int | None = None
    held: int | None = None

    def as_json(self) -> dict[str, Any]:
        return {
            name: list(value) if isinstance(value, tuple) else value
            for name, value in self._asdict().items()
            if value is not None
        }


class Malformed(ValueError):
    """Input that is not a cell, tile, rack, board, action or word list at all."""


class IllegalAction(ValueError):
    """A well-formed action that the rules do not allow now."""


class IllegalPlay(IllegalAction):
    """A play that breaks the rules, with every fault found."""

    def __init__(self, violations: tuple[Violation, ...]) -> None:
        super().__init__(violations)
        self.violations = violations

    def __str__(self) -> str:
        return " ".join(violation.message for violation in self.violations)


class BadRecord(ValueError):
    """A game record that cannot be read, or that does not replay as it claims."""


class TooComplex(ValueError):
    """A search or a review that needs more steps than its budget allows."""


def quoted(value: object) -> str:
    """Someone's input, cut short and escaped, for an error message."""
    if not isinstance(value, str):
        return "nothing" if value is None else f"a value of type {type(value).__name__}"
    return repr(value if len(value) <= 24 else value[:21] + "...")
