"""Ratings, feeds, matchmaking and tournaments, on two nodes of which one is killed."""

import asyncio
import itertools
import random
import secrets
from collections import Counter, defaultdict
from contextlib import AsyncExitStack, ExitStack, suppress

import httpx
import pytest

from tests.support.playing import PATIENCE, Client, choose, named, ok, stream_events, until
from tests.support.postgres import query
from tests.support.server import Server
from tests.support.tournaments import Event, resign_in_order
from wordnet_api.people.skill import Skill, rate


@pytest.fixture(scope="module")
def nodes(postgres, tmp_path_factory):
    folder, url = tmp_path_factory.mktemp("nodes"), postgres.new_database()
    settings = {"database_url": url, "sweep_seconds": 0.2, "rate_limits": "off"}
    with ExitStack() as running:
        nodes = [Server(folder, **settings) for _ in range(2)]
        for node in nodes:
            running.callback(node.start(wait=False).stop)
        yield [node.wait_until_ready() for node in nodes]
        assert not any("unhandled error" in node.log for node in nodes)


class Roaming(Client):
    """Takes the nodes in turn, and sends a request again after a 503 or no reply."""

    def __init__(self, nodes):
        super().__init__(nodes[0].url)
        self.urls = itertools.cycle(random.sample([node.url for node in nodes], len(nodes)))

    async def request(self, method, url, **options):
        async with asyncio.timeout(PATIENCE):
            while True:
                with suppress(httpx.TransportError):
                    reply = await super().request(method, next(self.urls) + url, **options)
                    if reply.status_code != 503:
                        return reply
                await asyncio.sleep(0.02)

    async def create_once(self, path, **body):
        return await self.post(path, json=body, headers={"Idempotency-Key": secrets.token_hex(8)})


@pytest.fixture
async def accounts(nodes):
    async with AsyncExitStack() as clients:

        async def make(count):
            made = [await clients.enter_async_context(Roaming(nodes)) for _ in range(count)]
            await asyncio.gather(*(player.become_guest() for player in made))
            promote = "UPDATE players SET kind = 'account' WHERE id = ANY($1)"
            query(nodes[0].database_url, promote, [player.id for player in made])
            return made

        yield make
    for node in nodes:
        if node.process.poll() is not None:
            await asyncio.to_thread(node.start)


async def follow_in_pieces(player, heard, chance):
    """Cut the stream at random moments, and resume on the other node."""
    while True:
        text, resume = "", {"Last-Event-ID": str(heard[-1]["seq"] if heard else 0)}
        with suppress(httpx.TransportError, TimeoutError):
            url = f"{next(player.urls)}/v1/me/stream"
            async with (
                asyncio.timeout(chance.uniform(0.05, 0.6)),
                player.stream("GET", url, headers=resume) as reply,
            ):
                async for chunk in reply.aiter_text():
                    text += chunk
        heard += stream_events(text)


async def test_ratings_and_feeds_stay_exact_while_games_end_together_on_both_nodes(nodes, accounts):
    players, chance, games = await accounts(4), random.Random(1), {}
    heard = {player.id: [] for player in players}

    async def play(host, guest):
        for _ in range(4):
            terms = {"opponents": [named(guest)], "rated": True, "turn_seconds": 3600}
            game = await guest.join(ok(await host.create_once("/v1/games", **terms), 201))
            mover = (host, guest)[game["to_move"]]
            await mover.do(game, choose(await mover.read(game)))
            games[game["id"]] = await chance.choice([host, guest]).do(game, "resign")

    async with asyncio.TaskGroup() as tasks:
        streams = [tasks.create_task(follow_in_pieces(p, heard[p.id], chance)) for p in players]
        playing = [tasks.create_task(play(*pair)) for pair in itertools.permutations(players, 2)]
        await until(lambda: len(games) >= 16)
        nodes[1].kill()
        await asyncio.wait(playing)
        feeds = {player.id: await player.feed() for player in players}
        await until(lambda: all(len(heard[each]) >= len(feeds[each]) for each in feeds))
        for stream in streams:
            stream.cancel()

    assert heard == feeds and len(games) == 48
    points, skills = {}, defaultdict(Skill)
    for player in players:
        kinds = Counter(entry["type"] for entry in feeds[player.id])
        assert kinds == {"offer": 12, "game_started": 24, "your_turn": 24, "game_ended": 24}
        history = await player.every(f"/players/{player.id}/ratings/bridge", "history")
        points |= {(point["game_id"], player.id): point for point in history}
        assert len(history) == (await player.fetch("/me/stats"))["pools"][0]["played"] == 24
    for game_id in sorted(games, key=lambda g: points[g, games[g]["seats"][0]["player_id"]]["at"]):
        seats, (winner,) = games[game_id]["seats"], games[game_id]["outcome"]["winners"]
        after = rate([skills[seat["player_id"]] for seat in seats], [1 + winner, 2 - winner])
        for seat, skill in zip(seats, after, strict=True):
            skills[seat["player_id"]] = skill
            stored = points[game_id, seat["player_id"]]["rating"]
            assert skill.rating == stored == seat["rating"] + seat["rating_change"]
    for player in players:
        (rating,) = (await player.fetch(f"/players/{player.id}"))["ratings"]
        assert (rating["rating"], rating["games"]) == (skills[player.id].rating, 24)


async def test_a_hundred_who_ask_together_get_fifty_games(nodes, accounts):
    players = await accounts(100)
    asks = [asyncio.create_task(one.create_once("/v1/matchmaking")) for one in players]
    await until(lambda: sum(ask.done() for ask in asks) >= 20)
    nodes[1].kill()
    games = Counter(ok(reply)["id"] for reply in await asyncio.gather(*asks))
    assert list(games.values()) == [2] * 50
    assert (await players[0].fetch("/lobby"))["games"] == []


async def test_each_round_is_paired_once_though_both_nodes_die_before_one(nodes, accounts):
    teacher, *players = await accounts(9)
    event = await Event.of(teacher, players, break_seconds=1, game={"turn_seconds": 3600})
    await event.start()
    for number in (1, 2, 3):
        async with asyncio.timeout(PATIENCE):
            while (await event.read())["round"] < number:
                await asyncio.gather(*map(event.read, players))  # both nodes race to pair it
        assert await resign_in_order(players) == 4
        if number == 2:
            for node in nodes:
                node.kill()
            await asyncio.gather(*(asyncio.to_thread(node.start) for node in nodes))
    assert (await event.read())["status"] == "finished"
    assert [len(pairing["games"]) for pairing in await event.pairings()] == [1] * 12
    assert [len(await player.games()) for player in players] == [3] * 8
    assert [entry.get("round") for entry in await teacher.feed()] == [1, 2, 3, None]
