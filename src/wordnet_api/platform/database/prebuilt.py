"""Statements that are compiled once and then run by the bare driver.

They cost a tenth of what an ORM query does. Use them only for what runs on every move.
"""

from collections import namedtuple
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from sqlalchemy import BindParameter, ClauseElement, ColumnDefault, Dialect, bindparam
from sqlalchemy.sql.compiler import SQLCompiler


class Prebuilt:
    """Any SQLAlchemy statement, with a `bindparam` for each value that is given when it runs.

    Values go to and from the driver as they are, so an enum comes back as its text.
    """

    def __init__(self, statement: ClauseElement | Callable[[Dialect], ClauseElement]) -> None:
        """A write that differs between the databases is given as a function of the dialect."""
        self._statement = statement
        self._compiled: dict[str, tuple[str, list[str], dict[str, Any]]] = {}
        columns = getattr(statement, "exported_columns", {}).keys()
        self._row: Any = namedtuple("Row", columns, rename=True)  # type: ignore[misc]

    def bind(self, dialect: Dialect, values: Mapping[str, Any]) -> tuple[str, list[Any]]:
        """The SQL, and its arguments in order."""
        if dialect.name not in self._compiled:
            self._compiled[dialect.name] = self._compile(dialect)
        sql, names, defaults = self._compiled[dialect.name]
        return sql, [values[name] if name in values else defaults[name] for name in names]

    def as_rows(self, found: Iterable[Iterable[Any]]) -> list[Any]:
        """Named tuples, whose attributes are those that a SQLModel row would have."""
        return list(map(self._row._make, found))

    def _compile(self, dialect: Dialect) -> tuple[str, list[str], dict[str, Any]]:
        given = self._statement
        statement = given if isinstance(given, ClauseElement) else given(dialect)
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        # Expanding turns the list of an `in_` into one parameter for each item.
        expanded = compiled.construct_expanded_state(compiled.params)
        defaults = {name: v for name, v in expanded.parameters.items() if v is not None}
        for column in compiled.insert_prefetch:
            if isinstance(column.default, ColumnDefault) and column.default.is_scalar:
                defaults[column.key] = column.default.arg
        return expanded.statement, list(expanded.positiontup or ()), defaults


def parameters(*columns: str) -> dict[str, BindParameter[Any]]:
    """For an UPDATE that sets each column from the value of the same name."""
    return {column: bindparam(column) for column in columns}
