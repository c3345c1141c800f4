"""Every route that uses the database, and the sweep, with 20,000 stored games and with 200,000.

python -m benchmarks.service.growth [--database postgresql]

Two servers run side by side and are asked in turn, one request at a time.
"""

import asyncio
import statistics
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from functools import partial

from benchmarks.service.filling import fill
from benchmarks.service.rig import arguments, rows, serving
from benchmarks.service.tables import Ledger, Table
from benchmarks.service.tour import OPEN_GAME, Tour
from benchmarks.service.wire import connected, each
from wordnet_api.platform.core.clock import Clock
from wordnet_api.platform.core.settings import Settings
from wordnet_api.wiring import Services

ORIGINALS = 200
OVERDUE = 20


async def play_originals(client, veteran):
    """Nine in ten are finished, and the rest running or open. The veteran is in one in ten."""

    async def play(number):
        first = veteran if number % 10 == 1 or number == 0 else await client.guest()
        if number % 20 == 10:
            await client.call("POST", "/v1/games", first, OPEN_GAME)
            return
        table = await Table.start(client, [first, await client.guest()], Ledger())
        while number % 20 and not table.over:
            table.moved(await client.send(table.move))

    await each(play, range(ORIGINALS), 16)


async def time_sweeps(services, timed):
    """With nothing to do, and then with turns that have run out and sessions that have expired."""
    url = services.settings.database_url
    # An idle sweep is so short that one reading shows little but the system's scheduler.
    for due in (*[0] * 10, OVERDUE):
        late = f"SELECT id FROM games WHERE due_at > 1 AND deadline > 1 ORDER BY due_at LIMIT {due}"
        rows(url, f"UPDATE games SET due_at = {services.clock.now() - 1} WHERE id IN ({late})")
        old = f"SELECT token_hash FROM credentials WHERE token_hash > '00' ORDER BY 1 LIMIT {due}"
        rows(url, f"UPDATE credentials SET expires_at = 1 WHERE token_hash IN ({old})")
        began = time.perf_counter()
        swept = await services.sweeper.sweep()
        seconds = time.perf_counter() - began
        assert swept.games_settled == swept.sessions_removed == due, swept
        await timed(f"sweep of {due} games and sessions", seconds)


class Turns:
    """Lets two tasks go one at a time, changing over whenever one has timed something."""

    def __init__(self):
        self.seconds, self._lock = defaultdict(lambda: ([], [])), asyncio.Lock()

    async def run(self, work):
        async with self._lock:
            await work()

    async def timed(self, side, name, seconds):
        self.seconds[name][side].append(seconds)
        self._lock.release()
        await self._lock.acquire()


async def measure(servers, options):
    turns, visits = Turns(), []
    async with AsyncExitStack() as stack:
        for side, games in enumerate((options.fewer, options.more)):
            url, timed = servers[side].database_url, partial(turns.timed, side)
            client = await stack.enter_async_context(connected(servers[side].port))
            veteran = await client.call("POST", "/v1/guests")
            await play_originals(client, veteran["token"])
            stored = await asyncio.to_thread(fill, url, games, veteran["player"]["id"])
            print(f"{stored:,} games stored", flush=True)
            services = Services(
                Settings(_env_file=None, database_url=url, outage_seconds=0), Clock()
            )
            await stack.enter_async_context(services.running())
            tour = Tour(client, Ledger(), veteran["token"], timed)
            visits.append((tour.games, tour.players, partial(time_sweeps, services, timed)))
        for _ in range(options.tours):
            visits.reverse()  # going first or second makes a difference of its own
            for pair in zip(*visits, strict=True):
                await asyncio.gather(*map(turns.run, pair))
    print(f"{'median ms':48}{options.fewer:9,}{options.more:9,}    ratio")
    for name, sides in turns.seconds.items():
        fewer, more = (statistics.median(seconds) * 1e3 for seconds in sides)
        print(f"{name[:46]:48}{fewer:9.2f}{more:9.2f}{more / fewer:9.2f}")


def main():
    options = arguments(__doc__, fewer=20_000, more=200_000, tours=40)
    # Filling locks SQLite for so long that it would count as an outage, and move every deadline.
    start = partial(serving, options.database, sweep_seconds=0, outage_seconds=0)
    with start() as smaller, start() as larger:
        asyncio.run(measure((smaller, larger), options))


if __name__ == "__main__":
    main()
