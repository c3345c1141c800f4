"""Asking another table about each row of a query."""

from typing import Any

from sqlalchemy import Exists, literal_column, select


def has_row(table: Any, *conditions: Any) -> Exists:
    """An EXISTS that is looked up for each row. Use it under an OR, or among a query's columns.

    There PostgreSQL would hash the whole table for a plain one, unless it has an OFFSET.
    """
    found: Any = select(literal_column("1")).select_from(table).where(*conditions)
    return Exists(found.correlate_except(table).offset(literal_column("0")))
