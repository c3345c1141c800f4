"""Server CPU for a Bridge play and for reading a game, as multiples of a bare FastAPI route.

python -m benchmarks.service.cost [--database postgresql]
"""

import asyncio
from collections import Counter

from benchmarks.service.bare import serving_bare
from benchmarks.service.rig import arguments, cpu_seconds, rows, serving
from benchmarks.service.tables import Ledger, seat_two_guests
from benchmarks.service.wire import connected, each, request

BARE = request("GET", "/bare")
BACKENDS = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"


class Meter:
    """Adds up CPU time over short batches, so that the machine's moods fall on all alike."""

    def __init__(self, connections, database_pids):
        self._connections, self._database_pids = connections, database_pids
        self._requests, self._server, self._database = Counter(), Counter(), Counter()

    async def batch(self, name, pid, client, messages):
        server, database = cpu_seconds(pid), cpu_seconds(*self._database_pids)
        replies = await each(client.send, messages, self._connections)
        self._server[name] += cpu_seconds(pid) - server
        self._database[name] += cpu_seconds(*self._database_pids) - database
        self._requests[name] += len(messages)
        if statuses := {reply.status for reply in replies} - {200}:
            raise SystemExit(f"{name}: the server answered {statuses}")
        return replies

    def report(self):
        bare = self._server["bare"] / self._requests["bare"]
        for name, count in self._requests.items():
            server, database = self._server[name] / count, self._database[name] / count
            line = f"{name:5}{count:9,} requests {server * 1e6:6.0f} µs {server / bare:5.2f} × bare"
            apart = self._database_pids and name != "bare"
            print(line + (f", and {database * 1e6:.0f} µs in PostgreSQL" if apart else ""))


async def measure(server, bare_pid, bare_port, options):
    ledger, pid = Ledger(), server.process.pid
    async with connected(server.port) as client, connected(bare_port) as bare_client:
        tables = await each(lambda _: seat_two_guests(client, ledger), range(options.games))
        await each(bare_client.send, [BARE] * 1000, options.connections)
        others = f"{BACKENDS} AND pid <> pg_backend_pid()"
        backends = rows(server.database_url, others) if options.database == "postgresql" else []
        meter = Meter(options.connections, [row[0] for row in backends])
        while tables := [table for table in tables if not table.over]:
            await meter.batch("bare", bare_pid, bare_client, [BARE] * 2 * len(tables))
            await meter.batch("read", pid, client, [table.read for table in tables])
            await meter.batch("bare", bare_pid, bare_client, [BARE] * 2 * len(tables))
            playing = [table for table in tables if table.action["type"] == "play"]
            passing = [table for table in tables if table.action["type"] == "pass"]
            replies = await meter.batch("play", pid, client, [table.move for table in playing])
            replies += await each(client.send, [table.move for table in passing])
            for table, reply in zip(playing + passing, replies, strict=True):
                table.moved(reply)
    meter.report()
    ledger.check(server.database_url)


def main():
    options = arguments(__doc__, games=1000, connections=64)
    with serving(options.database) as server, serving_bare() as (bare_pid, bare_port):
        asyncio.run(measure(server, bare_pid, bare_port, options))


if __name__ == "__main__":
    main()
