"""More requests than a node can answer: how soon the excess is refused, and how much is served.

python -m benchmarks.service.overload [--database postgresql]

Each connection plays its own game as fast as it can, and obeys Retry-After.
"""

import asyncio
import re
import time
from collections import defaultdict

from benchmarks.service.rig import arguments, peak_memory, serving, spread
from benchmarks.service.tables import Ledger, seat_two_guests
from benchmarks.service.wire import connected, each

RETRY_AFTER = re.compile(rb"retry-after: (\d+)")
READS_A_MOVE = 9


async def hammer(client, table, until, replies):
    sent = 0
    while time.monotonic() < until:
        sent += 1
        moving = sent % (READS_A_MOVE + 1) == 0 and not table.over
        reply = await client.send(table.move if moving else table.read)
        replies[reply.status].append(reply.seconds)
        if reply.status == 503:
            await asyncio.sleep(int(RETRY_AFTER.search(reply.head)[1]))
        elif moving:
            table.moved(reply)


async def measure(server, options):
    ledger, replies = Ledger(), defaultdict(list)
    async with connected(server.port) as client:
        tables = await each(lambda _: seat_two_guests(client, ledger), range(options.connections))
        await client.open(options.connections)
        until = time.monotonic() + options.seconds
        with peak_memory(server.process.pid) as peak:
            await asyncio.gather(*(hammer(client, table, until, replies) for table in tables))
        afterwards = await client.send(tables[0].read)
    for status, seconds in sorted(replies.items()):
        print(f"{status}: {len(seconds) / options.seconds:,.0f} a second; {spread(seconds)}")
    print(f"Memory: {peak():.0f} MB at most")
    print(f"Just afterwards: {afterwards.status} in {afterwards.seconds * 1e3:.0f} ms")
    ledger.check(server.database_url)


def main():
    options = arguments(__doc__, connections=3000, seconds=15)
    with serving(options.database) as server:
        asyncio.run(measure(server, options))


if __name__ == "__main__":
    main()
