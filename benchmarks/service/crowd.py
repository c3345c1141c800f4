"""One node with 3,000 running games, a stream open on each, and 300 plays a second.

python -m benchmarks.service.crowd [--database postgresql] [--seconds 600] [--workers 2]

Plays are sent on a fixed schedule, whether or not earlier ones have been answered, and are timed
from when they were due. A game that ends is replaced by a new one, with a new stream.
"""

import asyncio
import os
import random
import time
from collections import deque

from benchmarks.service.rig import arguments, cpu_seconds, megabytes, programs, serving, spread
from benchmarks.service.tables import Ledger, Table, seat_two_guests
from benchmarks.service.wire import Refused, connected, each

PATIENCE_SECONDS = 30


class Watched:
    """A table and its stream."""

    def __init__(self, table):
        self.table, self._heard, self._news = table, table.last_event, asyncio.Event()
        self._heard_at, self._in_order = None, True

    async def open(self, client):
        path = f"{self.table.path}/stream?after={self._heard}"
        self.close = await client.follow(path, self.table.tokens[1], self._hear)
        return self

    async def caught_up(self):
        """When the stream brought the table's latest event."""
        while self._heard < self.table.last_event:
            self._news.clear()
            await self._news.wait()
        if not self._in_order:
            raise Refused("a stream skipped or repeated an event")
        return self._heard_at

    def _hear(self, seq):
        self._in_order &= seq == self._heard + 1
        self._heard, self._heard_at = seq, time.perf_counter()
        self._news.set()


class Crowd:
    def __init__(self, client):
        self._client, self._waiting = client, deque()
        self.ledger, self.replies, self.events, self.errors = Ledger(), [], [], []

    async def gather(self, games):
        async def seat(number):
            table = await seat_two_guests(self._client, self.ledger)
            for _ in range(number % 10):  # so that the games do not all end together
                if not table.over:
                    table.moved(await self._client.send(table.move))
            return await self._watch(table)

        self._waiting += random.Random(0).sample(await each(seat, range(games), 16), games)

    async def play(self, rate, seconds):
        began = time.perf_counter()
        async with asyncio.TaskGroup() as moves:
            for number in range(rate * seconds):
                due = began + number / rate
                await asyncio.sleep(due - time.perf_counter())
                if self._waiting:
                    moves.create_task(self._move(self._waiting.popleft(), due))
                else:
                    self.errors.append("every game was waiting for a reply")

    def report(self):
        print(f"Reply: {spread(self.replies)}\nEvent: {spread(self.events)}")
        print(f"Errors: {len(self.errors)}", *sorted(set(self.errors))[:5], sep="\n  ")
        self.forget()

    def forget(self):
        self.replies, self.events, self.errors = [], [], []

    async def _watch(self, table):
        if table.over:
            table = await Table.start(self._client, table.tokens, self.ledger)
        return await Watched(table).open(self._client)

    async def _move(self, watched, due):
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                if not watched.table.over:  # or else its replacement was refused last time
                    reply = await self._client.send(watched.table.move)
                    self.replies.append(time.perf_counter() - due)
                    watched.table.moved(reply)
                    self.events.append(await watched.caught_up() - due)
                if watched.table.over:
                    watched.close()
                    watched = await self._watch(watched.table)
        except (Refused, OSError) as error:
            self.errors.append(repr(error))
        self._waiting.append(watched)


async def watch_memory(pid, readings):
    while True:
        readings.append(megabytes(pid))
        await asyncio.sleep(1)


async def measure(server, options):
    pid, memory = server.process.pid, []
    async with connected(server.port) as client:
        crowd = Crowd(client)
        await crowd.gather(options.games)
        print(f"{options.games:,} games and streams are open.", flush=True)
        cpu, watching = cpu_seconds(pid), asyncio.create_task(watch_memory(pid, memory))
        await crowd.play(options.rate, options.seconds)
        watching.cancel()
    crowd.report()
    print(f"Server CPU: {(cpu_seconds(pid) - cpu) / options.seconds:.0%} of a core")
    by_minute = " ".join(f"{reading:.0f}" for reading in [*memory[::60], memory[-1]])
    print(f"Memory: {max(memory):.0f} MB at most. Each minute, and at the end: {by_minute}")
    print(f"Load average at the end: {os.getloadavg()[0]:.1f}")
    crowd.ledger.check(server.database_url)


def main():
    options = arguments(__doc__, games=3000, rate=300, seconds=600, workers=1, beside="")
    for name, settings in programs(options).items():
        print(f"== {name}")
        with serving(options.database, workers=options.workers, **settings) as server:
            asyncio.run(measure(server, options))


if __name__ == "__main__":
    main()
