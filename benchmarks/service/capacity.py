"""The highest rate of plays that `crowd` holds with no error, and with p99 under 100 ms.

python -m benchmarks.service.capacity [--database postgresql] [--beside OTHER/.venv/bin/wordnet]

The servers take turns at each rate, which rises until each has failed twice running.
"""

import asyncio
from contextlib import AsyncExitStack, ExitStack

from benchmarks.service.crowd import Crowd
from benchmarks.service.rig import arguments, percentile, programs, serving
from benchmarks.service.wire import connected

SLOWEST_SECONDS = 0.1
GROWTH = 1.15


async def holds(name, crowd, rate, seconds):
    await crowd.play(rate, seconds)
    p99, errors = percentile(crowd.replies, 0.99), len(crowd.errors)
    print(f"{name:7}{rate:5} a second: p99 {p99 * 1e3:5.0f} ms, {errors} errors", flush=True)
    crowd.forget()
    return p99 < SLOWEST_SECONDS and not errors


async def measure(servers, options):
    async with AsyncExitStack() as stack:
        crowds = {}
        for name, server in servers.items():
            crowds[name] = Crowd(await stack.enter_async_context(connected(server.port)))
            await crowds[name].gather(options.games)
        rate, held, failures = options.rate, dict.fromkeys(crowds, 0), dict.fromkeys(crowds, 0)
        while running := [name for name in crowds if failures[name] < 2]:
            for name in running:
                if await holds(name, crowds[name], rate, options.seconds):
                    held[name], failures[name] = rate, 0
                else:
                    failures[name] += 1
            rate = round(rate * GROWTH)
    for name, crowd in crowds.items():
        print(f"{name} holds {held[name]} plays a second.")
        crowd.ledger.check(servers[name].database_url)


def main():
    options = arguments(__doc__, games=1000, rate=150, seconds=10, workers=1, beside="")
    with ExitStack() as stack:
        servers = {
            name: stack.enter_context(serving(options.database, workers=options.workers, **each))
            for name, each in programs(options).items()
        }
        asyncio.run(measure(servers, options))


if __name__ == "__main__":
    main()
