"""How quickly puzzles are served from a server's first moment, and what making them costs a move.

python -m benchmarks.service.puzzles [--database postgresql] [--rate 20] [--seconds 10]

From the moment that a new server is ready, `--rate` new players a second each ask for the daily
round or for a puzzle, of either game, and half of those puzzles have a theme. Each then gives it
up and asks for another. Meanwhile another process passes in games of its own, and times each move.
"""

import asyncio
import itertools
import multiprocessing
import random
import time
from collections import defaultdict

from benchmarks.service.rig import USUAL_STOCK, arguments, serving, spread
from benchmarks.service.wire import connected, request
from wordnet_engine import RULES

PAUSE_SECONDS = 0.01


def mover(port, pipe):
    """Until it is told to stop. It sends back each move's start and length."""

    async def move():
        moves = []
        async with connected(port) as client:
            tokens = [await client.guest(), await client.guest()]
            while not pipe.poll():
                terms = {"opponents": [{"type": "invite"}], "starter": 0}
                game = await client.call("POST", "/v1/games", tokens[0], terms)
                path = f"/v1/games/{game['id']}"
                await client.call("POST", f"{path}/join", tokens[1], {"invite": game["invite"]})
                for turn in range(1, 6):
                    action, began = {"type": "pass", "turn": turn}, time.monotonic()
                    await client.call("POST", f"{path}/actions", tokens[1 - turn % 2], action)
                    moves.append((began, time.monotonic() - began))
                    await asyncio.sleep(PAUSE_SECONDS)
        pipe.send(moves)

    asyncio.run(move())


async def visit(client, waits):
    async def timed(kind, *message):
        reply = await client.send(request(*message))
        waits[kind].append(reply.seconds)
        return reply.json()

    token, rules = await client.guest(), RULES[random.choice(["bridge-1.1", "hex-1.0"])]
    if random.random() < 1 / 3:
        await timed("the daily round", "GET", f"/v1/daily/{rules.game}", token)
        return
    theme = random.choice([None, random.choice(rules.themes)])
    for _ in range(2):
        kind, body = "a puzzle with a theme" if theme else "a puzzle", {"rules": rules.id}
        puzzle = await timed(kind, "POST", "/v1/puzzles/next", token, body | {"theme": theme})
        await client.call("POST", f"/v1/puzzles/{puzzle['id']}/give-up", token)


async def visitors(port, options):
    waits = defaultdict(list)
    async with connected(port) as client, asyncio.TaskGroup() as visits:
        for _ in range(options.rate * options.seconds):
            visits.create_task(visit(client, waits))
            await asyncio.sleep(1 / options.rate)
    return waits


async def always_making(port, options):
    """Two players ask for one past round after another, so both makers are never idle."""
    lexicons = itertools.cycle(["family-1", "family-2", "spanish-1", "french-1"])
    days = (time.time() - 86400 * (2 + count // 4) for count in range(4 * 28))
    rounds = iter(zip(lexicons, days, strict=False))
    stop = time.monotonic() + options.seconds

    async def ask(client):
        token = await client.guest()
        for lexicon, day in itertools.takewhile(lambda _: time.monotonic() < stop, rounds):
            date = time.strftime("%Y-%m-%d", time.gmtime(day))
            await client.call("GET", f"/v1/daily/hex?date={date}&lexicon={lexicon}", token)

    async with connected(port) as client:
        await asyncio.gather(ask(client), ask(client))
    return {}


async def nothing(_port, options):
    await asyncio.sleep(options.seconds)
    return {}


def main():
    options, spans = arguments(__doc__, rate=20, seconds=10), []
    phases = {
        "Just after the first start": visitors,
        "After that": visitors,
        "Making puzzles without a pause": always_making,
        "With no puzzles asked for": nothing,
    }
    with serving(options.database, puzzle_stock=USUAL_STOCK) as server:
        ours, theirs = multiprocessing.Pipe()
        multiprocessing.Process(target=mover, args=(server.port, theirs), daemon=True).start()
        for name, phase in phases.items():
            began = time.monotonic()
            waits = asyncio.run(phase(server.port, options))
            spans.append((name, began, time.monotonic(), waits))
        ours.send("stop")
        moves = ours.recv()
    for name, start, end, waits in spans:
        print(f"{name}:")
        for kind, seconds in sorted(waits.items()):
            print(f"  {kind}: {spread(seconds)}")
        print(f"  a move: {spread([seconds for at, seconds in moves if start <= at < end])}")


if __name__ == "__main__":
    main()
