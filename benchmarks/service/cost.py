"""Server CPU for a Bridge play and for reading a game, beside another release's.

python -m benchmarks.service.cost --beside OTHER/.venv/bin/wordnet [--database postgresql]

The two servers play their games in short alternating batches, so that the machine's moods fall on
both alike.
"""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, ExitStack

from benchmarks.service.rig import arguments, cpu_seconds, programs, rows, serving
from benchmarks.service.tables import Ledger, seat_two_guests
from benchmarks.service.wire import connected, each

BACKENDS = (
    "SELECT pid FROM pg_stat_activity "
    "WHERE datname = current_database() AND pid <> pg_backend_pid()"
)


class Side:
    """One server, its games, and the CPU time that it has spent on each kind of request."""

    def __init__(self, server, client, options):
        self._server, self._client, self._options = server, client, options
        self.ledger, self.tables = Ledger(), []
        self._requests, self._own, self._database = Counter(), Counter(), Counter()

    async def seat_players(self):
        def seat(_number):
            return seat_two_guests(self._client, self.ledger)

        self.tables = await each(seat, range(self._options.games))
        on_postgres = self._options.database == "postgresql"
        found = rows(self._server.database_url, BACKENDS) if on_postgres else []
        self._backends = [row[0] for row in found]

    async def read_all(self):
        await self._batch("read", [table.read for table in self.tables])

    async def move_in_all(self):
        playing = [table for table in self.tables if table.action["type"] == "play"]
        passing = [table for table in self.tables if table.action["type"] == "pass"]
        replies = await self._batch("play", [table.move for table in playing])
        replies += await each(self._client.send, [table.move for table in passing])
        for table, reply in zip(playing + passing, replies, strict=True):
            table.moved(reply)
        self.tables = [table for table in self.tables if not table.over]

    def microseconds(self, name):
        """For one request: in the server, and in PostgreSQL."""
        return [spent[name] / self._requests[name] * 1e6 for spent in (self._own, self._database)]

    async def _batch(self, name, messages):
        pid = self._server.process.pid
        own, database = cpu_seconds(pid), cpu_seconds(*self._backends)
        replies = await each(self._client.send, messages, self._options.connections)
        self._own[name] += cpu_seconds(pid) - own
        self._database[name] += cpu_seconds(*self._backends) - database
        self._requests[name] += len(messages)
        if statuses := {reply.status for reply in replies} - {200}:
            raise SystemExit(f"{name}: the server answered {statuses}")
        return replies


async def measure(servers, options):
    async with AsyncExitStack() as stack:
        clients = [await stack.enter_async_context(connected(server.port)) for server in servers]
        sides = [Side(*pair, options) for pair in zip(servers, clients, strict=True)]
        for side in sides:
            await side.seat_players()
        while any(side.tables for side in sides):
            for step in (Side.read_all, Side.move_in_all):
                for side in sides:
                    await step(side)
    for name in ("play", "read"):
        (own, database), *others = [side.microseconds(name) for side in sides]
        print(f"{name}: {own:.0f} µs, and {database:.0f} µs in PostgreSQL")
        for other, its_database in others:
            print(f"  {own / other:.2f} times the other's {other:.0f} µs (and {its_database:.0f})")
            print(f"  {(own + database) / (other + its_database):.2f} times, counting both")
    for server, side in zip(servers, sides, strict=True):
        side.ledger.check(server.database_url)


def main():
    options = arguments(__doc__, games=600, connections=64, beside="")
    with ExitStack() as stack:
        servers = [
            stack.enter_context(serving(options.database, **each))
            for each in programs(options).values()
        ]
        asyncio.run(measure(servers, options))


if __name__ == "__main__":
    main()
