"""A warm start: from launching `wordnet serve` on an existing database to its first answers.

python -m benchmarks.service.start [--database postgresql] [--beside OTHER/.venv/bin/wordnet]
"""

import asyncio
import os
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack, suppress
from functools import partial

from benchmarks.service.rig import USUAL_STOCK, arguments, cpu_seconds, megabytes, programs, serving
from benchmarks.service.wire import connected

COMPUTER_FIRST = {"starter": 1}


async def start(server):
    began, figures = time.perf_counter(), {}
    pid = server.start(wait=False).process.pid
    async with connected(server.port) as client, asyncio.timeout(60):
        while not figures:
            await asyncio.sleep(0.01)
            with suppress(ConnectionRefusedError):
                await client.call("GET", "/readyz")
                figures["seconds until /readyz answers"] = time.perf_counter() - began
        await client.call("POST", "/v1/games", await client.guest(), COMPUTER_FIRST)
        figures["seconds until the computer has moved"] = time.perf_counter() - began
    return figures | {"CPU seconds by then": cpu_seconds(pid), "MB by then": megabytes(pid)}


def main():
    options, runs = arguments(__doc__, starts=5, beside=""), defaultdict(list)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or no start would be warm
    serve = partial(serving, options.database, puzzle_stock=USUAL_STOCK)
    with ExitStack() as stack:
        servers = {
            name: stack.enter_context(serve(**settings))
            for name, settings in programs(options).items()
        }
        for _ in range(options.starts):
            for name, server in servers.items():
                for each in servers.values():
                    each.stop()
                runs[name].append(asyncio.run(start(server)))
    print(f"{f'Medians of {options.starts} starts':40}", *[f"{name:>8}" for name in runs])
    for figure in runs["Ours"][0]:
        medians = [statistics.median(run[figure] for run in each) for each in runs.values()]
        print(f"{figure:40}", *[f"{median:8.2f}" for median in medians])


if __name__ == "__main__":
    main()
