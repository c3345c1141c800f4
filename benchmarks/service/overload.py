"""Twice the requests that a node can answer: how many it still completes, and which.

python -m benchmarks.service.overload [--database postgresql] [--beside OTHER/.venv/bin/wordnet]

The peak is what 64 connections get by asking as fast as they can. The same mix then comes at twice
that rate, on a fixed schedule, and takes no notice of Retry-After.
"""

import asyncio
import itertools
import time
from collections import Counter, defaultdict, deque

from benchmarks.service.rig import arguments, peak_memory, programs, serving, spread
from benchmarks.service.tables import NEW_GAME, Ledger, seat_two_guests
from benchmarks.service.wire import connected, each, request

MIX = ("move", "list", "read", "new game", "list", "read", "analysis", "list", "read", "new game")
POSITION = {"rules": "bridge-1.1", "board": [], "rack": list("RETAINSO"), "limit": 5}


class Load:
    def __init__(self, client, tables):
        self._client, self._tables, self._free = client, itertools.cycle(tables), deque(tables)
        self._kinds = itertools.cycle(MIX)
        self.sent, self.answered = Counter(), defaultdict(list)

    async def ask(self):
        kind = next(self._kinds)
        table = self._free.popleft() if kind == "move" else next(self._tables)
        self.sent[kind] += 1
        reply = await self._client.send(self._message(kind, table))
        if reply.status != 503:
            reply.json()  # which raises for any other refusal
            self.answered[kind].append(reply.seconds)
            if kind == "move":
                table.moved(reply)
        if kind == "move" and not table.over:
            self._free.append(table)

    def rate_since(self, began):
        return sum(map(len, self.answered.values())) / (time.perf_counter() - began)

    @staticmethod
    def _message(kind, table):
        if kind in ("move", "read"):
            return getattr(table, kind)
        method, path, body = {
            "list": ("GET", "/v1/games?limit=5", None),
            "new game": ("POST", "/v1/games", NEW_GAME),
            "analysis": ("POST", "/v1/analysis/plays", POSITION),
        }[kind]
        return request(method, path, table.tokens[0], body)


async def find_peak(load, seconds):
    began = time.perf_counter()

    async def keep_asking():
        while time.perf_counter() < began + seconds:
            await load.ask()

    await asyncio.gather(*(keep_asking() for _ in range(64)))
    return load.rate_since(began)


async def offer(load, rate, seconds):
    load.sent.clear()
    load.answered.clear()
    began = time.perf_counter()
    async with asyncio.TaskGroup() as asking:
        for number in range(round(rate * seconds)):
            if (wait := began + number / rate - time.perf_counter()) > 0:
                await asyncio.sleep(wait)
            asking.create_task(load.ask())
    return load.rate_since(began)


async def measure(server, options):
    ledger = Ledger()
    async with connected(server.port) as client:
        tables = await each(lambda _: seat_two_guests(client, ledger), range(options.games))
        load = Load(client, tables)
        peak = await find_peak(load, options.seconds / 3)
        await client.open(2000)
        with peak_memory(server.process.pid) as most:
            completed = await offer(load, 2 * peak, options.seconds)
        afterwards = await client.send(tables[0].read)
    print(
        f"Peak: {peak:,.0f} a second. Offered twice that: {completed:,.0f} ({completed / peak:.0%})"
    )
    for kind, sent in load.sent.items():
        seconds = load.answered[kind]
        print(f"  {kind}: {len(seconds) / sent:.0%} answered; {spread(seconds)}")
    print(f"Memory: {most():.0f} MB at most")
    print(f"Just afterwards: {afterwards.status} in {afterwards.seconds * 1e3:.0f} ms")
    ledger.check(server.database_url)


def main():
    options = arguments(__doc__, games=1000, seconds=15, beside="")
    for name, settings in programs(options).items():
        print(f"== {name}")
        with serving(options.database, **settings) as server:
            asyncio.run(measure(server, options))


if __name__ == "__main__":
    main()
