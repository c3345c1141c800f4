"""Cutting a page from a query that asked for one item more than the page holds."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def cut_page(
    found: Sequence[T], limit: int, cursor_of: Callable[[T], str] = str
) -> tuple[Sequence[T], str | None]:
    """The page, and the cursor for the next if there is one."""
    return found[:limit], cursor_of(found[limit - 1]) if len(found) > limit else None
