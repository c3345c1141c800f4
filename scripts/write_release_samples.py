"""Writes this release's samples into tests/released/, for every later release to open.

Run it once for each release, from the top of a checkout, with PostgreSQL installed:

    .venv/bin/python -m scripts.write_release_samples
"""

import asyncio
import itertools
import json
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from scripts import community_samples, hosting_samples
from tests.support.in_process import PASSWORD, Api
from tests.support.playing import EASY, INVITE, OPEN, choose, ok, placements, play_out, start
from tests.support.postgres import Postgres, find_binaries
from wordnet_api.hosting.operations.routes import VERSION
from wordnet_engine import RULES, Lexicon

FOLDER = Path(__file__).parents[1] / "tests" / "released" / VERSION
IMPORTED = Lexicon("pets", ["ACT", "CAT", "CATS", "DOG", "EEL"], "Made up for these samples.")
SEED = "canary"
SETTINGS = {"log_level": "error", "rate_limits": "off"}


async def take_turns(game, players, count):
    """Returns the game, and the last action with the events that it led to."""
    for _ in range(count):
        mover = players[game["to_move"]]
        action = choose(await mover.read(game))
        result = ok(await mover.act(game, action))
        game = result["game"]
    return game, {"action": action, "events": result["events"]}


async def lay_false_word(game, player):
    letters = [tile for tile in game["rack"] if len(tile) == 1]
    pairs = itertools.permutations(letters, 2)
    first, second = next(pair for pair in pairs if "".join(pair) not in Lexicon.family())
    tiles = placements(f"I9={first} I10={second}")
    return await player.do(game, {"type": "play", "turn": game["turn"], "tiles": tiles})


async def eventful_game(api, players):
    """A finished game with every kind of move in it."""
    game = await start(players, rules="hex-1.0", word_check="challenge", turn_seconds=60)
    game = await players[1].do(await lay_false_word(game, players[0]), "challenge")
    swap = {"type": "exchange", "turn": game["turn"], "tiles": game["rack"][:2]}
    game, _ = await take_turns(await players[1].do(game, swap), players, 3)
    game = await players[game["to_move"]].do(game, "pass")
    api.clock.advance(60_000)
    for player in players[1:]:
        game = await player.do(game, "resign")
    return game


async def populate(database_url):
    """Play some games, and return what the server said about them, and their records."""
    api = Api(database_url)
    hosting = await hosting_samples.populate(api, **SETTINGS)
    community = await community_samples.populate(api, **SETTINGS)
    await api.services.lexicons.add(IMPORTED)
    blue, red = await api.account("blue_fox"), await api.guest()
    green = await api.account("green_bot", bot=True)
    token = ok(await blue.post("/v1/tokens", json={"name": "laptop bot"}), 201)
    games = {"every kind of move": await eventful_game(api, [blue, red, green])}
    deals, retries = {}, {}
    for rules in RULES:
        game = await blue.create(EASY, rules=rules, seed=SEED, turn_seconds=0)
        deals[rules] = game["rack"]
        games[rules] = await play_out(game, blue)
        game = await start([blue, red], rules=rules, turn_seconds=600)
        name = f"{rules}, clock running"
        games[name], retries[name] = await take_turns(game, [blue, red], 3)
    ok(await blue.at(games["bridge-1.1"], "GET", "/review"))

    game = await blue.create(EASY)
    games["clock waiting"] = await blue.do(game, choose(game), background=True)
    game = await start([blue, red], rules="hex-1.0", word_check="challenge")
    games["open challenge"] = await lay_false_word(game, blue)
    games["imported list"] = await blue.create(lexicon=IMPORTED.id, seed=SEED, turn_seconds=0)
    games["rematch"] = ok(await blue.at(games["every kind of move"], "POST", "/rematch"))
    games["cancelled"] = await blue.create(INVITE)
    ok(await blue.at(games["cancelled"], "POST", "/leave"), 204)
    creation = {
        "json": {"rules": "hex-classic-1.0", "opponents": [INVITE, OPEN, EASY], "starter": 0},
        "headers": {"Idempotency-Key": "sample"},
    }
    games["waiting for players"] = ok(await blue.post("/v1/games", **creation), 201)

    games = {name: await blue.read(game, background=True) for name, game in games.items()}
    finished = {name: game for name, game in games.items() if game["status"] == "finished"}
    records = {name: ok(await blue.at(game, "GET", "/record")) for name, game in finished.items()}
    said = {
        "now": api.clock.now(),
        "sessions": [player.session for player in (blue, red, green)],
        "password": PASSWORD,
        "named_token": token["token"],
        "lexicon": ok(await blue.get(f"/v1/lexicons/{IMPORTED.id}")),
        "seed": SEED,
        "deals": deals,
        "creation": creation,
        "retries": retries,
        "games": games,
        "events": {name: await blue.events(games[name]) for name in games if name not in RULES},
        "community": community | {"read": await community_samples.read_everything(api, community)},
        "hosting": hosting | {"read": await hosting_samples.read_everything(api, hosting)},
    }
    await api.stop()
    return said, records


def write_json(name, value):
    (FOLDER / name).write_text(json.dumps(value, separators=(",", ":")) + "\n", "utf-8")


def write_sqlite():
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "wordnet.db")
        said, records = asyncio.run(populate(f"sqlite:///{file}"))
        with closing(sqlite3.connect(file)) as database:
            database.execute("VACUUM INTO ?", (str(FOLDER / "sqlite.db"),))
    write_json("sqlite.json", said)
    for name, record in records.items():
        write_json(f"records/{name.replace(' ', '-')}.json", record)


def write_postgresql():
    with Postgres() as postgres:
        url = postgres.new_database()
        said, _ = asyncio.run(populate(url))
        command = [find_binaries() / "pg_dump", "--no-owner", "--inserts", url]
        dump = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    # Without psql's own commands, any driver can load it.
    lines = [line for line in dump.splitlines() if line and not line.startswith(("--", "\\"))]
    (FOLDER / "postgresql.sql").write_text("\n".join(lines) + "\n", "utf-8")
    write_json("postgresql.json", said)


if __name__ == "__main__":
    if FOLDER.exists():
        sys.exit(f"{FOLDER} exists, and a release's samples never change. Raise the version.")
    (FOLDER / "records").mkdir(parents=True)
    write_sqlite()
    write_postgresql()
