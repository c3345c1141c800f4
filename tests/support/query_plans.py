"""Finds table scans among the statements that the app runs, whichever store they come from."""

import re
import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest
from sqlalchemy import Engine, event

from wordnet_api.platform.database.prebuilt import Prebuilt
from wordnet_api.platform.database.sqlite import file_of

# These hold a handful of rows however much the server is used.
SMALL_TABLES = {"lexicons"}
_WITHOUT_SCANS = "SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off"
_checked = set()


@contextmanager
def recording_statements():
    """Yields a dict of each statement's SQL, and how many arguments it takes."""
    statements, bind = {}, Prebuilt.bind

    def note_prebuilt(*given):
        sql, arguments = bind(*given)
        statements[sql] = len(arguments)
        return sql, arguments

    def note(connection, _cursor, sql, arguments, context, many):
        by_the_app = connection.engine.hide_parameters  # and not by a migration
        if by_the_app and not context.execution_options.get("by_a_test"):
            first = arguments[0] if many and isinstance(arguments, list) else arguments
            if isinstance(first, dict):  # psycopg's, which PREPARE needs as numbers
                sql %= {name: f"${number}" for number, name in enumerate(first, 1)}
            statements[sql] = len(first)

    event.listen(Engine, "before_cursor_execute", note)
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Prebuilt, "bind", note_prebuilt)
            yield statements
    finally:
        event.remove(Engine, "before_cursor_execute", note)


async def table_scans(database_url, statements):
    """Each statement that reads a whole table or a whole index, with its plan."""
    explain = _sqlite_scans if database_url.startswith("sqlite") else _postgres_scans
    new = {
        sql: arguments
        for sql, arguments in statements.items()
        if (explain, sql) not in _checked and re.match("SELECT|UPDATE|DELETE|WITH|INSERT", sql)
    }
    found = await explain(database_url, new) if new else {}
    _checked.update((explain, sql) for sql in new if sql not in found)
    return found


async def _sqlite_scans(url, statements):
    found = {}
    with closing(sqlite3.connect(file_of(url))) as connection:
        for sql, arguments in statements.items():
            rows = connection.execute(f"EXPLAIN QUERY PLAN {sql}", [1] * arguments)
            plan = "\n".join(row[3] for row in rows)
            subqueries = re.findall(r"(?:CO-ROUTINE|MATERIALIZE) (\w+)", plan)
            scanned = set(re.findall(r"^SCAN (?!CONSTANT|\d+ CONSTANT)(\w+)", plan, re.MULTILINE))
            if scanned - SMALL_TABLES - set(subqueries) or "AUTOMATIC" in plan:
                found[sql] = plan
    return found


async def _postgres_scans(url, statements):
    """On tables this small a scan is rightly the cheapest plan, so ask whether there is another."""
    found = {}
    for sql, plan in _postgres_plans(url, statements, _WITHOUT_SCANS):
        for step in plan.split("->"):
            scan = re.match(r"\s*(?:Seq|Index|Index Only) Scan .*?on (\w+)", step)
            if scan and scan[1] not in SMALL_TABLES and "Index Cond" not in step:
                found[sql] = plan
    # It hashes a subquery's whole table for as long as that fits in memory, index or no index.
    for sql, plan in _postgres_plans(url, statements, "SET random_page_cost = 1000"):
        if "hashed SubPlan" in plan:
            found[sql] = plan
    return found


def _postgres_plans(url, statements, settings):
    with psycopg.connect(url, autocommit=True, prepare_threshold=None) as connection:
        connection.execute(f"SET plan_cache_mode = force_generic_plan; SET jit = off; {settings}")
        for sql, arguments in statements.items():
            nulls = f"({', '.join(['NULL'] * arguments)})" if arguments else ""
            connection.execute(f"DEALLOCATE ALL; PREPARE probe AS {sql}")
            rows = connection.execute(f"EXPLAIN EXECUTE probe{nulls}")
            yield sql, "\n".join(row[0] for row in rows)
