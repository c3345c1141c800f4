"""256 bots play a Swiss tournament of 8 rounds on one node.

python -m benchmarks.service.tournament [--database postgresql] [--bots 256] [--think 2]

Each bot long-polls its inbox, reads the game, and plays as `hard` after a random pause whose mean
is `--think` seconds. Any refusal is an error, even one that a client would retry. Meanwhile
another process reads a game and renames itself, by turns, and times each request. A round counts
as being paired from the last move of the round before until every game has reached a bot.
"""

import asyncio
import multiprocessing
import os
import random
import sys
import time
from collections import defaultdict

from benchmarks.service.rig import arguments, cpu_seconds, programs, serving, spread
from benchmarks.service.wire import Refused, connected, each, request
from wordnet_engine import DEFAULT_LEXICON, RULES, Lexicon, computer_action

PATIENCE_SECONDS = 1800
PROBE_SECONDS = 0.02


class Field:
    """The bots, and when each round's games reached them and ended."""

    def __init__(self, client, think):
        self._client, self._think = client, think
        self.errors, self.moves = [], 0
        self.arrived, self.ended = defaultdict(dict), {}

    async def play(self, token):
        rounds = {}  # by game. With no byes, a bot's nth game is in the nth round.
        while True:
            try:
                inbox = await self._client.call("GET", "/v1/games?my_turn=true&wait=30", token)
                for game in inbox["games"]:
                    number = rounds.setdefault(game["id"], len(rounds) + 1)
                    if number not in self.arrived:
                        print(f"Round {number}: {len(self.errors)} errors so far", flush=True)
                    self.arrived[number].setdefault(game["id"], time.monotonic())
                    await self._move(f"/v1/games/{game['id']}", token, number)
            except (Refused, OSError) as error:
                self.errors.append(repr(error))
                await asyncio.sleep(1)

    async def _move(self, path, token, number):
        game = await self._client.call("GET", path, token)
        if game["to_move"] != game["you"]:
            raise Refused("a turn ran out before its game could be read")
        await asyncio.sleep(random.uniform(0, 2 * self._think))
        view = RULES[game["rules"]].read_view(game, Lexicon.family())
        action = computer_action(view, "hard", seed=path).as_json() | {"turn": game["turn"]}
        self.ended[number] = time.monotonic()
        await self._client.call("POST", f"{path}/actions", token, action)
        self.moves += 1


def bystander(port, pipe):
    """Until it is told to stop. It sends back each request's start, length and status."""

    async def probe():
        async with connected(port) as client:
            token = await client.guest()
            game = await client.call("POST", "/v1/games", token, {"turn_seconds": 0})
            read, probes = request("GET", f"/v1/games/{game['id']}", token), []
            pipe.send("ready")
            while not pipe.poll(PROBE_SECONDS):
                number = len(probes)
                write = request("PATCH", "/v1/me", token, {"name": f"Bystander {number}"})
                began, reply = time.monotonic(), await client.send(write if number % 2 else read)
                probes.append((began, reply.seconds, reply.status))
            return probes

    pipe.send(asyncio.run(probe()))


async def enter(client, options):
    """Returns the tournament's path, the organiser's token and the bots'."""
    account = {"username": "organiser", "password": "seven tiles in a row"}
    organiser = (await client.call("POST", "/v1/accounts", None, account))["token"]
    settings = {"name": "Open", "format": "swiss", "entry": "open", "break_seconds": 0}
    settings["rounds"] = options.rounds
    path = (
        "/v1/tournaments/"
        + (await client.call("POST", "/v1/tournaments", organiser, settings))["id"]
    )

    async def join(_number):
        token = await client.guest()
        await client.call("POST", f"{path}/join", token, {})
        return token

    return path, organiser, await each(join, range(options.bots), 4)


async def until_it_ends(client, organiser):
    after = 0
    while True:
        reply = await client.send(request("GET", f"/v1/me/events?after={after}&wait=30", organiser))
        if reply.status == 503:
            await asyncio.sleep(1)
        elif any(entry["type"] == "tournament_ended" for entry in reply.json()["events"]):
            return
        else:
            after = reply.json()["last_event"]


async def hold(server, options):
    """Returns the field, once it has played, and the tournament."""
    async with connected(server.port) as client, asyncio.timeout(PATIENCE_SECONDS):
        path, organiser, tokens = await enter(client, options)
        field, bots = Field(client, options.think), []
        async with asyncio.TaskGroup() as group:
            for token in tokens:
                bots.append(group.create_task(field.play(token)))
                await asyncio.sleep(PROBE_SECONDS)
            cpu, field.ended[0] = cpu_seconds(server.process.pid), time.monotonic()
            await client.call("POST", f"{path}/start", organiser)
            await until_it_ends(client, organiser)
            seconds, cpu = time.monotonic() - field.ended[0], cpu_seconds(server.process.pid) - cpu
            for bot in bots:
                bot.cancel()
        print(f"{field.moves:,} moves took {seconds:.0f} s, and {cpu:.0f} s of the server's CPU.")
        return field, await client.call("GET", path, organiser)


def report(field, tournament, probes, options):
    """Returns the errors."""
    spans = [(field.ended[n - 1], max(games.values())) for n, games in field.arrived.items()]
    print("Pairing and dealing each round, in s:", *(f"{end - start:.1f}" for start, end in spans))
    while_paired, otherwise = [], []
    for began, seconds, _ in probes:
        overlaps = any(began < end and start < began + seconds for start, end in spans)
        (while_paired if overlaps else otherwise).append(seconds)
    print(f"Another client, while a round is paired: {spread(while_paired)}")
    print(f"At other times: {spread(otherwise)}")

    errors = field.errors + [
        f"{status} for the bystander" for *_, status in probes if status != 200
    ]
    played = {standing["played"] for standing in tournament["standings"]}
    points = sum(standing["points"] for standing in tournament["standings"])
    games = options.bots * options.rounds // 2
    if (tournament["status"], played, points) != ("finished", {options.rounds}, games):
        errors.append(f"It is {tournament['status']}, with {points} points and {played} played.")
    print(f"Errors: {len(errors)}", *sorted(set(errors))[:5], sep="\n  ")
    print(f"Load average at the end: {os.getloadavg()[0]:.1f}")
    return errors


def main():
    options = arguments(__doc__, bots=256, rounds=8, think=2.0, beside="")
    if options.bots % 2 or options.rounds >= options.bots:
        sys.exit("It takes an even number of bots, and fewer rounds than that.")
    Lexicon.family().prepare()
    errors = []
    for name, settings in programs(options).items():
        print(f"== {name}")
        with serving(options.database, default_lexicon=DEFAULT_LEXICON, **settings) as server:
            ours, theirs = multiprocessing.Pipe()
            multiprocessing.Process(
                target=bystander, args=(server.port, theirs), daemon=True
            ).start()
            theirs.close()
            ours.recv()
            field, tournament = asyncio.run(hold(server, options))
            ours.send("stop")
            errors += report(field, tournament, ours.recv(), options)
    sys.exit(bool(errors))


if __name__ == "__main__":
    main()
