"""A server's first move on each word list, and what importing and loading cost other players.

python -m benchmarks.service.loading [--database postgresql] [--words FILE --language TAG]

Meanwhile another process reads a game and renames itself, by turns, and times each request.
"""

import asyncio
import multiprocessing
import subprocess
import time

from benchmarks.service.rig import arguments, megabytes, serving, spread
from benchmarks.service.tournament import bystander
from benchmarks.service.wire import connected
from wordnet_engine import Lexicon


async def first_move(server, lexicon):
    async with connected(server.port) as client:
        game = await client.call(
            "POST", "/v1/games", await client.guest(), {"lexicon": lexicon, "starter": 1}
        )
    assert game["turn"] == 2


def import_list(server, options):
    command = ["lexicon", "add", "large", options.words, "--language", options.language]
    subprocess.run([*server.program, *command], env=server.env, check=True, capture_output=True)


def main():
    options, spans = arguments(__doc__, words="", language="en"), {}

    def timed(name, work, *arguments):
        began = time.monotonic()
        work(*arguments)
        spans[name] = began, time.monotonic()

    with serving(options.database) as server:
        ours, theirs = multiprocessing.Pipe()
        multiprocessing.Process(target=bystander, args=(server.port, theirs), daemon=True).start()
        ours.recv()
        timed("Nothing", time.sleep, 3)
        lexicons = list(Lexicon.built_in_facts())
        if options.words:
            timed("Importing", import_list, server, options)
            lexicons.append("large")
        for lexicon in lexicons:
            timed(f"First move on {lexicon}", asyncio.run, first_move(server, lexicon))
        ours.send("stop")
        probes = ours.recv()
        print(f"Memory at the end: {megabytes(server.process.pid):.0f} MB")
    for name, (start, end) in spans.items():
        waits = [seconds for at, seconds, _ in probes if at < end and start < at + seconds]
        others = spread(waits) if waits else "no request"
        print(f"{name}: {end - start:.2f} s. The other player: {others}")
    if refusals := [status for *_, status in probes if status != 200]:
        raise SystemExit(f"The other player was refused: {refusals}")


if __name__ == "__main__":
    main()
