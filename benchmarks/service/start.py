"""A warm start: from launching `wordnet serve` on an existing database to its first answers.

python -m benchmarks.service.start [--database postgresql]
"""

import asyncio
import statistics
import time
from contextlib import suppress

from benchmarks.service.rig import arguments, cpu_seconds, megabytes, serving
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
    options, runs = arguments(__doc__, starts=5), []
    with serving(options.database) as server:
        for _ in range(options.starts):
            server.stop()
            runs.append(asyncio.run(start(server)))
    print(f"{options.starts} starts: median / worst")
    for name in runs[0]:
        figures = [run[name] for run in runs]
        print(f"{name:40}{statistics.median(figures):8.2f} /{max(figures):8.2f}")


if __name__ == "__main__":
    main()
