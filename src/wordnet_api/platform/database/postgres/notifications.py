"""Telling other nodes of a commit with NOTIFY, and hearing of theirs with LISTEN."""

import asyncio
import secrets
from collections.abc import Callable, Collection
from contextlib import suppress

import psycopg

from wordnet_api.platform.core.background import stop
from wordnet_api.platform.core.logs import log
from wordnet_api.platform.database.postgres.connecting import CONNECT_SECONDS, Connection, connect
from wordnet_api.platform.database.postgres.pipeline import Pipeline
from wordnet_api.platform.database.session import EVERYONE

NOTIFY = "SELECT pg_notify('wordnet', $1)"
_LISTEN = "LISTEN wordnet"
_PING_SECONDS = 10
_RECONNECT_SECONDS = 0.25
POLL_SECONDS = 1
_TOPICS_AT_ONCE = 200  # a payload holds 8,000 bytes


class Notifications:
    def __init__(
        self, url: str, heard: Callable[[list[str]], None], reconnected: Callable[[], None]
    ) -> None:
        self._url = url
        self._heard = heard
        self._reconnected = reconnected
        self._node = secrets.token_hex(4)

    async def open(self, can_listen: bool) -> None:
        hearing = self._keep_listening(await self._listen()) if can_listen else self._poll()
        self._listener = asyncio.create_task(hearing)
        await asyncio.sleep(0)  # so that even a stop straight away closes its connection

    async def close(self) -> None:
        await stop(self._listener)

    def payloads(self, topics: Collection[str]) -> list[str]:
        """What to give `NOTIFY`, to announce these topics."""
        listed = list(topics)
        return [
            " ".join([self._node, *listed[at : at + _TOPICS_AT_ONCE]])
            for at in range(0, len(listed), _TOPICS_AT_ONCE)
        ]

    async def _poll(self) -> None:
        """With no word of other nodes' commits, everyone who waits must look for themselves."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            self._heard([EVERYONE])

    async def _listen(self) -> Connection:
        connection = await connect(self._url)
        try:
            await _ask(connection, _LISTEN)
        except BaseException:
            await connection.close()
            raise
        return connection

    async def _keep_listening(self, connection: Connection) -> None:
        while True:
            try:
                await self._hear_until_cut_off(connection)
            except (psycopg.Error, TimeoutError):
                log.warning("lost the connection to PostgreSQL; reconnecting")
            finally:
                await connection.close()
            while connection.closed:
                await asyncio.sleep(_RECONNECT_SECONDS)
                with suppress(psycopg.Error, TimeoutError):
                    connection = await self._listen()
            log.info("reconnected to PostgreSQL")
            self._reconnected()

    async def _hear_until_cut_off(self, connection: Connection) -> None:
        """A network that drops a connection in silence is found out by a ping."""
        while True:
            self._pass_on(connection)
            await self._hear_for(connection, _PING_SECONDS)
            await _ask(connection, "SELECT")

    async def _hear_for(self, connection: Connection, seconds: float) -> None:
        """Every commit of every node comes through here, so no task is woken for each."""
        loop, socket, cut_off = asyncio.get_running_loop(), connection.fileno(), asyncio.Event()

        def hear() -> None:
            try:
                connection.pgconn.consume_input()
            except psycopg.Error:
                loop.remove_reader(socket)
                cut_off.set()
            self._pass_on(connection)

        loop.add_reader(socket, hear)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await cut_off.wait()
        finally:
            if not cut_off.is_set():
                loop.remove_reader(socket)

    def _pass_on(self, connection: Connection) -> None:
        while notice := connection.pgconn.notifies():
            node, *topics = notice.extra.decode().split(" ")
            if node != self._node:
                self._heard(topics)


async def _ask(connection: Connection, sql: str) -> None:
    """Unlike psycopg's `execute`, this leaves any notifications that come meanwhile unread."""
    pipeline = Pipeline(connection, keep_statements=False)
    pipeline.add(sql)
    async with asyncio.timeout(CONNECT_SECONDS):
        await pipeline.send()
