"""Opening connections to PostgreSQL. libpq reads the URL and the PG* variables, as in `psql`."""

import asyncio
import os
import re
import secrets
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import psycopg
from psycopg import AsyncConnection, pq
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import NullPool
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from wordnet_api.platform.database.errors import unusable

CONNECT_SECONDS = 5
_ECHO_SECONDS = 1
# A failure to connect has no SQLSTATE, so only its words tell whether waiting may mend it.
_MAY_PASS = re.compile(
    "Is the server running|timeout expired|failed to resolve|closed the connection|too many"
    "|connection slots|the database system is|terminating connection|session is read-only|standby"
)

Connection = AsyncConnection[Any]

# psycopg brings its own OpenSSL, which would not find the roots for `sslrootcert=system`.
if _roots := ssl.get_default_verify_paths().cafile:
    os.environ.setdefault("SSL_CERT_FILE", _roots)


async def connect(url: str, keep_statements: bool = False) -> Connection:
    """Prepared statements can be kept only if each transaction reaches the same backend."""
    return await AsyncConnection.connect(
        _with_defaults(url), autocommit=True, prepare_threshold=1 if keep_statements else None
    )


def engine(url: str, *, keep_statements: bool, **options: Any) -> AsyncEngine:
    return create_async_engine(
        "postgresql+psycopg://",
        async_creator=partial(connect, url, keep_statements),
        poolclass=NullPool,
        use_native_hstore=False,
        **options,
    )


def cause_of(error: BaseException) -> BaseException:
    return error.driver_exception if isinstance(error, DBAPIError) else error


@asynccontextmanager
async def opening(url: str) -> AsyncIterator[None]:
    """Turn a failure into a message for the operator, and tell whether waiting may mend it."""
    try:
        yield
    except (DBAPIError, psycopg.Error) as error:
        raise unusable("on PostgreSQL", error, await _may_pass(url, cause_of(error))) from None


async def keeps_sessions(url: str) -> bool:
    """False behind a pooler that lends out a backend for one transaction at a time."""
    async with await connect(url) as listener:
        same_backend = f"SELECT WHERE pg_backend_pid() = {listener.info.backend_pid:d}"
        if (await listener.execute(same_backend)).rowcount:
            return True  # a pooler makes up the number that it gives its client
        channel = f"wordnet_{secrets.token_hex(4)}"
        async with await connect(url) as speaker:
            await listener.execute(f"LISTEN {channel}")
            await speaker.execute(f"NOTIFY {channel}")
        return bool([_ async for _ in listener.notifies(timeout=_ECHO_SECONDS, stop_after=1)])


def _with_defaults(url: str) -> str:
    patience = conninfo_to_dict(url).get("connect_timeout") or os.environ.get("PGCONNECT_TIMEOUT")
    return make_conninfo(url, connect_timeout=patience or CONNECT_SECONDS, client_encoding="UTF8")


async def _may_pass(url: str, cause: BaseException) -> bool:
    if not isinstance(cause, psycopg.OperationalError):
        return False
    if _MAY_PASS.search(str(cause)):
        return True
    # A server that is starting or stopping may have said so in another language.
    answer = await asyncio.to_thread(pq.PGconn.ping, _with_defaults(url).encode())
    return answer == pq.Ping.REJECT
